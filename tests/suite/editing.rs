//! The editor, and that nothing is lost.

use std::fs;

use crossterm::event::{MouseButton, MouseEventKind};
use gridscope::Pos;
use gridscope::internal::{Draft, Map, ReadOptions, RunFlags, Screen};
use proptest::prelude::*;

use crate::maps;
use crate::session::{Session, map, mouse};
use crate::shell::Folder;

/// The names of keys, and a drag.
const EDITS: &str =
    "Right Down . # 0 1 2 O a A Tab Space Delete S-Left S-Right S-Up S-Down ] [ } ^z ^y drag";

fn draft(session: &Session) -> Draft {
    session.driver.app.editor().unwrap().draft.clone()
}

fn editing(text: &str) -> (Folder, Session) {
    let folder = Folder::new();
    let session = Session::edit_file(&folder.write("m.txt", text));
    (folder, session)
}

proptest! {
    #![proptest_config(maps::seeded(200))]

    #[test]
    fn undoing_all_gives_the_original_and_redoing_all_the_edit(
        text in maps::any_puzzle(),
        edits in prop::collection::vec((
            prop::sample::select(EDITS.split(' ').collect::<Vec<_>>()),
            (0..60u16, 2..32u16),
        ), 0..40),
    ) {
        let mut session = Session::edit(map(&text));
        let original = draft(&session);
        for (key, place) in edits {
            if key == "drag" { session.drag((30, 16), place) } else { session.press(key) };
        }
        let edited = draft(session.press(&"^y ".repeat(40)));
        prop_assert_eq!(draft(session.press(&"^z ".repeat(40)).missing("unsaved")), original);
        prop_assert_eq!(draft(session.press(&"^y ".repeat(40))), edited);
    }
}

#[test]
fn the_answer_follows_each_stroke_and_an_invalid_map_says_what_it_lacks() {
    let mut session = Session::edit(map("2 3\n0.1\n...\n"));
    session
        .shows("answer 2")
        .press("Right #")
        .shows("answer 4")
        .press("Down 0")
        .shows("answer 2");
    session
        .press(".")
        .shows("lacks a start")
        .press("Enter")
        .shows("cannot be played");
    session
        .press("^z Enter")
        .wait(9.0)
        .shows("step 2/2")
        .press("Esc")
        .shows("Editor");
}

#[test]
fn a_tile_that_the_judge_forbids_is_painted_with_a_word() {
    for (text, key, warning) in [
        ("1 3\n.01\n", "q", "BOJ 1194 never sends a map with 'q'"),
        ("[\".@a\"]", "G", "LeetCode 864 never sends a map with 'G'"),
        ("2 2\n11\n11\n", "a", "BOJ 2178 never sends a map with 'a'"),
    ] {
        Session::edit(map(text))
            .press(key)
            .shows(warning)
            .shows("unsaved");
    }
    for (text, key) in [("1 3\n.01\n", "F"), (".@a\n", "q"), (".SE\n", "q")] {
        Session::edit(map(text)).press(key).missing("never sends");
    }
}

