//! Snapshots of whole screens, and what must hold of every screen at every size.

use std::fmt::Write;

use gridscope::internal::{Language, Theme, text_of};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use crate::korean::assert_korean;
use crate::session::{KOREAN, PLAIN, Session, ends_with_help_and_quit};

/// One sort of screen.
#[derive(Clone, Copy)]
struct Example {
    name: &'static str,
    /// The gallery has none.
    map: Option<&'static str>,
    /// The keys that lead there.
    keys: &'static str,
}

const fn on(map: &'static str, keys: &'static str, name: &'static str) -> Example {
    let map = Some(map);
    Example { name, map, keys }
}

const EXAMPLES: [Example; 20] = [
    Example {
        name: "gallery",
        map: None,
        keys: "Right",
    },
    Example {
        name: "lesson",
        map: None,
        keys: "Enter PageDown PageDown",
    },
    Example {
        name: "lesson-predict",
        map: None,
        keys: "Right Enter PageDown PageDown PageDown k m",
    },
    on("walk-back", "P m h m Enter", "reveal"),
    on("decoy", "t", "add-scene"),
    on("detour", ": 2 2 Enter", "keys"),
    on("walk-back", "End", "keys-route"),
    on("detour", ": 2 3 Enter f Right l l", "keys-inspector"),
    on("three-fates", "End", "budget-end"),
    on("two-ways", "] Tab", "budget-heat"),
    on("not-again", "]", "bombs-blast"),
    on("short-cut", "d", "comparison"),
    on("neighbours", "d l", "comparison-inspector"),
    on("labyrinth", "End", "zoomed-out"),
    on("labyrinth", ": 3 0 0 Enter z z", "minimap"),
    on("decoy", "?", "help"),
    on("two-ways", "c", "menu"),
    on("decoy", "E", "prompt"),
    on("lopsided", "e Right 1", "editor"),
    on("decoy", "e # ^c", "unsaved"),
];

/// Between them, these use every ink and most roles.
const IN_COLOUR: [&str; 8] = [
    "reveal",
    "gallery",
    "keys-inspector",
    "keys-route",
    "budget-heat",
    "comparison-inspector",
    "minimap",
    "unsaved",
];

impl Example {
    fn session(self, theme: Theme) -> Session {
        let mut session = self.map.map_or_else(Session::gallery, Session::view);
        session.driver.theme = theme;
        session.resize(80, 24).finish_work().press(self.keys);
        session
    }
}

/// Each row's text, and beside it a letter for each character's style. A key to them follows.
fn with_styles(buffer: &Buffer) -> String {
    let letters: Vec<char> = ("."
        .chars()
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain('0'..='9'))
    .collect();
    let width = usize::from(buffer.area.width);
    let mut styles = Vec::new();
    let mut picture = String::new();
    for (text, row) in text_of(buffer).lines().zip(buffer.content.chunks(width)) {
        write!(picture, "{text:width$} ").unwrap();
        for style in row.iter().map(describe_style) {
            let known = styles.iter().position(|known| *known == style);
            picture.push(letters[known.unwrap_or(styles.len())]);
            if known.is_none() {
                styles.push(style);
            }
        }
        picture.push('\n');
    }
    for (letter, style) in letters.iter().zip(styles) {
        write!(picture, "\n{letter}  {style}").unwrap();
    }
    picture
}

/// Such as `231 on 25, BOLD`. The numbers are those of the terminal's 256 colours.
fn describe_style(cell: &Cell) -> String {
    let mut description = format!("{} on {}", cell.fg, cell.bg);
    if cell.modifier != Modifier::empty() {
        write!(description, ", {:?}", cell.modifier).unwrap();
    }
    description
}

#[test]
fn screens_look_as_they_did() {
    for example in EXAMPLES {
        insta::assert_snapshot!(example.name, example.session(PLAIN).text());
        let name = format!("ko-{}", example.name);
        insta::assert_snapshot!(name, example.session(KOREAN).text());
    }
    let mut large = Session::view("six-keys");
    large.resize(160, 45).finish_work().go_to(14);
    insta::assert_snapshot!("large", large.text());
}

#[test]
fn screens_have_the_colours_that_they_had() {
    for name in IN_COLOUR {
        let example = EXAMPLES.iter().find(|example| example.name == name);
        let mut session = example.unwrap().session(Theme::COLOUR);
        insta::assert_snapshot!(format!("colour-{name}"), with_styles(session.draw()));
    }
}

#[test]
fn every_size_draws_and_the_footer_ends_with_help_and_quit() {
    for (example, language) in EXAMPLES
        .into_iter()
        .flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let mut session = example.session(Theme {
            language,
            ..Theme::COLOUR
        });
        for cols in (0..14).chain([24, 37, 40, 63, 80, 109, 110, 200]) {
            for rows in (0..14).chain([19, 20, 24, 31, 32, 50]) {
                let screen = session.resize(cols, rows).text();
                let footer = screen.lines().last().unwrap_or_default();
                let is_whole = ends_with_help_and_quit(footer, language);
                let name = example.name;
                let has_room = cols >= 24 && rows > 0;
                assert!(is_whole || !has_room, "{name} at {cols}x{rows}: {footer}");
            }
        }
    }
}

#[test]
fn each_character_sets_both_colours_from_the_palette_or_neither() {
    for example in EXAMPLES {
        for cell in example.session(Theme::COLOUR).buffer().content {
            let colours = [cell.fg, cell.bg];
            let is_from_palette = matches!(colours, [Color::Indexed(16..), Color::Indexed(16..)]);
            assert!(is_from_palette, "{}: {cell:?}", example.name);
        }
        for cell in example.session(PLAIN).buffer().content {
            assert_eq!([cell.fg, cell.bg], [Color::Reset; 2], "{}", example.name);
        }
    }
}

#[test]
fn ascii_screens_are_ascii_and_lose_no_symbol() {
    for example in EXAMPLES {
        let usual = example.session(PLAIN).resize(120, 36).text();
        for colour in [false, true] {
            let ascii = true;
            let screen = example
                .session(Theme {
                    colour,
                    ascii,
                    ..PLAIN
                })
                .resize(120, 36)
                .text();
            assert!(screen.is_ascii(), "{screen}");
            let unknown = screen.matches('?').count();
            assert_eq!(unknown, usual.matches('?').count(), "{screen}");
        }
    }
}

#[test]
fn korean_screens_have_no_english_but_names() {
    for example in EXAMPLES {
        let screen = example.session(KOREAN).resize(160, 50).text();
        assert_korean(&screen);
    }
}

#[test]
fn a_popup_over_hangul_keeps_its_border() {
    for cols in 80..84 {
        let mut session = Session::view("short-cut");
        session.driver.theme = KOREAN;
        session.press("End :").resize(cols, 9);
        let corner = session.find("╭ 원하는");
        for line in session.text().lines().skip(corner.y.into()).take(4) {
            let mut x = 0;
            let border = line.chars().find(|&c| {
                x += c.width().unwrap();
                x > corner.x.into()
            });
            assert!("╭│╰".contains(border.unwrap()), "{line}");
        }
    }
}
