//! One styled character.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: char,
    pub style: Style,
}

impl Glyph {
    pub fn new(symbol: char, style: Style) -> Self {
        Self { symbol, style }
    }

    /// Does nothing outside the buffer, where indexing would panic.
    pub fn put(self, at: impl Into<Position>, buf: &mut Buffer) {
        if let Some(cell) = buf.cell_mut(at) {
            cell.set_char(self.symbol).set_style(self.style);
        }
    }
}
