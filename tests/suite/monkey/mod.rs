//! Random keys, clicks, pastes and resizes through the whole app. After each, a frame is drawn and
//! every invariant is checked. `MONKEY_SEED=N` sends other events.

mod events;
mod invariants;

use std::collections::HashSet;
use std::mem::discriminant;

use crossterm::event::Event;
use gridscope::internal::{App, Effect, Outcome, Random, Scheme, Theme};

use self::events::{any_event, any_map, any_outcome};
use self::invariants::{Before, Consequences};
use crate::session::{Session, map};

/// The four tests make 100,000.
const EVENTS: usize = 25_000;
const MEMORY: usize = 16 << 20;

fn run(test: u64, theme: Theme) {
    let round: u64 = std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut random = Random::new(4 * round + test);
    let mut session = Session::of(App::new(MEMORY));
    session.driver.theme = theme;
    let mut screens = HashSet::new();
    let mut overlays = HashSet::new();
    for _ in 0..EVENTS {
        let event = any_event(&mut random, session.driver.area);
        let before = Before::of(&session.driver.app);
        let consequences = send(event.clone(), &mut session, &mut random);
        before.check_that_no_edit_is_lost(&session.driver.app, consequences);
        before.check_undo(&event, &mut session);
        let_time_pass(&mut session, &mut random);
        invariants::check_state(&session.driver.app);
        invariants::check_frame(&mut session);

        let app = &session.driver.app;
        screens.insert(discriminant(app.screen()));
        overlays.extend(app.overlays().iter().map(discriminant));
    }
    assert_eq!(
        [screens.len(), overlays.len()],
        [3, 4],
        "it did not get everywhere"
    );
}

/// Sends an event, and makes up the outcomes of its effects.
fn send(event: Event, session: &mut Session, random: &mut Random) -> Consequences {
    let mut consequences = Consequences::default();
    let mut next = session.driver.handle(event);
    while let Some(effect) = next {
        consequences.has_quit |= effect == Effect::Quit;
        let Some(outcome) = any_outcome(effect, random) else {
            break;
        };
        consequences.has_saved |= matches!(outcome, Outcome::Saved { .. });
        next = session.driver.app.receive(outcome);
    }
    consequences
}

/// What the event loop does between events: watching a file, playing, and recording.
fn let_time_pass(session: &mut Session, random: &mut Random) {
    if random.chance(1) && session.driver.app.watched().is_some() {
        let reloaded = Outcome::Reloaded(Ok(map(any_map(random))));
        session.driver.app.receive(reloaded);
    }
    session.wait(random.below(300) as f64 / 1000.0);
    session.driver.app.work(random.below(3000));
}

#[test]
fn in_colour() {
    let theme = Theme {
        colour: true,
        ascii: false,
        scheme: Scheme::Dark,
    };
    run(0, theme);
}

#[test]
fn without_colour() {
    let theme = Theme {
        colour: false,
        ascii: false,
        scheme: Scheme::Light,
    };
    run(1, theme);
}

#[test]
fn in_ascii() {
    let theme = Theme {
        colour: true,
        ascii: true,
        scheme: Scheme::Dark,
    };
    run(2, theme);
}

#[test]
fn in_ascii_without_colour() {
    let theme = Theme {
        colour: false,
        ascii: true,
        scheme: Scheme::Dark,
    };
    run(3, theme);
}
