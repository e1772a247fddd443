//! What must show on a map, shows.

use std::collections::BTreeSet;

use gridscope::Pos;
use gridscope::internal::{MapWindow, Moment, Role, Selection, Theme, Zoom, measure};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::{Case, cases, generated, positions};
use crate::session::Session;
use crate::shell::Folder;

/// The pixels of that colour in the rows of the map's box, and left of column `right`.
fn pixels(screen: &Buffer, colour: u8) -> usize {
    let area = screen.area;
    let bottom = (2..area.height)
        .find(|&y| screen[(0, y)].symbol() == "╰")
        .unwrap();
    let right = (1..area.width)
        .find(|&x| screen[(x, 1)].symbol() == "╮")
        .unwrap();
    let inside = area.positions().filter(|at| at.y < bottom && at.x < right);
    let halves = inside.flat_map(|at| {
        let cell = &screen[at];
        [
            if cell.symbol() == "▀" {
                cell.fg
            } else {
                cell.bg
            },
            cell.bg,
        ]
    });
    halves
        .filter(|&half| half == Color::Indexed(colour))
        .count()
}

fn in_colour(mut session: Session, cols: u16, rows: u16) -> Session {
    session.driver.theme = Theme::COLOUR;
    session.resize(cols, rows).finish_work();
    session
}

#[test]
fn no_landmark_hides_a_frontier_that_lies_on_it() {
    let mut checked = 0;
    for case in cases().into_iter().filter(|case| case.puzzle != "bombs") {
        let run = case.run();
        let mut session = in_colour(case.alone(), 100, 30);
        for step in 0..run.progress().end().min(60) {
            let mut cells = MapWindow::whole(run.size(), Zoom::Large(2)).cell_grid();
            run.paint(Moment::at(step), Selection::default(), &mut cells);
            let views = cells.views();
            let frontier: Vec<_> = positions(views.size())
                .map(|at| views[at])
                .filter(|view| view.role == Role::Frontier)
                .collect();
            if !frontier.is_empty() && frontier.iter().all(|view| view.mark.is_some()) {
                let drawn = pixels(session.go_to(step).draw(), Theme::COLOUR.colours().frontier);
                assert!(drawn > 0, "{case:?} at {step}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
    let mut session = in_colour(Session::view("detour"), 100, 30);
    let layer = session
        .go_to(5)
        .press("Tab Tab")
        .shows("bfs · key a")
        .draw();
    assert!(pixels(layer, Theme::COLOUR.colours().frontier) > 0);
}

#[test]
fn the_judges_largest_maze_shows_every_wall_key_and_door_at_100_by_30() {
    for style in ["rooms", "maze", "scatter"] {
        for seed in 1..5 {
            let text = generated(&format!("keys --size 50x50 --seed {seed} --style {style}"));
            let mut session = in_colour(Session::view(&text), 100, 30);
            let screen = session.buffer();
            let letters = |text: &str| -> BTreeSet<char> {
                text.chars().filter(char::is_ascii_alphabetic).collect()
            };
            let rows = session.text();
            let map: String = rows
                .lines()
                .skip(2)
                .filter_map(|row| row.strip_prefix('│')?.split('│').next())
                .collect();
            assert_eq!(letters(&map), letters(&text), "{rows}");
            // A letter's character has one colour, where the map has two cells.
            let walls = pixels(&screen, Theme::COLOUR.colours().wall);
            let landmarks = letters(&text).len() + 2;
            let expected = text.matches('#').count();
            assert!(
                (expected..=expected + landmarks).contains(&walls),
                "{walls} of {expected}\n{rows}"
            );
        }
    }
}

#[test]
fn the_inspector_leaves_a_map_most_of_its_scale() {
    for case in cases()
        .into_iter()
        .filter(|case| case.algorithm == "bfs" || case.algorithm == "dominance")
    {
        for (cols, rows) in [(80, 24), (100, 30), (160, 45)] {
            let mut session = in_colour(case.alone(), cols, rows);
            let scale = |session: &Session| {
                let room = measure(
                    &session.driver.app,
                    session.driver.area,
                    session.driver.theme,
                )
                .map_room;
                session.viewer().window(room).zoom.scale()
            };
            let before = scale(&session);
            let after = scale(session.press("l").shows("visit"));
            assert!(after > before / 2.0, "{case:?} at {cols}x{rows}");
        }
    }
}

#[test]
fn a_route_is_one_line_from_a_start_with_as_many_moves_as_the_answer() {
    let mut routes = 0;
    for case in cases().into_iter().filter(|case| case.puzzle == "keys") {
        let run = case.run();
        let end = Moment::at(run.progress().end());
        let mut cells = MapWindow::whole(run.size(), Zoom::Large(4)).cell_grid();
        run.paint(end, Selection::default(), &mut cells);
        let answer = run.answer(end).unwrap().english().to_owned();
        let moves = answer.trim_start_matches("answer ").parse().unwrap_or(0);
        assert_eq!(cells.route.len(), moves, "{case:?}: {answer}");
        let distance = |a: Pos, b: Pos| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        assert!(
            cells
                .route
                .iter()
                .all(|step| distance(step.from, step.to) == 1)
        );
        assert!(
            cells
                .route
                .windows(2)
                .all(|pair| pair[0].from == pair[1].to)
        );
        routes += usize::from(moves > 0);
    }
    assert!(routes > 20);
}

#[test]
fn a_blast_flares_during_play_and_holds_still_when_paused() {
    // That map plays too fast for any one second to be seen.
    let is_watched = |case: &Case| case.algorithm == "simulate" && case.map != "billion";
    for case in cases().into_iter().filter(is_watched) {
        let mut session = in_colour(case.alone(), 100, 30);
        session.go_to(2).press("Space").wait(0.5);
        let fire = (0..7).map(|_| format!("{:?}", session.wait(0.06).shows(" second 3/").draw()));
        assert!(fire.collect::<BTreeSet<_>>().len() > 1, "{case:?}");
        let paused = session.press("Space").buffer();
        assert_eq!(paused, session.wait(1.0).buffer());
    }
}

#[test]
fn without_colour_a_survivor_fills_its_cell_and_one_row_of_bombs_does_not_look_like_two() {
    let mut session = Session::view("1 3 3\nO..\n");
    let screen = session.resize(40, 20).press("s").go_to(3).buffer();
    let filled = screen
        .content
        .iter()
        .filter(|cell| cell.modifier.contains(Modifier::REVERSED) && cell.symbol() == " ");
    assert!(filled.count() > 20);

    let folder = Folder::new();
    folder
        .pipe(
            "export - --map-only --screen 3x1 -o s.txt",
            "2 3 1\nOO.\n.OO\n",
        )
        .ok();
    assert_eq!(folder.read("s.txt"), "▀○▄\n");
}

#[test]
fn the_legs_of_a_route_leave_no_hole_among_the_panes() {
    for case in cases().into_iter().filter(|case| case.algorithm == "bfs") {
        let mut session = case.alone();
        for (cols, rows) in [(80, 24), (100, 30), (112, 33), (160, 45)] {
            let mut lowest_box = |key| {
                let screen = session.resize(cols, rows).press(key).text();
                let rows: Vec<_> = screen.lines().collect();
                rows.iter().rposition(|row| row.starts_with('╰'))
            };
            assert!(
                lowest_box("End") >= lowest_box("Home"),
                "{case:?} at {cols}x{rows}"
            );
        }
    }
}
