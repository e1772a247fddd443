//! Random keys, clicks, pastes and resizes through the whole app. After each, a frame is drawn and
//! every invariant is checked. `MONKEY_SEED=N` sends other events.

mod events;
mod invariants;

use std::collections::HashSet;
use std::mem::discriminant;

use crossterm::event::Event;
use gridscope::internal::{App, Effect, Language, Outcome, PUZZLES, Random, Scheme, Theme};

use self::events::{any_event, any_map, any_outcome};
use self::invariants::{Before, Consequences};
use crate::session::{Session, map};

/// The five tests make 125,000.
const EVENTS: usize = 25_000;
const EVENTS_BETWEEN_LESSONS: usize = 250;
const MEMORY: usize = 16 << 20;

fn round() -> u64 {
    std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().unwrap())
}

fn run(test: u64, theme: Theme) {
    let mut random = Random::new(5 * round() + test);
    let mut session = Session::of(App::new(MEMORY));
    session.driver.theme = theme;
    let mut screens = HashSet::new();
    let mut overlays = HashSet::new();
    let mut has_revealed = false;
    for count in 0..EVENTS {
        if count % EVENTS_BETWEEN_LESSONS == 0 {
            start_a_lesson(&mut session, &mut random);
        }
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
        has_revealed |= app.viewer().is_some_and(|viewer| viewer.reveal().is_some());
    }
    assert!(has_revealed, "it revealed no prediction");
    assert_eq!(
        [screens.len(), overlays.len()],
        [3, 4],
        "it did not get everywhere"
    );
}

/// By itself the monkey seldom finds the few rows of the gallery that are lessons.
fn start_a_lesson(session: &mut Session, random: &mut Random) {
    if session.driver.app.editor().is_none() {
        session
            .driver
            .perform(Some(Effect::Learn(random.pick(&PUZZLES))));
        session.press(&"PageDown ".repeat(random.below(7)));
    }
}

/// Sends an event, and makes up the outcomes of its effects.
fn send(event: Event, session: &mut Session, random: &mut Random) -> Consequences {
    let mut consequences = Consequences::default();
    let mut next = session.driver.handle(event);
    while let Some(effect) = next {
        consequences.has_quit |= matches!(effect, Effect::Quit);
        let Some(outcome) = any_outcome(effect, session.driver.theme.language, random) else {
            break;
        };
        consequences.has_saved |= matches!(outcome, Outcome::Saved(_));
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

/// The run of a program is made once, and handed over whenever it is asked for on the same map.
#[cfg(unix)]
#[test]
fn beside_a_program() {
    use crate::programs::{can_build, source};

    let folder = crate::shell::Folder::new();
    let mut random = Random::new(round());
    let programs = [
        ("two-keys", "keys.py", "65 == 0", "65 != 1"),
        (
            "short-cut",
            "budget.py",
            "left_over >= 0",
            "left_over >= -1",
        ),
        ("not-again", "bombs.cpp", "? 1 : 2", "? 1 : 0"),
    ];
    for (name, file, piece, bug) in programs.into_iter().filter(|it| can_build(it.1)) {
        let path = folder.write(file, source(file, piece, bug));
        let open = || Session::compare(name, path.to_str().unwrap());
        let mut session = open();
        let viewer = session.finish_following().viewer();
        let audited = viewer
            .own_programs()
            .next()
            .unwrap()
            .audited
            .clone()
            .unwrap();
        for _ in 0..EVENTS / 5 {
            if !session
                .driver
                .app
                .viewer()
                .is_some_and(|it| it.has_program())
                || random.chance(1)
            {
                session = open();
                session.driver.theme = random.pick(&[Theme::COLOUR, Theme::PLAIN]);
                session.driver.theme.language = random.pick(&Language::ALL);
            }
            if let Some(job) = session.driver.app.next_job().cloned()
                && job.draft == map(name).document.draft
                && random.chance(30)
            {
                session
                    .driver
                    .app
                    .receive(Outcome::Followed(job, Ok(audited.clone())));
            }
            send(
                any_event(&mut random, session.driver.area),
                &mut session,
                &mut random,
            );
            let_time_pass(&mut session, &mut random);
            invariants::check_state(&session.driver.app);
            invariants::check_frame(&mut session);
        }
    }
}

#[test]
fn in_colour() {
    let theme = Theme {
        colour: true,
        ascii: false,
        scheme: Scheme::Dark,
        language: Language::English,
    };
    run(0, theme);
}

#[test]
fn in_korean_without_colour() {
    let theme = Theme {
        colour: false,
        ascii: false,
        scheme: Scheme::Light,
        language: Language::Korean,
    };
    run(1, theme);
}

#[test]
fn in_korean_and_ascii() {
    let theme = Theme {
        colour: true,
        ascii: true,
        scheme: Scheme::Dark,
        language: Language::Korean,
    };
    run(2, theme);
}

#[test]
fn in_ascii_without_colour() {
    let theme = Theme {
        colour: false,
        ascii: true,
        scheme: Scheme::Dark,
        language: Language::English,
    };
    run(3, theme);
}

#[test]
fn in_korean_and_colour() {
    let theme = Theme {
        language: Language::Korean,
        ..Theme::COLOUR
    };
    run(4, theme);
}
