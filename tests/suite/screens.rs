//! Snapshots of whole screens, and what must hold of every screen at every size.

use gridscope::internal::Theme;
use ratatui::style::Color;

use crate::session::{PLAIN, Session};

/// One of each sort of screen: a name, the map (none for the gallery), and the keys that lead there.
const SCREENS: [(&str, &str, &str); 16] = [
    ("gallery", "", "Right"),
    ("keys", "detour", ": 2 2 Enter"),
    ("keys-route", "walk-back", "End"),
    ("keys-inspector", "detour", ": 2 3 Enter f Right l l"),
    ("budget-end", "three-fates", "End"),
    ("budget-heat", "two-ways", "] Tab"),
    ("bombs-blast", "not-again", "]"),
    ("comparison", "short-cut", "d"),
    ("comparison-inspector", "neighbours", "d l"),
    ("zoomed-out", "labyrinth", "End"),
    ("minimap", "labyrinth", ": 3 0 0 Enter z z"),
    ("help", "decoy", "?"),
    ("menu", "two-ways", "c"),
    ("prompt", "decoy", "E"),
    ("editor", "lopsided", "e Right 1"),
    ("unsaved", "decoy", "e # ^c"),
];

fn sessions(theme: Theme) -> impl Iterator<Item = (&'static str, Session)> {
    SCREENS.into_iter().map(move |(name, map, keys)| {
        let mut session = if map.is_empty() {
            Session::gallery()
        } else {
            Session::view(map)
        };
        session.driver.theme = theme;
        session.resize(80, 24).finish_work().press(keys);
        (name, session)
    })
}

#[test]
fn screens_look_as_they_did() {
    for (name, mut session) in sessions(PLAIN) {
        insta::assert_snapshot!(name, session.text());
    }
    insta::assert_snapshot!(
        "large",
        Session::view("six-keys")
            .resize(160, 45)
            .finish_work()
            .go_to(14)
            .text()
    );
}

#[test]
fn every_size_draws_and_the_footer_ends_with_help_and_quit() {
    let sides = (0..14).chain([19, 20, 24, 31, 32, 50]);
    let sizes: Vec<(u16, u16)> = (0..14)
        .chain([24, 37, 40, 63, 80, 109, 110, 200])
        .flat_map(|cols| sides.clone().map(move |rows| (cols, rows)))
        .collect();
    for (name, mut session) in sessions(Theme::COLOUR) {
        for &(cols, rows) in &sizes {
            let screen = session.resize(cols, rows).text();
            let footer = screen.lines().last().unwrap_or_default();
            let is_whole = footer.contains(" help ") && footer.ends_with(" quit");
            assert!(
                is_whole || cols < 24 || rows == 0,
                "{name} at {cols}x{rows}: {footer}"
            );
        }
    }
}

#[test]
fn each_character_sets_both_colours_from_the_palette_or_neither() {
    for (name, mut session) in sessions(Theme::COLOUR) {
        let is_readable = |fg, bg| matches!((fg, bg), (Color::Indexed(16..), Color::Indexed(16..)));
        assert!(
            session
                .buffer()
                .content
                .iter()
                .all(|cell| is_readable(cell.fg, cell.bg)),
            "{name}"
        );
    }
    for (name, mut session) in sessions(PLAIN) {
        assert!(
            session
                .buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
    }
}

#[test]
fn ascii_screens_are_ascii_and_lose_no_symbol() {
    for colour in [false, true] {
        for ((name, mut ascii), (_, mut usual)) in sessions(Theme {
            colour,
            ascii: true,
        })
        .zip(sessions(PLAIN))
        {
            let [screen, usual] = [ascii.resize(120, 36).text(), usual.resize(120, 36).text()];
            assert!(
                screen.is_ascii() && screen.matches('?').count() == usual.matches('?').count(),
                "{name}:\n{screen}"
            );
        }
    }
}
