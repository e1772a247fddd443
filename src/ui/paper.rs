//! What is done before and after the widgets draw, on a terminal and in an export alike.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::ascii;
use super::theme::{Ink, Theme};
use super::widgets::reset_covered_cells;

/// Fills `area` with the theme's paper, lets `draw` work on it, and makes the result fit to send.
pub fn on_paper(area: Rect, buf: &mut Buffer, theme: Theme, draw: impl FnOnce(&mut Buffer)) {
    buf.set_style(area, theme.style(Ink::Text));
    draw(buf);
    reset_covered_cells(buf);
    if theme.ascii {
        ascii::flatten(buf);
    }
}
