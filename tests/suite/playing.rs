//! Playing, scrubbing, zooming, and opening maps from inside.

use crossterm::event::MouseEventKind;
use gridscope::internal::{BUILTIN_MAPS, Map, Outcome, RunFlags, Theme};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::commands::open_floor_of_keys;
use crate::maps;
use crate::session::{Session, mouse};
use crate::shell::Folder;

fn open_field(side: usize) -> String {
    let rows = format!("{}\n", "0".repeat(side)).repeat(side);
    format!("{side} {side}\n{side} {side}\n2{}", &rows[1..])
}

proptest! {
    #![proptest_config(maps::seeded(150))]

    #[test]
    fn a_step_looks_the_same_however_it_was_reached(
        text in maps::any_puzzle(),
        [algorithm, rival, step] in any::<[Index; 3]>(),
        settings in prop::sample::select(vec!["", "l l j", "z z", "x x x x"]),
    ) {
        let algorithms = maps::read(&text).spec().algorithms();
        let name = |index: usize| algorithms.get(index).map(|algorithm| algorithm.name.to_owned());
        let run_flags = RunFlags { algorithm: name(algorithm.index(algorithms.len())), rival: name(rival.index(3 * algorithms.len())), ..RunFlags::default() };
        let [mut direct, mut forwards, mut backwards] = [(); 3].map(|()| Session::view_with(&text, &run_flags));
        for session in [&mut direct, &mut forwards, &mut backwards] {
            session.driver.theme = Theme::COLOUR;
            session.finish_work().press(settings);
        }
        let last = direct.driver.app.viewer_mut().unwrap().runs.progress().end() as usize;
        let step = step.index(last + 1);
        let expected = direct.go_to(step as u64).shows(&format!(" {step}/{last} ")).buffer();
        prop_assert_eq!(&forwards.press(&"Right ".repeat(step)).buffer(), &expected);
        backwards.press("End").buffer();
        prop_assert_eq!(&backwards.press(&"Left ".repeat(last - step)).buffer(), &expected);
    }
}

#[test]
fn every_built_in_map_plays_to_its_answer_in_seconds_and_back() {
    for builtin in BUILTIN_MAPS {
        let map = builtin.map().unwrap();
        let answer = map
            .build()
            .unwrap()
            .solvable()
            .solve(map.spec().default_config(), &mut |_| {})
            .unwrap()
            .text();
        let answer = answer
            .trim()
            .parse::<i64>()
            .unwrap_or(answer.matches('O').count() as i64);
        let mut session = Session::view(builtin.name);
        let first = session.finish_work().missing(" answer ").text();
        session
            .press("Space")
            .wait(0.6)
            .missing(" 0/")
            .wait(12.0)
            .shows(&format!(" answer {answer} "));
        assert_eq!(
            session.press("r").wait(13.0).text(),
            first,
            "{}",
            builtin.name
        );
    }
}

#[test]
fn speed_holds_however_rarely_frames_come() {
    let mut session = Session::view("labyrinth");
    session
        .shows("60/s")
        .press("Space")
        .wait(2.0)
        .shows("step 120/648");
    (0..64).for_each(|_| _ = session.wait(1.0 / 64.0));
    session
        .shows("step 180/")
        .press("+")
        .wait(1.0)
        .shows("step 300/")
        .press("Right")
        .wait(5.0)
        .shows("step 301/");
    session
        .press(&"- ".repeat(20))
        .shows("0.3/s")
        .press("Space")
        .wait(4.0)
        .shows("step 302/");
    session
        .press("End Space")
        .shows("step 0/")
        .press(&"+ ".repeat(20))
        .wait(1.0)
        .shows("answer 648");
}

#[test]
fn past_the_end_a_search_stops_and_bombs_go_on() {
    Session::view("detour")
        .go_to(999)
        .shows("step 53/53")
        .shows("past the end");
    Session::view("1 4 3\nO...\n")
        .go_to(999_999_997)
        .shows("second 999999997/3")
        .shows("asks for second 3");
    Session::view("billion")
        .press("End")
        .shows("second 999999997/999999997")
        .press("Left")
        .shows("second 999999996/");
}

#[test]
fn the_mouse_scrubs_and_presses_buttons() {
    let mut session = Session::view("detour");
    let ratatui::layout::Position { x, y } = session.find("●─");
    session
        .drag((x, y), (119, 0))
        .shows("step 53/53")
        .drag((x + 20, y), (0, y))
        .shows("step 0/53");
    session
        .send(mouse(MouseEventKind::ScrollDown, (x + 5, y)))
        .shows("step 1/53");
    session
        .click("space play")
        .wait(1.0)
        .shows("step 9/53")
        .click("quit");
    assert!(session.has_quit);
}

#[test]
fn a_resize_keeps_the_place() {
    let mut session = Session::view("labyrinth");
    let before = session.go_to(200).press("z z L J").text();
    session.resize(0, 0).text();
    session.resize(80, 24).shows("step 200/648");
    assert_eq!(session.resize(120, 36).text(), before);
}

#[test]
fn a_large_map_opens_before_it_is_solved_and_a_wait_can_be_called_off() {
    let mut session = Session::view(&open_field(500));
    session
        .shows("step 0/?")
        .shows("recording")
        .press("End")
        .shows("Esc stops here")
        .press("Esc");
    session
        .finish_work()
        .shows("/998")
        .missing("answer")
        .press("End")
        .shows("answer 250000");
    Session::view(&open_field(500))
        .go_to(900)
        .missing("step 900")
        .finish_work()
        .shows("step 900/998");
}

#[test]
fn zoomed_out_the_landmarks_and_a_thin_frontier_still_show() {
    let rows = format!("{}\n", ".".repeat(600)).repeat(600);
    let mut tiles = rows.into_bytes();
    (tiles[0], tiles[601 * 300 + 77], tiles[601 * 599 + 598]) = (b'0', b'e', b'1');
    let mut session = Session::view(&format!("600 600\n{}", String::from_utf8(tiles).unwrap()));
    let screen = session
        .resize(80, 24)
        .finish_work()
        .press("s s")
        .go_to(150)
        .text();
    let picture: String = screen
        .lines()
        .skip(2)
        .take(18)
        .flat_map(|line| line.chars().take(40))
        .collect();
    assert!(
        ['@', 'e', '⌂', '◆']
            .iter()
            .all(|&glyph| picture.contains(glyph)),
        "{screen}"
    );
    session
        .missing("follow")
        .press("z z z z F")
        .shows("following")
        .press("0")
        .missing("following");
}

#[test]
fn a_search_that_outgrows_its_memory_stays_scrubbable() {
    let mut session = Session::view_with(
        &open_floor_of_keys(),
        &RunFlags {
            memory: 8 << 20,
            ..RunFlags::default()
        },
    );
    session
        .finish_work()
        .press("End")
        .shows("--max-memory")
        .missing(" answer ")
        .press("Home Right")
        .shows("step 1/?");
}

#[test]
fn the_gallery_names_the_puzzles_and_opens_the_chosen_map() {
    let mut session = Session::gallery();
    session
        .resize(80, 24)
        .shows("keys")
        .shows("budget")
        .shows("bombs")
        .press("Down Enter")
        .shows("step 0/24");
    session
        .press("Esc Right Enter")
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
    let (bad, _) = (
        folder.write("bad\x1b[2J.txt", "1 3\n0.\n"),
        folder.write("good.txt", "1 3\n0.1\n"),
    );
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