#[test]
fn numbers_and_the_size_can_be_nudged_or_typed() {
    let (folder, mut session) = editing("1 3\n0 0\n020\n");
    session
        .press("]")
        .shows("answer 2")
        .press("^n 1 Space 1 Enter")
        .shows("answer 3");
    session
        .press("^r 2 x 4 Enter")
        .shows("answer 6")
        .press("S-Left ^s");
    assert_eq!(folder.read("m.txt"), "2 3\n1 1\n020\n000\n");
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_edit() {
    let mut session = Session::edit(map(&format!("9 9 1\n{}", ".........\n".repeat(9))));
    let corner = session.find("┌");
    session
        .drag(corner, (119, corner.y))
        .shows("answer 9")
        .press("^z")
        .shows("answer 0");
}

#[test]
fn on_a_large_map_painting_does_not_wait_for_the_solver() {
    let mut session = Session::edit(map(&format!(
        "300 300\n300 300\n2{}",
        &format!("{}\n", "0".repeat(300)).repeat(300)[1..]
    )));
    session
        .finish_work()
        .shows("answer 90000")
        .press("Right 1")
        .shows("answer …")
        .finish_work()
        .shows("answer 89999");
}

#[test]
fn a_save_changes_nothing_in_the_file_but_the_edits() {
    for (before, keys, after) in [
        (
            "\u{feff}My title\r\n 2 2\r\n 2 1\r\n 0 1\r\n ..\r\n ..",
            "* ] S-Down",
            "\u{feff}My title\r\n 3 2\r\n 2 1\r\n 1 1\r\n *.\r\n ..\r\n ..",
        ),
        ("[\"..a\",\n \"@..\"]", "#", "[\"#.a\",\n \"@..\"]"),
        ("2 3\n111\n001\n", "Right 0", "2 3\n101\n001\n"),
        ("..E\nS#.\n", "S Right a", "SaE\n.#.\n"),
        ("█ B\nA  \n", "A Right #", "A█B\n   \n"),
        (
            "+-+\nS |\n+E+\n",
            "Down Right # S-Right Right Right #",
            "+-+ \nS+|+\n+E+ \n",
        ),
        ("S, ,E\n ,#, \n", "Down # S-Right", "S, ,E, \n#,#, , \n"),
        (",,\n,S,E\n,,\n", "# S-Up", "#,,\n,S,E\n"),
        (",0,1\n0,S,#\n1,.,E\n", "Down #", ",0,1\n0,S,#\n1,#,E\n"),
        (
            "m = [\n  ['S', ' '],  # top\n  ['#', ' '],\n  [' ', 'E'],\n]\n",
            "Right # S-Right S-Down",
            "m = [\n  ['S', '#', ' '],  # top\n  ['#', ' ', ' '],\n  [' ', 'E', ' '],\n  [' ', ' ', ' '],\n]\n",
        ),
        ("1 3\n0.1\n\n1 2\n01\n", "S-Right", "1 4\n0.1.\n\n1 2\n01\n"),
        (
            "['S.', # top\n '.E']",
            "S-Down",
            "['S.', # top\n '.E',\n '..']",
        ),
    ] {
        let (folder, mut session) = editing(before);
        session
            .press(keys)
            .press("^s")
            .shows("Saved")
            .missing("unsaved");
        assert_eq!(
            (folder.read("m.txt").as_str(), folder.names().len()),
            (after, 1)
        );
    }
}

#[test]
fn what_flags_gave_stays_out_of_the_file_until_it_is_edited() {
    let folder = Folder::new();
    let mut options = ReadOptions::default();
    options.overrides.from = Some(Pos::new(0, 0));
    options.overrides.to = Some(Pos::new(0, 2));
    let path = folder.write("m.txt", "[[0,0,0],[0,1,0]]");
    let mut session = Session::edit(Map::open(&path, options).unwrap());
    session
        .press("Right 1 ^s")
        .shows("Open it with --from 0,0 --to 0,2");
    assert_eq!(folder.read("m.txt"), "[[0,1,0],[0,1,0]]");
    session.press("Down S ^s").shows("Its own tiles");
}

#[test]
fn marks_that_were_pointed_at_keep_their_glyphs() {
    let folder = Folder::new();
    let mut options = ReadOptions::default();
    options.overrides.from = Some(Pos::new(0, 1));
    options.overrides.to = Some(Pos::new(1, 2));
    let path = folder.write("m.txt", ".m#\n..c\n");
    Session::edit(Map::open(&path, options).unwrap())
        .press("m Right # ^s")
        .shows("Open it with --start m --exit c");
    assert_eq!(folder.read("m.txt"), "m##\n..c\n");
}

#[test]
fn it_says_first_what_a_save_would_drop_and_offers_another_name() {
    for (before, keys, loss, elsewhere) in [
        (
            "char m[2][3] = {\"S.\", \".E\"};",
            "S-Down",
            "the old size",
            "char m[2][3] = {\"S.\", \".E\", \"..\"};",
        ),
        (
            "m = `\r\n#####\r\n#S E#\r\n#####`",
            "S-Right",
            "New floor is written as '.'",
            "m = `\r\n#####.\r\n#S E#.\r\n#####.`",
        ),
        ("1 3\n.０1\n", "#", "Its encoding", "1 3\n#01\n"),
        (
            "0: S.\r\n1: .E\r\n2: ..\r\n3: ..\r\n",
            "S-Down",
            "Its own tiles and layout",
            "S.\r\n.E\r\n..\r\n..\r\n..\r\n",
        ),
        (
            "2 3\n111\n001\n",
            "Right a",
            "The key tiles",
            "2 3\n0a.\n##1\n",
        ),
    ] {
        let (folder, mut session) = editing(before);
        session
            .press(keys)
            .press("^s")
            .shows(loss)
            .press("a Enter")
            .shows("Saved");
        assert_eq!(
            [folder.read("m.txt"), folder.read("m-edited.txt")],
            [before, elsewhere]
        );
    }
}

#[test]
fn it_asks_before_edits_are_discarded() {
    for departure in ["Esc", "^c", "Enter q"] {
        let (folder, mut session) = editing("1 3\n.01\n");
        session
            .press("#")
            .press(departure)
            .shows("Unsaved changes")
            .press("c");
        assert!(!session.has_quit);
        assert!(session.press("^c d").has_quit && folder.read("m.txt") == "1 3\n.01\n");
    }
    let (folder, mut session) = editing("1 3\n.01\n");
    session
        .press("#")
        .paste("1 2\n01\n")
        .shows("Unsaved changes")
        .press("s")
        .shows("step 0/1");
    assert_eq!(folder.read("m.txt"), "1 3\n#01\n");
}

#[test]
fn edits_are_asked_about_only_once_the_next_map_is_ready() {
    let (_folder, mut session) = editing("1 3\n.01\n");
    session
        .press("#")
        .paste("S01\n00E")
        .shows("needs --wall")
        .press("1 Enter");
    session
        .shows("Unsaved changes")
        .press("d")
        .shows("step 0/3");
}

#[test]
fn it_asks_before_replacing_a_changed_file_or_another() {
    let (folder, mut session) = editing("1 3\n.01\n");
    folder.write("m.txt", "theirs");
    session
        .press("# ^s")
        .shows("changed on disk")
        .press("Enter");
    assert_eq!(folder.read("m.txt"), "theirs");
    session
        .press("^a")
        .paste(folder.write("other.txt", "other"))
        .press("Enter")
        .shows("already exists")
        .press("y");
    assert_eq!(
        [folder.read("m.txt"), folder.read("other.txt")],
        ["theirs", "1 3\n#01\n"]
    );
}

#[test]
fn a_failed_save_keeps_the_work_and_a_built_in_map_asks_for_a_name() {
    let folder = Folder::new();
    let mut session = Session::view("dead-end");
    session
        .press("e # ^s")
        .shows("Save as")
        .paste(folder.path("missing/m.txt"))
        .press("Enter")
        .shows("Cannot save");
    fs::create_dir(folder.path("missing")).unwrap();
    session
        .shows("unsaved")
        .press("^s")
        .paste(folder.path("missing/m.txt"))
        .press("Enter")
        .shows("Saved");
    assert_eq!(
        map(&folder.read("missing/m.txt")).document.draft,
        draft(&session)
    );
}

#[test]
fn a_dialog_in_the_middle_of_a_drag_ends_the_stroke() {
    let mut session = Session::edit(map(&format!("9 9 1\n{}", ".........\n".repeat(9))));
    let original = draft(&session);
    let corner = session.find("┌");
    let left = MouseButton::Left;
    session
        .send(mouse(MouseEventKind::Down(left), corner))
        .send(mouse(MouseEventKind::Drag(left), (119, corner.y)))
        .press("^r 2 x 2 Enter")
        .send(mouse(MouseEventKind::Up(left), corner));
    assert_eq!(
        draft(session.press("^z").shows("answer 9").press("^z")),
        original
    );
}

#[test]
fn esc_leads_back_through_every_screen_on_the_way() {
    let mut session = Session::gallery();
    session
        .press("Down Enter")
        .go_to(7)
        .press("e Enter c Enter")
        .shows("differ");
    session
        .press("e")
        .shows("Editor")
        .press("Enter")
        .shows("differ");
    session.press("e Esc").shows("step 7/53").missing("differ");
    session.press("Esc").shows("Maps");
    assert!(!session.has_quit);
}

#[test]
fn a_cancelled_save_forgets_where_the_user_was_going() {
    let folder = Folder::new();
    let mut session = Session::view("dead-end");
    session.press("e # ^c s").shows("Save as").press("Esc ^s");
    session
        .paste(folder.path("m.txt"))
        .press("Enter")
        .shows("Saved");
    assert!(!session.has_quit);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    fs::set_permissions(
        folder.write("real.txt", "1 3\n.01\n"),
        fs::Permissions::from_mode(0o640),
    )
    .unwrap();
    symlink("real.txt", folder.path("link.txt")).unwrap();
    Session::edit_file(&folder.path("link.txt")).press("# ^s");
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!(folder.read("real.txt"), "1 3\n#01\n");
    assert_eq!(
        folder
            .path("real.txt")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}

#[test]
fn a_large_run_gives_way_to_the_next_screens_and_comes_back_at_its_step() {
    let text = format!("300 300\n{}", format!("{}\n", ".".repeat(300)).repeat(300));
    let text = text.replacen('.', "0", 1).replacen(".\n", "1\n", 1);
    let are_kept = |memory: usize| {
        let run_flags = RunFlags {
            memory,
            ..RunFlags::default()
        };
        let mut session = Session::view_with(&text, &run_flags);
        session.finish_work().go_to(290).press("e").finish_work();
        session.press("Down #");
        let app = &session.driver.app;
        let Some(Screen::Viewer(covered)) = app.screens().nth(1) else {
            panic!("no viewer lies under the editor");
        };
        let kept = [
            !covered.is_recording(),
            app.editor().unwrap().preview.last_step().is_some(),
        ];
        session.press("Esc d").finish_work().shows("step 290/299");
        kept
    };
    assert_eq!(are_kept(1 << 30), [true, true]);
    assert_eq!(are_kept(8 << 20), [false, false]);
}
