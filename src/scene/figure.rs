//! How a puzzle draws a thing of its own, in shades that the theme turns into colours.

use std::hash::{Hash, Hasher};

use crate::messages::Message;

/// The colours that a puzzle may draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Lit(Tint),
    /// The side of a thing that is turned from the light.
    Shadow(Tint),
    Dull,
    /// A wall that has given way.
    Rubble,
    Shine,
    Straw,
    /// From 0, an ember, to [`Shade::WHITE_HOT`].
    Fire(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Cool,
    /// The one that stands out most.
    Bold,
    Warm,
}

impl Shade {
    pub const WHITE_HOT: u8 = 4;
}

/// One pixel of a cell. A pixel is a column wide and half a row tall.
#[derive(Clone, Copy, Debug)]
pub struct SpritePixel {
    /// The pixels along the cell's side. At 1, the pixel is the whole figure.
    pub side: usize,
    pub row: usize,
    pub col: usize,
    /// That of the cell's view.
    pub pose: u8,
}

impl SpritePixel {
    /// How far its centre lies below, and to the right of, the cell's; measured in cells.
    pub fn offset(self) -> (f32, f32) {
        let along = |place: usize| (place as f32 + 0.5) / self.side as f32 - 0.5;
        (along(self.row), along(self.col))
    }
}

/// Where a figure's glyph shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// In the middle of the cell, on top of the sprite.
    Always,
    /// In the middle of the cell, where the sprite cannot be drawn.
    StandIn,
    /// All over the cell, where the sprite cannot be drawn.
    Texture,
}

#[derive(Debug)]
pub struct Figure {
    /// Its words in the legend.
    pub name: Message,
    /// It tells this figure from the puzzle's others, with or without colour.
    pub glyph: char,
    pub lettering: Lettering,
    /// Whether it is what the puzzle asks about, and so must be seen before all else.
    pub stands_out: bool,
    /// `None` lets the floor show.
    pub sprite: fn(SpritePixel) -> Option<Shade>,
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.glyph == other.glyph
    }
}

impl Eq for Figure {}

impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.glyph.hash(state);
    }
}
