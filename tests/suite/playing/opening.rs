//! Opening a map from inside: from the gallery, a paste, the browser or a watched file.

use gridscope::internal::{Map, Outcome};

use crate::session::Session;
use crate::shell::Folder;

#[test]
fn the_gallery_names_the_puzzles_and_opens_the_chosen_map() {
    let mut session = Session::gallery();
    session
        .resize(80, 24)
        .shows("keys")
        .shows("budget")
        .shows("bombs")
        .press("Down Down Enter")
        .shows("step 0/24");
    session
        .press("Esc Right Down Enter")
        .shows("two-ways")
        .press("Esc g Enter")
        .shows("gen budget --style scatter --seed 0");
}

#[test]
fn a_paste_opens_and_a_bad_one_leaves_the_open_map() {
    let mut session = Session::gallery();
    session
        .paste("1 7\r\nf0.F..1")
        .shows("step 0/7")
        .paste("1 3\n0?1\n")
        .shows("pasted:2:2: unknown tile")
        .shows("step 0/7");
    session
        .paste("020\n000\n")
        .shows("needs --left")
        .press("x Enter")
        .shows("expected a whole number");
    session.press("1 Enter 0 Enter End").shows("answer 4");
}

#[test]
fn the_browser_opens_a_typed_or_a_chosen_file() {
    let folder = Folder::new();
    let bad = folder.write("bad\x1b[2J.txt", "1 3\n0.\n");
    folder.write("good.txt", "1 3\n0.1\n");
    let mut session = Session::view("detour");
    session
        .press("o")
        .paste(bad.with_file_name(""))
        .shows(r"bad\x1b[2J.txt")
        .click("bad")
        .shows("this row has 2 cells");
    session
        .press("Esc")
        .shows("step 0/53")
        .press("o")
        .paste(folder.path("go"))
        .press("Tab Enter")
        .shows("step 0/2");
}

#[test]
fn a_reload_keeps_the_step_and_the_end_stays_the_end() {
    let folder = Folder::new();
    let mut session = Session::view("1 5\n0...1\n");
    let reload = |session: &mut Session, text: &str| {
        session.driver.app.receive(Outcome::Reloaded(Map::open(
            &folder.write("m.txt", text),
            Default::default(),
        )));
    };
    reload(session.go_to(2), "1 6\n0....1\n");
    reload(session.shows("step 2/5").press("End"), "1 7\n0.....1\n");
    reload(session.shows("step 6/6"), "2 7\n0.....1\n");
    reload(
        session.shows("the map ends after 1 row").shows("answer 6"),
        "1 2\n01\n",
    );
    session.shows("step 1/1").missing("the map ends");
}

#[test]
fn the_browser_shows_its_folder_and_the_chosen_map_and_the_generator_what_it_will_make() {
    let folder = Folder::new();
    folder.write("a.txt", "1 4\nq0Q1\n");
    folder.write("b.txt", "1 4\n0.?1\n");
    let mut session = Session::gallery();
    session
        .press("o")
        .paste(folder.path(""))
        .shows("Choose a file");
    session
        .press("Down Down")
        .shows("keys · 1×4 · boj1194")
        .shows("[Q]");
    assert_eq!(
        session
            .text()
            .matches(folder.0.path().to_str().unwrap())
            .count(),
        2
    );
    session.press("Down").shows("b.txt:2:3:").missing("[Q]");

    let mut session = Session::gallery();
    let menu = session.press("g").text();
    assert_ne!(
        menu.replace('▸', " "),
        session.press("Down").text().replace('▸', " ")
    );
}
