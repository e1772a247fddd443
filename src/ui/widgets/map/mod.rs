//! Draws cell views: as large cells with glyphs and numbers, or two to a character.
//!
//! This is the hot path of a frame, so it writes to the buffer directly, and allocates nothing for
//! a cell.

mod cursor;
mod glyph;
mod half_block;
mod large_cell;
mod sample;
mod view;

pub use glyph::Glyph;
pub use sample::CellSample;
pub use view::MapView;
