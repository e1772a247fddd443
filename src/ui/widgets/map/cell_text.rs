//! What is written in a large cell: a row of symbols, and its numbers.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::glyph::Glyph;
use super::look::Look;
use super::samples::Samples;
use crate::messages::ui as words;
use crate::scene::{CellGrid, CellView, Label, Lettering, Mark, Role, Sign};
use crate::ui::cell_style::{BREAKPOINT_GLYPH, DIFFERENCE_GLYPH, mark_colour, mark_glyph};
use crate::ui::colours::Colour;
use crate::ui::geometry::saturate;
use crate::ui::theme::{Ink, Pen, Theme};

/// Writes in one cell after another, and reuses its two buffers for them all.
pub struct CellWriter<'a> {
    side: usize,
    theme: Theme,
    samples: &'a mut Samples,
    /// Numbers show in every cell or in none, so that a cell without one has none.
    shows_numbers: bool,
    exit_word: String,
    symbols: Vec<Glyph>,
    /// One line, or two.
    numbers: String,
}

impl<'a> CellWriter<'a> {
    pub fn new(cells: &CellGrid, theme: Theme, samples: &'a mut Samples) -> Self {
        let side = cells.side();
        let mut labels = cells.views().cells().iter().filter_map(|view| view.label);
        Self {
            side,
            theme,
            samples,
            shows_numbers: labels.all(|label| fits(label, side)),
            exit_word: theme.text(words::EXIT_IN_A_CELL),
            symbols: Vec::new(),
            numbers: String::new(),
        }
    }

    /// `area` holds the cell's whole rows.
    pub fn write(&mut self, view: &CellView, area: Rect, buf: &mut Buffer) {
        let look = Look::of(view, self.side, self.theme);
        self.numbers.clear();
        if let Some(label) = view.label.filter(|_| self.shows_numbers) {
            write_label(label, &mut self.numbers);
        }
        self.choose_symbols(view, look);

        let rows = usize::from(area.height);
        let mut number_rows = self.numbers.lines().count();
        let has_symbols = !self.symbols.is_empty();
        let shares_a_row = has_symbols && number_rows >= rows;
        // One glyph can stand in the gap before a number, but a mark needs the row.
        let is_in_the_gap = shares_a_row && view.mark.is_none() && self.symbols.len() == 1;
        if shares_a_row && !is_in_the_gap {
            number_rows = 0;
        }
        let symbol_rows = usize::from(has_symbols && !is_in_the_gap);
        let top = area.y + saturate(rows.saturating_sub(symbol_rows + number_rows) / 2);
        let gap = u16::from(is_in_the_gap);

        let style = self.number_style(view, look);
        let first_number_row = top + saturate(symbol_rows);
        for (line, y) in self
            .numbers
            .lines()
            .take(number_rows)
            .zip(first_number_row..)
        {
            let x = area.x + (area.width.saturating_sub(saturate(line.len())).div_ceil(2)).max(gap);
            write_row(
                line.chars().map(|symbol| Glyph::new(symbol, style)),
                x,
                y,
                area,
                buf,
            );
            let sample = || Glyph::new(' ', self.theme.style(Ink::Text));
            self.samples.note(Sign::Numbers, 0, sample);
        }
        let width: usize = self.symbols.iter().map(|glyph| columns(*glyph)).sum();
        let indent = if is_in_the_gap {
            0
        } else {
            self.side.saturating_sub(width) / 2
        };
        write_row(
            self.symbols.iter().copied(),
            area.x + saturate(indent),
            top,
            area,
            buf,
        );
    }

    /// On a route, numbers sit like beads on its line.
    fn number_style(&self, view: &CellView, look: Look) -> Style {
        self.theme.pen_style(match view.route {
            Some(hue) if !view.role.is_active() => Pen::highlight(self.theme.colours().strong(hue)),
            _ => look.style.pen,
        })
    }

