//! Draws cell views. A map is made of square pixels, two to a character, and text goes on top.
//!
//! `view` puts the stages together. `pixels` paints the ground, or `glyph_ground` does where there is
//! no colour or no half block. Then come `cell_text` or `letters`, and last the `pointers`. Each
//! stage notes what it draws in [`Samples`], of which the legend is made.

mod cell_text;
mod glyph;
mod glyph_ground;
mod letters;
mod look;
mod pixels;
mod pointers;
mod route_line;
mod rulers;
mod samples;
mod swatch;
mod view;

pub use glyph::Glyph;
pub use pointers::brackets;
pub use rulers::Rulers;
pub use samples::{Sample, Samples};
pub use swatch::Swatch;
pub use view::MapView;
