//! The cursor on a map: brackets round its cell, or a cross on a cell too small for them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::glyph::Glyph;
use crate::app::Zoom;
use crate::ui::geometry::saturate;
use crate::ui::theme::{BLACK, Pen, Theme, WHITE};

/// `corner` is the cell's top left character. Nothing is drawn outside `clip`.
pub fn draw_cursor(corner: Position, zoom: Zoom, theme: Theme, clip: Rect, buf: &mut Buffer) {
    let style = theme.style(Pen::highlight(BLACK, WHITE));
    let Position { x: left, y: top } = corner;
    let mut bracket = |x: u16, y: u16, symbol: char, over_text: Style| {
        let at = Position::new(x, y);
        // A bracket never hides what the cell says.
        match buf.cell_mut(at).filter(|_| clip.contains(at)) {
            Some(cell) if cell.symbol() == " " => Glyph::new(symbol, style).put(at, buf),
            Some(cell) => _ = cell.set_style(over_text),
            None => {}
        }
    };
    match zoom {
        Zoom::Small(_) if clip.contains(corner) => Glyph::new('+', style).put(corner, buf),
        Zoom::Small(_) => {}
        Zoom::Large(1) => {
            let underlined = style.add_modifier(Modifier::UNDERLINED);
            bracket(left, top, '[', underlined);
            bracket(left + 1, top, ']', underlined);
        }
        Zoom::Large(tall) => {
            let right = left + saturate(2 * tall - 1);
            let bottom = top + saturate(tall - 1);
            bracket(left, top, '┌', style);
            bracket(right, top, '┐', style);
            bracket(left, bottom, '└', style);
            bracket(right, bottom, '┘', style);
        }
    }
}
