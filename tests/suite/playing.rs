//! Playing, scrubbing and zooming.

mod opening;
mod pointing;

use crossterm::event::MouseEventKind;
use gridscope::internal::{BUILTIN_MAPS, Random, RunFlags, Theme};
use proptest::prelude::*;
use proptest::sample::Index;
use ratatui::layout::Position;

use crate::commands::open_floor_of_keys;
use crate::maps;
use crate::session::{Session, mouse};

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
        let name = |index: usize| Some(algorithms.get(index)?.name.to_owned());
        let run_flags = RunFlags {
            algorithm: name(algorithm.index(algorithms.len())),
            rival: name(rival.index(3 * algorithms.len())),
            ..RunFlags::default()
        };
        let [mut direct, mut forwards, mut backwards] =
            [(); 3].map(|()| Session::view_with(&text, &run_flags));
        for session in [&mut direct, &mut forwards, &mut backwards] {
            session.driver.theme = Theme::COLOUR;
            session.finish_work().press(settings);
        }
        let last = direct.driver.app.viewer().unwrap().runs.progress().end() as usize;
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
    for _ in 0..64 {
        session.wait(1.0 / 64.0);
    }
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
    let Position { x, y } = session.find("●─");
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
    tiles[0] = b'0';
    tiles[601 * 300 + 77] = b'e';
    tiles[601 * 599 + 598] = b'1';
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
fn a_run_whose_own_seconds_are_all_recorded_is_not_called_out_of_memory() {
    let mut random = Random::new(0);
    let mut row = || String::from_iter((0..1000).map(|_| random.pick(&['O', '.', '.', '.'])));
    let rows = Vec::from_iter((0..1000).map(|_| row())).join("\n");
    let run_flags = RunFlags {
        algorithm: Some("one-by-one".to_owned()),
        memory: 1 << 20,
        ..RunFlags::default()
    };
    let view = |seconds| Session::view_with(&format!("1000 1000 {seconds}\n{rows}\n"), &run_flags);
    view(9).finish_work().missing("out of memory");
    view(900).finish_work().shows("out of memory");
}

/// Two waves flood it, and neither gets out.
fn hall_with_a_key(side: usize) -> String {
    let mut rows = vec![".".repeat(side); side];
    rows[0].replace_range(..2, "0a");
    rows[side - 2].replace_range(side - 1.., "#");
    rows[side - 1].replace_range(side - 2.., "#1");
    format!("{side} {side}\n{}\n", rows.join("\n"))
}

#[test]
fn a_large_layer_is_gathered_between_keys_and_esc_cancels_that() {
    let mut session = Session::view(&hall_with_a_key(1000));
    session.finish_work().press("End Tab");
    session.shows("Gathering this layer: ").press("Esc");
    assert_eq!(session.viewer().selection.layer, None);
    session.missing("Gathering").press("Tab").shows("Gathering");
    session.finish_work().missing("Gathering").shows("no keys");
    assert_eq!(session.viewer().selection.layer, Some(0));
}

#[test]
fn the_two_sides_of_a_comparison_share_the_memory_limit() {
    let states_of = |rival: Option<&str>| {
        let run_flags = RunFlags {
            memory: 24 << 20,
            rival: rival.map(str::to_owned),
            ..RunFlags::default()
        };
        let mut session = Session::view_with(&open_floor_of_keys(), &run_flags);
        session.finish_work().press("End").shows("more than 24 MiB");
        session.viewer().runs.progress().states
    };
    assert!(states_of(Some("shared-keys")) < states_of(None) * 5 / 4);
}

#[test]
fn a_click_on_a_line_of_the_help_does_what_it_says() {
    let mut session = Session::view("detour");
    session
        .press("?")
        .click("one step back")
        .missing("Help")
        .shows("step 1/53");
    session
        .press("c Down Down Down Down ?")
        .click("accept")
        .missing("Help")
        .shows("same cells reached");
}

#[test]
fn the_terminals_cursor_shows_only_where_text_is_typed() {
    let mut session = Session::view("detour");
    let name = session.press("E 한 a Left").find("한a");
    assert_eq!(session.cursor(), Some(Position::new(name.x + 2, name.y)));
    assert_eq!(session.press("F1").shows("Help").cursor(), None);
    assert!(session.press("Esc").shows("Export").cursor().is_some());
    assert_eq!(session.press("Esc").missing("Export").cursor(), None);
}

#[test]
fn a_run_with_a_caveat_is_explained_and_not_called_wrong() {
    let mut session = Session::compare("detour", "dfs");
    let warning = session
        .driver
        .app
        .viewer()
        .unwrap()
        .runs
        .rival()
        .unwrap()
        .info()
        .warning();
    let warning = warning.unwrap();
    session
        .resize(250, 36)
        .shows(warning.english())
        .missing("(wrong)");
}
