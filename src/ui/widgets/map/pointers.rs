//! What points at a cell: the cursor's brackets, and arrowheads at a cell that a sentence names.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::glyph::Glyph;
use crate::ui::theme::{Pen, Theme};

/// The four corners of a box from its first character to its last, each with its symbol. In a
/// small box some of them are one.
pub fn brackets(first: Position, last: Position) -> impl Iterator<Item = (Position, char)> {
    let symbols = if first.x == last.x {
        ['+'; 4]
    } else if first.y == last.y {
        ['[', ']', '[', ']']
    } else {
        ['┌', '┐', '└', '┘']
    };
    let top_right = Position::new(last.x, first.y);
    let bottom_left = Position::new(first.x, last.y);
    [first, top_right, bottom_left, last]
        .into_iter()
        .zip(symbols)
}

/// `cell` holds the cell's characters. Nothing is drawn outside `clip`.
pub fn draw_cursor(cell: Rect, theme: Theme, clip: Rect, buf: &mut Buffer) {
    let style = theme.pen_style(Pen::highlight(theme.colours().strong));
    let last = Position::new(cell.right() - 1, cell.bottom() - 1);
    for (at, symbol) in brackets(cell.as_position(), last) {
        match buf.cell_mut(at).filter(|_| clip.contains(at)) {
            // A bracket never hides what the cell says.
            Some(under)
                if under
                    .symbol()
                    .starts_with(|c: char| c.is_alphanumeric() || "@⌂◆≠?!✓✗".contains(c)) =>
            {
                under.set_style(style.add_modifier(Modifier::UNDERLINED));
            }
            Some(_) => Glyph::new(symbol, style).put(at, buf),
            None => {}
        }
    }
}

/// Arrowheads go only where they hide nothing: on either side, or failing that above and below.
pub fn point_at(cell: Rect, theme: Theme, clip: Rect, buf: &mut Buffer) {
    let row = i32::from(cell.y + (cell.height - 1) / 2);
    let column = i32::from(cell.x + (cell.width - 1) / 2);
    let [left, top, right, bottom] = [cell.x, cell.y, cell.right(), cell.bottom()].map(i32::from);
    let mut put = |x: i32, y: i32, symbol: char| {
        let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) else {
            return false;
        };
        let at = Position::new(x, y);
        let Some(under) = buf.cell_mut(at).filter(|_| clip.contains(at)) else {
            return false;
        };
        if !matches!(under.symbol(), " " | "·" | "▒" | "░") {
            return false;
        }
        let paper = match under.bg {
            Color::Indexed(paper) => paper,
            _ => theme.colours().paper,
        };
        let pen = Pen {
            is_bold: true,
            ..Pen::on(paper)
        };
        Glyph::new(symbol, theme.pen_style(pen)).put(at, buf);
        true
    };
    let has_margins = cell.width >= 5;
    let on_the_left = (has_margins && put(left, row, '▸')) || put(left - 1, row, '▸');
    let on_the_right = (has_margins && put(right - 1, row, '◂')) || put(right, row, '◂');
    if !on_the_left && !on_the_right {
        put(column, top - 1, '▾');
        put(column, bottom, '▴');
    }
}