    fn choose_symbols(&mut self, view: &CellView, look: Look) {
        let theme = self.theme;
        let colours = theme.colours();
        let style = theme.pen_style(look.style.pen);
        self.symbols.clear();
        if view.has_breakpoint {
            let glyph = Glyph::new(
                BREAKPOINT_GLYPH,
                theme.pen_style(Pen::highlight(colours.breakpoint)),
            );
            self.samples.note(Sign::Breakpoint, 0, || glyph);
            self.symbols.push(glyph);
        }
        if let Some(difference) = view.difference.filter(|_| view.role.is_active()) {
            let glyph = Glyph::new(DIFFERENCE_GLYPH, style);
            self.samples.note(Sign::Difference(difference), 1, || glyph);
            self.symbols.push(glyph);
        }
        if self.needs_glyph(view, look) {
            look.note(look.style.glyph, theme, self.samples);
            self.symbols.push(Glyph::new(look.style.glyph, style));
        }
        if let Some(mark) = view.mark {
            // The search's colour is the news, and the letter still says what lies there.
            let paper = if view.role.is_active() {
                look.style.pen.paper
            } else {
                mark_colour(mark, colours)
            };
            self.symbols.truncate(self.side - 1);
            self.push_mark(mark, paper);
        }
    }

    fn needs_glyph(&self, view: &CellView, look: Look) -> bool {
        if !view.is_news() && (view.mark.is_some() || view.route.is_some()) {
            return false;
        }
        match view.role {
            _ if look.style.always_shows_glyph => true,
            Role::Floor | Role::Wall => false,
            Role::Ground {
                is_reached: false, ..
            } if !self.numbers.is_empty() => false,
            Role::Figure(figure) if figure.lettering == Lettering::Texture => false,
            _ => !self.theme.has_pixels(),
        }
    }

    fn push_mark(&mut self, mark: Mark, paper: Colour) {
        let theme = self.theme;
        let room = self.side - self.symbols.len();
        let letter = mark_glyph(mark);
        let style = theme.pen_style(Pen::highlight(paper));
        let glyph = |symbol| Glyph::new(symbol, style);
        match mark {
            Mark::Exit if room >= self.exit_word.width() => {
                self.symbols.extend(self.exit_word.chars().map(glyph));
                // The word explains itself.
                return;
            }
            Mark::Gate(_) if room >= 3 => self.symbols.extend(['[', letter, ']'].map(glyph)),
            _ if room >= 3 => self.symbols.extend([' ', letter, ' '].map(glyph)),
            _ => self
                .symbols
                .extend([letter, ' '].map(glyph).into_iter().take(room)),
        }
        note_mark(mark, theme, self.samples);
    }
}

pub fn note_mark(mark: Mark, theme: Theme, samples: &mut Samples) {
    let letter = mark_glyph(mark);
    let style = theme.pen_style(Pen::highlight(mark_colour(mark, theme.colours())));
    samples.note(Sign::of_mark(mark), letter as u8, || {
        Glyph::new(letter, style)
    });
}

/// A label must leave one column free, or the numbers of two cells would run together.
fn fits(label: Label, side: usize) -> bool {
    let digits = |number: u64| number.checked_ilog10().unwrap_or(0) as usize + 1;
    match label {
        Label::Number(number) => digits(number) < side,
        Label::Toll(_) => side >= 3,
        Label::Pair(pair) => side >= 4 && pair.iter().all(|&(_, number)| 1 + digits(number) < side),
    }
}

fn write_label(label: Label, text: &mut String) {
    // Writing to a string cannot fail.
    let _ = match label {
        Label::Number(number) => write!(text, "{number}"),
        Label::Toll(cost) => write!(text, "+{cost}"),
        Label::Pair([(first, a), (second, b)]) => write!(text, "{first}{a}\n{second}{b}"),
    };
}

fn columns(glyph: Glyph) -> usize {
    glyph.symbol.width().unwrap_or(0)
}

fn write_row(
    glyphs: impl Iterator<Item = Glyph>,
    mut x: u16,
    y: u16,
    area: Rect,
    buf: &mut Buffer,
) {
    for glyph in glyphs {
        let next = x + saturate(columns(glyph));
        if next <= area.right() && y < area.bottom() {
            glyph.put((x, y), buf);
        }
        x = next;
    }
}
