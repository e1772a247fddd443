//! Going to a cell, and stopping at one.

use gridscope::Pos;
use gridscope::internal::{BUILTIN_MAPS, Moment, ViewerAction};

use crate::reference;
use crate::session::Session;

fn moment(session: &Session) -> Moment {
    session.viewer().playback.at
}

fn go_to<'a>(session: &'a mut Session, place: &str) -> &'a mut Session {
    session.press(":").paste(place).press("Enter")
}

/// The steps at which the naive solver of a built-in map visits each cell of the top left 6x6.
fn reference_visits(name: &str) -> Vec<(Pos, Vec<u64>)> {
    let builtin = BUILTIN_MAPS.iter().find(|map| map.name == name).unwrap();
    let steps: Vec<Vec<reference::Cell>> = match builtin.spec.name {
        "keys" => cells(
            reference::keys::search(builtin.text, "bfs", "LURD").0,
            |s| s.0,
        ),
        _ => cells(
            reference::budget::search(builtin.text, "dominance", "UDLR").0,
            |s| s.0,
        ),
    };
    let visits = |cell| {
        (0..)
            .zip(&steps)
            .filter(|(_, cells)| cells.contains(&cell))
            .map(|(step, _)| step)
            .collect()
    };
    let corner = (0..36).map(|n| (n / 6, n % 6));
    corner
        .map(|(row, col)| (Pos::new(row, col), visits((row, col))))
        .collect()
}

fn cells<S>(steps: Vec<Vec<S>>, cell: fn(S) -> reference::Cell) -> Vec<Vec<reference::Cell>> {
    let of_step = |states: Vec<S>| states.into_iter().map(cell).collect();
    steps.into_iter().map(of_step).collect()
}

#[test]
fn a_cell_leads_to_the_step_that_first_reaches_it_with_the_inspector_on_it() {
    for name in ["detour", "six-keys", "no-way-out", "two-ways"] {
        let mut session = Session::view(name);
        for (pos, visits) in reference_visits(name) {
            go_to(
                session.finish_work().go_to(2),
                &format!("{},{}", pos.row, pos.col),
            );
            session.shows(&format!("╭ {pos}"));
            assert_eq!(
                moment(&session).step,
                *visits.first().unwrap_or(&2),
                "{name} {pos}"
            );
            if visits.is_empty() {
                session.shows("is never reached");
            }
        }
    }
    go_to(&mut Session::view("one-bomb"), "(0, 0)").shows("second 5/");
}

#[test]
fn no_character_of_a_place_is_dropped_in_silence() {
    for place in ["1.5", "-3", "1e3", "4,5,6", "4,", "12a"] {
        go_to(&mut Session::view("detour"), place)
            .shows("expected a whole number")
            .shows("step 0/");
    }
    go_to(&mut Session::view("detour"), "9,0").shows("outside the map");
    go_to(&mut Session::view("detour"), "end").shows("answer 53");
}

/// The moments at which play pauses, with that much time passing between two frames.
fn pauses(session: &mut Session, first_key: &str, seconds: f64) -> Vec<Moment> {
    let mut pauses = Vec::new();
    session.press(first_key);
    loop {
        while session.driver.app.next_tick().is_some() {
            session.wait(seconds);
        }
        let viewer = session.driver.app.viewer().unwrap();
        let is_at_an_end = [0, viewer.runs.progress().end()].contains(&moment(session).step);
        if viewer.breakpoints_hit().is_empty() || is_at_an_end {
            return pauses;
        }
        pauses.push(moment(session));
        session.shows("Breakpoint: (").press("Space");
    }
}

#[test]
fn play_pauses_at_each_visit_to_a_breakpoint_at_any_speed_and_in_both_ways() {
    for name in ["detour", "six-keys", "two-ways"] {
        for (pos, mut expected) in reference_visits(name).into_iter().step_by(5) {
            let mut session = Session::view(name);
            session.finish_work().driver.act(ViewerAction::Inspect(pos));
            let last = session.driver.app.viewer().unwrap().runs.progress().end();
            expected.retain(|step| (1..last).contains(step));
            let steps = |pauses: Vec<Moment>| pauses.iter().map(|at| at.step).collect::<Vec<_>>();
            session.press("b");
            assert_eq!(
                steps(pauses(&mut session, "Space", 1000.0)),
                expected,
                "{name} {pos}"
            );
            assert_eq!(
                steps(pauses(&mut session, "Space", 0.1)),
                expected,
                "{name} {pos}"
            );
            expected.reverse();
            assert_eq!(
                steps(pauses(&mut session, "r", 1000.0)),
                expected,
                "{name} {pos}"
            );
            assert_eq!(pauses(&mut session, "b Home Space", 1000.0), []);
        }
    }
}

#[test]
fn with_fine_steps_play_pauses_at_the_very_pop_and_bombs_at_each_blast() {
    let mut session = Session::view("3 4\n....\n.0..\n...1\n");
    session.driver.act(ViewerAction::Inspect(Pos::new(0, 2)));
    session
        .press("b f Space")
        .wait(1000.0)
        .shows("pop 2/4")
        .shows("Popped (0, 1)");

    let mut session = Session::view("billion");
    session
        .press("b")
        .shows("needs a cell")
        .driver
        .act(ViewerAction::Inspect(Pos::new(0, 0)));
    session
        .press("b Space")
        .wait(1000.0)
        .shows("second 5/")
        .press("Space")
        .wait(1000.0)
        .shows("second 9/");
}
