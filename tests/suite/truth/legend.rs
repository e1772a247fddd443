//! The legend and the map, as they are read off the screen, have the same colours and glyphs.

use std::collections::{BTreeSet, HashSet};

use gridscope::internal::Theme;
use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::{cases, generated, some_steps};
use crate::session::Session;

/// The characters inside the map's box, and those of the legend under it.
fn map_and_legend(session: &mut Session) -> [Vec<Cell>; 2] {
    let buffer = session.buffer();
    let rows: Vec<_> = buffer.content.chunks(buffer.area.width.into()).collect();
    let bottom = rows.iter().rposition(|row| row[0].symbol() == "╰").unwrap();
    let inside = rows[2..bottom]
        .iter()
        .flat_map(|row| &row[1..row.len() - 1]);
    // The legend has one row or two, and unlike the narration no full stop.
    let legend = rows[bottom + 1..bottom + 3]
        .iter()
        .filter(|row| row.iter().all(|cell| cell.symbol() != "."));
    [
        inside.cloned().collect(),
        legend.copied().flatten().cloned().collect(),
    ]
}

/// The side panes are hidden, and the screen is so tall that the captions stay under the map.
fn alone_on_screen(mut session: Session, theme: Theme) -> Session {
    session.driver.theme = theme;
    session.resize(130, 80).finish_work().press("s");
    session
}

fn colours(cells: &[Cell]) -> HashSet<Color> {
    let inks = cells.iter().filter(|cell| "▀━".contains(cell.symbol()));
    let papers = cells.iter().map(|cell| cell.bg);
    papers.chain(inks.map(|cell| cell.fg)).collect()
}

/// The colours that the legend lacks, and those that it has too many.
fn colours_amiss(session: &mut Session) -> [usize; 2] {
    let [map, mut legend] = map_and_legend(session);
    let mut drawn = colours(&map);
    // The floor is a chequerboard, of which the legend shows one square.
    let palette = Theme::COLOUR.colours();
    if drawn.remove(&Color::Indexed(palette.other_square)) {
        drawn.insert(Color::Indexed(palette.floor[0]));
    }
    let lacking = drawn.difference(&colours(&legend)).count();
    // A landmark is known by its letter, which takes the colour of a frontier that lies on it.
    legend.retain(|cell| " ━".contains(cell.symbol()));
    [lacking, colours(&legend).difference(&drawn).count()]
}

#[test]
fn a_searchs_legend_has_every_colour_of_its_map_and_no_other() {
    for case in cases().into_iter().filter(|case| case.puzzle != "bombs") {
        let mut session = alone_on_screen(case.alone(), Theme::COLOUR);
        for step in some_steps(case.run().progress().end(), 3) {
            let amiss = colours_amiss(session.go_to(step));
            assert_eq!(amiss, [0, 0], "{case:?}\n{}", session.text());
        }
    }
}

#[test]
fn so_has_that_of_a_map_that_is_zoomed_out() {
    for puzzle in ["keys", "budget", "bombs"] {
        let text = generated(&format!("{puzzle} --size 200x200 --seed 1"));
        let mut session = alone_on_screen(Session::view(&text), Theme::COLOUR);
        for keys in [
            "Right",
            "Right",
            "Right",
            "Right Right",
            ": 9 0 Enter",
            "End",
        ] {
            let amiss = colours_amiss(session.press(keys));
            assert_eq!(amiss, [0, 0], "{puzzle}\n{}", session.text());
        }
    }
}

/// Of a line's many shapes the legend shows one. A door's brackets and the arrows at a named
/// cell need no words.
fn glyphs(text: &str) -> BTreeSet<char> {
    let symbols = text
        .chars()
        .filter(|symbol| !symbol.is_alphanumeric() && !" []▸◂▴▾".contains(*symbol));
    symbols
        .map(|symbol| {
            if "│╭╮╯╰├┤┬┴┼".contains(symbol) {
                '─'
            } else {
                symbol
            }
        })
        .collect()
}

#[test]
fn without_colour_the_legend_has_every_glyph_of_the_map_and_no_other() {
    for case in cases() {
        let mut session = alone_on_screen(case.alone(), Theme::PLAIN);
        for step in some_steps(case.run().progress().end().min(999), 3) {
            let [map, legend] = map_and_legend(session.go_to(step))
                .map(|cells| cells.iter().map(Cell::symbol).collect::<String>());
            let samples = legend
                .split("  ")
                .filter_map(|entry| entry.split_whitespace().next());
            let samples: String = samples
                .filter(|&word| !["numbers:", "L,"].contains(&word))
                .collect();
            // The sign before a cost is explained with the numbers.
            let samples = samples
                + if legend.contains("+N") && map.contains('+') {
                    "+"
                } else {
                    ""
                };
            assert_eq!(
                glyphs(&map),
                glyphs(&samples),
                "{case:?}\n{}",
                session.text()
            );
        }
    }
}

#[test]
fn numbers_are_promised_just_where_cells_hold_them() {
    let large = Session::view(&generated("budget --size 300x300 --seed 1"));
    let searches = cases().into_iter().filter(|case| case.puzzle != "bombs");
    let mut promises = 0;
    for session in searches.map(|case| case.alone()).chain([large]) {
        let mut session = alone_on_screen(session, Theme::COLOUR);
        session.go_to(3).press("F");
        for _ in 0..7 {
            let [map, _] = map_and_legend(&mut session);
            // A ruler's numbers stand on the bare paper.
            let is_number = |cell: &Cell| {
                cell.symbol().parse::<u8>().is_ok()
                    && cell.bg != Color::Indexed(Theme::COLOUR.colours().paper)
            };
            let screen = session.text();
            let is_promised = screen.contains("numbers:") || screen.contains("L, R:");
            assert_eq!(is_promised, map.iter().any(is_number), "{screen}");
            promises += usize::from(is_promised);
            session.press("z");
        }
    }
    assert!(promises > 100);
}
