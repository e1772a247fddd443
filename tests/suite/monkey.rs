//! Random keys, clicks, pastes and resizes through the whole app, drawing after each.

use std::collections::HashSet;
use std::mem::discriminant;
use std::path::PathBuf;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use gridscope::internal::{
    App, BUILTIN_MAPS, Conflict, DirEntry, Effect, Fingerprint, Map, Origin, Outcome, Random, Theme,
};

use crate::session::{Session, key, map, mouse};

/// The four tests make 100,000.
const EVENTS: usize = 25_000;
const KEYS: &str = "Left Right Right Up Down Home End Enter Enter Esc Tab BackTab Backspace Delete PageUp PageDown \
    Space S-Left S-Right S-Up S-Down ^s ^z ^y ^r ^n ^a ^c ^u ^w ? : [ ] { } + - . # @ / , 0 1 2 3 9 O A B E F V H J K L \
    a b c c d e f f g h j k l l n o p q r s v x y z z ㅊ 한";
const PASTES: [&str; 12] = [
    "1 1\n0 0\n2",
    "1 1 0\n.",
    "2 3 1000000000000000000\n.O.\n...",
    "2 3\n1000000000000000000 0\n020\n010",
    "[\"@.z\",\"Z#y\"]",
    "@",
    "#####\n#S E#\n#####",
    "2 2\n11\n11",
    "type octile\nheight 2\nwidth 2\nmap\n..\n.T",
    "020\n000",
    "1,0",
    "\x1b[2J\u{202e}한글\t\n\0",
];

fn any_map(random: &mut Random) -> &'static str {
    BUILTIN_MAPS[random.below(BUILTIN_MAPS.len())].text
}

fn any_event(random: &mut Random, session: &Session, keys: &[&str]) -> Event {
    use MouseEventKind::*;
    let area = session.driver.area;
    let place = (
        random.below(usize::from(area.width) + 2) as u16,
        random.below(usize::from(area.height) + 2) as u16,
    );
    let button = random.pick(&[
        MouseButton::Left,
        MouseButton::Left,
        MouseButton::Right,
        MouseButton::Middle,
    ]);
    match random.below(100) {
        0 => Event::Resize(random.below(130) as u16, random.below(40) as u16),
        1 => Event::Resize(
            random.pick(&[0, 1, 5, 80, 80]),
            random.pick(&[0, 2, 3, 24, 24]),
        ),
        2 => Event::Paste(
            if random.chance(60) {
                random.pick(&PASTES)
            } else {
                any_map(random)
            }
            .to_owned(),
        ),
        3..28 => mouse(
            random.pick(&[
                Down(button),
                Down(button),
                Drag(button),
                Up(button),
                ScrollUp,
                ScrollDown,
            ]),
            place,
        ),
        _ => key(random.pick(keys)),
    }
}

/// Makes up what the file system would say, since random paths must touch no real one.
fn any_outcome(effect: Effect, random: &mut Random) -> Option<Outcome> {
    let entry = |(name, is_dir): (&str, bool)| DirEntry {
        name: name.to_owned(),
        path: PathBuf::from(name),
        is_dir,
    };
    Some(match effect {
        Effect::Quit | Effect::Suspend => return None,
        Effect::List(_) => Outcome::Listed(Ok([("..", true), ("a\x1b", true), ("한.txt", false)]
            .map(entry)
            .into())),
        Effect::Load(_) if random.chance(30) => Outcome::IsFolder,
        Effect::Load(_) => Outcome::Loaded(if random.chance(50) {
            Ok(map(any_map(random)))
        } else {
            Map::read(Origin::Stdin, b"no", Default::default())
        }),
        Effect::Save { path, .. } if random.chance(30) => {
            Outcome::SaveBlocked(Conflict::Exists(path))
        }
        Effect::Save { path, text, .. } => Outcome::Saved {
            path,
            fingerprint: Fingerprint::of(text.as_bytes()),
        },
        Effect::Export { path, .. } => Outcome::Exported { path, note: None },
    })
}

fn run(seed: u64, theme: Theme) {
    let seed =
        seed + std::env::var("MONKEY_SEED").map_or(0, |more| 4 * more.parse::<u64>().unwrap());
    let (mut random, keys) = (
        Random::new(seed),
        KEYS.split_whitespace().collect::<Vec<_>>(),
    );
    let (mut session, mut modes) = (Session::of(App::new(16 << 20)), HashSet::new());
    session.driver.theme = theme;
    for _ in 0..EVENTS {
        let event = any_event(&mut random, &session, &keys);
        let mut effect = session.driver.handle(event);
        while let Some(outcome) = effect.and_then(|effect| any_outcome(effect, &mut random)) {
            effect = session.driver.app.receive(outcome);
        }
        if random.chance(1) && session.driver.app.watched().is_some() {
            session
                .driver
                .app
                .receive(Outcome::Reloaded(Ok(map(any_map(&mut random)))));
        }
        session
            .wait(random.below(300) as f64 / 1000.0)
            .driver
            .app
            .work(random.below(3000));
        let is_text = session
            .buffer()
            .content
            .iter()
            .all(|cell| !cell.symbol().contains(char::is_control));
        assert!(is_text, "a control character is on the screen");
        modes.insert((
            discriminant(session.driver.app.screen()),
            session.driver.app.overlays().last().map(discriminant),
        ));
    }
    assert!(modes.len() >= 12, "only {modes:?} were visited");
}

#[test]
fn in_colour() {
    run(
        0,
        Theme {
            colour: true,
            ascii: false,
        },
    );
}

#[test]
fn without_colour() {
    run(
        1,
        Theme {
            colour: false,
            ascii: false,
        },
    );
}

#[test]
fn in_ascii() {
    run(
        2,
        Theme {
            colour: true,
            ascii: true,
        },
    );
}

#[test]
fn in_ascii_without_colour() {
    run(
        3,
        Theme {
            colour: false,
            ascii: true,
        },
    );
}
