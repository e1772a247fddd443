//! Effects that take their time: what shows meanwhile, and what becomes of the keys.

use std::path::Path;
use std::thread;
use std::time::Duration;

use crossterm::event::Event;
use gridscope::internal::{Effect, Flow, Wait};

use crate::session::{KOREAN, Session, key};
use crate::shell::Folder;

/// Takes the keys as the event loop does, with no time for an effect in between.
fn type_ahead(session: &mut Session, keys: &str) {
    for name in keys.split_whitespace() {
        assert_eq!(session.driver.take(key(name)), Flow::Continue);
    }
}

fn finish(session: &mut Session) -> Flow {
    session.driver.perform(None)
}

/// An export gets no frame while the driver is left alone, so it is sure to be under way.
fn export_until_the_box_shows(session: &mut Session, path: &Path) {
    session.press("E").paste(path);
    type_ahead(session, "Enter");
    thread::sleep(Duration::from_millis(250));
    session.driver.carry_on();
}

/// The box, as it would show if the disk were slow.
fn show_the_box_of_a_load(session: &mut Session) {
    let mut wait = Wait::for_effect(&Effect::Load("m.txt".into()));
    wait.is_long = true;
    session.driver.app.show_wait(wait);
}

#[test]
fn an_export_shows_its_progress_and_esc_leaves_the_file_and_the_viewer_as_they_were() {
    let folder = Folder::new();
    let mut session = Session::view("labyrinth");
    session.resize(80, 24).go_to(9).press("f Right l");
    let before = session.text();
    export_until_the_box_shows(&mut session, &folder.path("run.gif"));
    session.shows("Exporting").shows("/80").shows("step 10/648");
    session.shows("esc cancel  q quit");

    type_ahead(&mut session, "End q Esc");
    assert_eq!(finish(&mut session), Flow::Continue);
    assert_eq!(session.shows("Cancelled.").press("w").text(), before);
    assert!(folder.names().is_empty(), "{:?}", folder.names());
}

#[test]
fn a_quit_from_the_box_gives_up_the_export() {
    for keys in ["q", "ㅂ", "End ^c"] {
        let folder = Folder::new();
        let mut session = Session::view("labyrinth");
        session.driver.theme = KOREAN;
        export_until_the_box_shows(&mut session, &folder.path("run.gif"));
        session.shows("내보내는 중").shows("프레임");
        type_ahead(&mut session, keys);
        assert_eq!(finish(&mut session), Flow::Quit, "{keys}");
        assert!(folder.names().is_empty(), "{keys}");
    }
}

#[test]
fn keys_that_come_before_the_box_wait_for_the_export() {
    let folder = Folder::new();
    let mut session = Session::view("detour");
    session.press("l E").paste(folder.path("run.cast"));
    type_ahead(&mut session, "Enter Esc End q");
    assert_eq!(finish(&mut session), Flow::Quit);
    assert_eq!(folder.names(), ["run.cast"]);
    assert!(
        session
            .shows("step 53/53")
            .viewer()
            .selection
            .cursor
            .is_none()
    );
}

#[test]
fn keys_behind_an_opening_act_on_the_new_map_unless_it_is_cancelled() {
    let folder = Folder::new();
    let path = folder.write("m.txt", "1 3\n0.1\n");
    for (is_cancelled, expected) in [(false, "step 2/2"), (true, "step 0/53")] {
        let mut session = Session::view("detour");
        let line = path.to_str().unwrap().to_owned();
        session.driver.take(Event::Paste(line));
        type_ahead(&mut session, "End");
        if is_cancelled {
            show_the_box_of_a_load(&mut session);
            type_ahead(&mut session, "Esc");
        }
        finish(&mut session);
        session.shows(expected).missing("Please wait");
    }
}

#[test]
fn a_save_is_seen_through_before_the_edit_and_the_quit_behind_it() {
    let folder = Folder::new();
    let mut session = Session::edit_file(&folder.write("m.txt", "1 4\n..01\n"));
    type_ahead(&mut session, "# ^s Right # ^c");
    assert_eq!(finish(&mut session), Flow::Continue);
    assert_eq!(folder.read("m.txt"), "1 4\n#.01\n");
    session.shows("unsaved changes");

    type_ahead(&mut session, "c ^s ^c");
    assert_eq!(finish(&mut session), Flow::Quit);
    assert_eq!(folder.read("m.txt"), "1 4\n##01\n");
}
