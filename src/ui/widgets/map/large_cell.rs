//! A cell of two columns or more: a background, a row of symbols, and its numbers if they fit.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::glyph::Glyph;
use crate::grid::Direction;
use crate::messages::ui as words;
use crate::scene::{CellView, Label, Mark, Role, Shade};
use crate::ui::cell_style::{CellStyle, DIFFERENCE_GLYPH, DIFFERENCE_PEN, mark_glyph, mark_pen};
use crate::ui::geometry::saturate;
use crate::ui::theme::{Pen, Theme, hue_colour};

/// The order in which the arrows of a route stand in a cell.
const ARROWS: [Direction; 4] = [
    Direction::Left,
    Direction::Down,
    Direction::Up,
    Direction::Right,
];

/// Empty cells are shaded like a chessboard, so that they can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Dark,
    Light,
}

/// Draws one cell after another, and reuses its two buffers for them all.
pub struct LargeCellPainter {
    theme: Theme,
    exit_word: String,
    symbols: Vec<Glyph>,
    /// One line, or two.
    numbers: String,
}

impl LargeCellPainter {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            exit_word: words::EXIT_IN_A_CELL.into(),
            symbols: Vec::new(),
            numbers: String::new(),
        }
    }

    pub fn paint(&mut self, view: &CellView, square: Square, area: Rect, buf: &mut Buffer) {
        let cell = cell_style(view, square);
        let style = self.theme.style(cell.pen);
        let is_texture = !self.theme.colour && fills_its_cell(view.role);
        let background = if is_texture { cell.glyph } else { ' ' };
        Glyph::new(background, style).fill(area, buf);
        if area.is_empty() || (is_texture && !view.differs) {
            return;
        }

        self.choose_symbols(view, cell, area.width.into());
        self.numbers.clear();
        if let Some(label) = view.label {
            self.place_label(label, view, cell, area);
        }
        let number_rows = self.numbers.lines().count();
        let needs_glyph = !self.theme.colour && (number_rows == 0 || cell.pen.stands_out);
        if needs_glyph && self.symbols.is_empty() && number_rows < usize::from(area.height) {
            self.symbols.push(Glyph::new(cell.glyph, style));
        }
        self.write_centred(number_rows, style, area, buf);
    }

    /// The sign of a difference, the mark or the role's glyph, and the arrows of the route.
    fn choose_symbols(&mut self, view: &CellView, cell: CellStyle, width: usize) {
        let style = self.theme.style(cell.pen);
        self.symbols.clear();
        if let Some(mark) = view.mark {
            self.push_mark(mark, view, width);
        } else if cell.always_shows_glyph {
            self.symbols.push(Glyph::new(cell.glyph, style));
        }
        if view.differs {
            self.symbols.retain(|glyph| glyph.symbol != ' ');
            self.symbols.insert(0, Glyph::new(DIFFERENCE_GLYPH, style));
        }
        for direction in ARROWS {
            if let Some(hue) = view.leaves[direction as usize] {
                let pen = Pen {
                    ink: hue_colour(hue),
                    is_bold: true,
                    ..cell.pen
                };
                let arrow = Glyph::new(direction.arrow(), self.theme.style(pen));
                self.symbols.push(arrow);
            }
        }
        self.symbols.truncate(width);
    }

    fn push_mark(&mut self, mark: Mark, view: &CellView, width: usize) {
        let style = self.theme.style(mark_pen(mark));
        let glyph = |symbol| Glyph::new(symbol, style);
        if mark == Mark::Exit && width >= self.exit_word.width() {
            self.symbols.extend(self.exit_word.chars().map(glyph));
        } else if width >= 6 {
            self.symbols.extend([' ', mark_glyph(mark), ' '].map(glyph));
        } else if view.leaves == [None; 4] {
            self.symbols.extend([mark_glyph(mark), ' '].map(glyph));
        } else {
            self.symbols.push(glyph(mark_glyph(mark)));
        }
    }

    fn place_label(&mut self, label: Label, view: &CellView, cell: CellStyle, area: Rect) {
        let width = usize::from(area.width);
        // A single digit goes beside the role's own glyph.
        if let Label::Number(number) = label
            && let Some(digit) = char::from_digit(number, 10)
            && cell.always_shows_glyph
            && view.mark.is_none()
            && self.symbols.len() < width
        {
            let style = self.theme.style(cell.pen);
            if self.symbols.len() + 2 < width {
                self.symbols.push(Glyph::new(' ', style));
            }
            self.symbols.push(Glyph::new(digit, style));
            return;
        }
        // Numbers side by side need a gap between them, but a frontier stands apart by its colour.
        let gap = usize::from(view.role != Role::Frontier);
        let space = LabelSpace {
            rows: usize::from(area.height) - usize::from(!self.symbols.is_empty()),
            columns: width - gap,
            cell_width: width,
        };
        space.write(label, &mut self.numbers);
    }

    fn write_centred(&self, number_rows: usize, style: Style, area: Rect, buf: &mut Buffer) {
        let rows = usize::from(!self.symbols.is_empty()) + number_rows;
        let mut y = area.y + area.height.saturating_sub(saturate(rows)) / 2;
        if !self.symbols.is_empty() {
            write_row(self.symbols.iter().copied(), y, area, buf);
            y += 1;
        }
        for (line, y) in self.numbers.lines().zip(y..) {
            let glyphs = line.chars().map(|symbol| Glyph::new(symbol, style));
            write_row(glyphs, y, area, buf);
        }
    }
}

