//! A program in the viewer.

use std::process::Command;

use super::{can_build, source};
use crate::check::is_running;
use crate::pty::{BINARY, Terminal};
use crate::session::Session;
use crate::shell::{Folder, finish};

const MAP: &str = "3 3\nb0#\n#B#\n#1#\n";

fn with_a_wrong_door_test() -> String {
    source("keys.py", "65 == 0", "65 != 1")
}

#[test]
fn d_goes_to_the_faulty_line_and_fine_steps_walk_through_the_lines_before_it() {
    let folder = Folder::new();
    if !can_build("keys.py") {
        return;
    }
    let path = folder.write("keys.py", with_a_wrong_door_test());
    let mut session = Session::compare(MAP, path.to_str().unwrap());
    // A key that comes while it builds is not lost.
    session
        .shows("Building keys.py")
        .press("d")
        .finish_following();
    insta::assert_snapshot!("program-fault", session.resize(80, 24).text());
    session
        .resize(120, 36)
        .press("Left")
        .shows("▸23 ")
        .shows("line 23 gives no")
        .missing("faulty");
    session
        .press("f Home Right")
        .shows("(0, 0, 2, 1)     1 (0, 0) with key b");
    session
        .press("Down Down")
        .missing("while queue")
        .press("End")
        .shows("It prints -1, but the answer is 4.");
    session.press("s d").shows("Line 25 rejected that move");
}

#[test]
fn the_menu_asks_for_a_program_and_the_editor_runs_it_on_the_draft() {
    let folder = Folder::new();
    if !can_build("keys.py") {
        return;
    }
    let path = folder.write("keys.py", with_a_wrong_door_test());
    let mut session = Session::view("1 4\na0A1\n");
    session
        .press("c")
        .click("your program")
        .paste("notes.txt")
        .press("Enter")
        .shows("expected a name that ends in");
    session
        .press("^u")
        .paste(&path)
        .press("Enter")
        .finish_following();
    session
        .press("d")
        .shows("No fault on this map")
        .shows("printed 4: right");
    session
        .press("e b Right Right B Enter")
        .finish_following()
        .shows("expected 4, printed -1");
    session.press("Esc").missing("keys.py");
}

#[test]
fn a_log_plays_with_its_own_entries_and_one_pop_a_step_if_it_keeps_no_levels() {
    let folder = Folder::new();
    let log = "@pop 0 1 x\n@push 0 0 y\n@push 0 2\n@pop 0 2\n@push 0 3 z\n@pop 0 3 z\n";
    let path = folder.write("run.log", log.to_owned() + "@pop 0 0 y\n");
    let mut session = Session::compare("1 5\n.0..1\n", path.to_str().unwrap());
    session
        .finish_following()
        .press("Right")
        .shows("2 expanded")
        .shows("Its queue · 2 waiting");
    assert!(session.find("0 3 z").y < session.find("0 0 y").y);
    session
        .press("d")
        .shows("Your program popped [0 3 z]: that is (0, 3)");
}

fn watching(folder: &Folder, temporary: &Folder) -> Terminal {
    folder.write("map.txt", MAP);
    let setting = format!("TMPDIR={}", temporary.0.path().display());
    let words = [
        "env", &setting, BINARY, "map.txt", "--vs", "keys.py", "--watch", "--at", "2",
    ];
    Terminal::run(&words, folder.0.path(), (120, 36))
}

#[test]
fn a_save_runs_it_again_at_the_same_step_and_an_error_keeps_the_last_run() {
    let (folder, temporary) = (Folder::new(), Folder::new());
    if !can_build("keys.py") {
        return;
    }
    folder.write("keys.py", with_a_wrong_door_test());
    let mut terminal = watching(&folder, &temporary);
    terminal
        .wait_for("expected 4, printed -1")
        .wait_for("step 2/4");
    folder.write("keys.py", "def (:");
    terminal
        .wait_for("SyntaxError")
        .wait_for("the last run stays")
        .wait_for("printed -1");
    terminal
        .send("\x1b")
        .wait_for("while queue:")
        .wait_for("old run: expected 4");
    folder.write("keys.py", source("keys.py", "", ""));
    terminal.wait_for("printed 4: right").wait_for("step 2/5");
    assert!(terminal.send("q").finish().success());
    assert_eq!(temporary.names(), [""; 0]);
}

#[test]
fn a_program_that_hangs_is_ended_by_esc_by_quitting_and_by_a_signal() {
    if !can_build("keys.py") {
        return;
    }
    for way_out in ["\x1b", "q", "TERM"] {
        let (folder, temporary) = (Folder::new(), Folder::new());
        let ids = folder.path("ids");
        let hangs = format!(
            "import os, time\nprint(os.getpid(), file=open({ids:?}, 'a'), flush=True)\ntime.sleep(600)"
        );
        folder.write("keys.py", hangs);
        let mut terminal = watching(&folder, &temporary);
        terminal.wait_until(|it| it.text().contains("Esc cancels") && ids.exists());
        match way_out {
            "\x1b" => _ = terminal.send(way_out).wait_for("Cancelled").send("q"),
            "q" => _ = terminal.send(way_out),
            _ => _ = finish(Command::new("sh").args(["-c", "kill $0", &terminal.id().to_string()])),
        }
        terminal.finish();
        assert!(!folder.read("ids").lines().any(is_running), "{way_out:?}");
        assert_eq!(temporary.names(), [""; 0], "{way_out:?}");
    }
}