fn write_row(glyphs: impl Iterator<Item = Glyph> + Clone, y: u16, area: Rect, buf: &mut Buffer) {
    let columns = |glyph: Glyph| saturate(glyph.symbol.width().unwrap_or(0));
    let width: u16 = glyphs.clone().map(columns).sum();
    let mut x = area.x + area.width.saturating_sub(width) / 2;
    for glyph in glyphs {
        if x + columns(glyph) <= area.right() {
            glyph.put((x, y), buf);
        }
        x += columns(glyph);
    }
}

fn cell_style(view: &CellView, square: Square) -> CellStyle {
    let mut style = CellStyle::of(view.role);
    let is_light = square == Square::Light;
    match (view.role, view.mark) {
        _ if view.differs => style.pen = DIFFERENCE_PEN,
        (Role::Floor, Some(mark @ (Mark::Gate(_) | Mark::Exit))) => style.pen = mark_pen(mark),
        (Role::Floor, _) => style.pen.paper += u8::from(is_light),
        (
            Role::Custom {
                shade: Shade::Cool | Shade::Pale,
                ..
            },
            _,
        ) => {
            style.pen.paper -= u8::from(!is_light);
        }
        _ => {}
    }
    style
}

/// Without colour, such a role repeats its glyph all over the cell.
fn fills_its_cell(role: Role) -> bool {
    match role {
        Role::Custom { shade, .. } => shade == Shade::Fire,
        role => role == Role::Wall,
    }
}

/// What a cell has left for its label.
struct LabelSpace {
    rows: usize,
    columns: usize,
    cell_width: usize,
}

impl LabelSpace {
    /// Writes the clearest form of the label that fits, or nothing.
    fn write(&self, label: Label, text: &mut String) {
        match label {
            Label::Number(Label::PLENTY)
            | Label::LeftRight(Label::PLENTY, _)
            | Label::LeftRight(_, Label::PLENTY) => {}
            Label::Number(number) => {
                self.try_write(format_args!("{number}"), self.columns, text);
            }
            Label::LeftRight(left, right) => {
                // With only one blank between them, the arrows of two cells would meet.
                let spaced = self.cell_width.saturating_sub(2);
                let _fits = self.try_write(format_args!("←{left} {right}→"), spaced, text)
                    || self.try_write(format_args!("←{left}\n→{right}"), self.columns, text)
                    || self.try_write(format_args!("{left}·{right}"), self.columns, text);
            }
        }
    }

    /// Leaves `text` empty if the form does not fit.
    fn try_write(&self, form: std::fmt::Arguments<'_>, columns: usize, text: &mut String) -> bool {
        let fits = text.write_fmt(form).is_ok()
            && text.lines().count() <= self.rows
            && text.lines().all(|line| line.width() <= columns);
        if !fits {
            text.clear();
        }
        fits
    }
}
