//! What is special in the picture: walls that give way, and a layer for each number of them.

use super::rules::BreachRules;
use crate::grid::BitGrid;
use crate::messages::{Message, breach as words};
use crate::scene::{Emblem, Figure, Hue, LayerId, Lettering, Mark, Role, Shade, SpritePixel};
use crate::search::RawState;
use crate::search_run::{LayerKind, Layering, Painter};

/// A route's first breaks wear their numbers, and the rest this.
const LATER_BREAK: char = '+';
const MOST_NUMBERED: u64 = 9;

static BROKEN_WALL: Figure = Figure {
    name: words::BROKEN_WALL,
    glyph: '░',
    lettering: Lettering::Texture,
    stands_out: false,
    sprite: rubble,
};

/// It has lost its corners, where there is room to show that.
fn rubble(pixel: SpritePixel) -> Option<Shade> {
    let is_at_an_end = |place: usize| place == 0 || place + 1 == pixel.side;
    let is_chipped = pixel.side > 4 && is_at_an_end(pixel.row) && is_at_an_end(pixel.col);
    (!is_chipped).then_some(Shade::Rubble)
}

impl Painter for BreachRules {
    /// A wave can always break one more wall and flood back, which would hide all the others.
    const SHOWS_LOWEST_TAG: bool = true;

    fn layering(&self) -> Option<Layering> {
        (self.fort.breaks > 0).then_some(Layering {
            title: words::WALLS_BROKEN,
            name_of_all: words::ALL_LAYERS,
            kind: LayerKind::ByTag,
        })
    }

    fn drawn_walls(&self) -> &BitGrid {
        &self.fort.walls
    }

    fn entered_wall(&self) -> Role {
        Role::Figure(&BROKEN_WALL)
    }

    fn mark_of(&self, state: RawState) -> Option<Mark> {
        if !self.fort.walls.get(state.pos) || state.tag == 0 {
            return self.mark(state.pos);
        }
        let number = state.tag.min(MOST_NUMBERED as u32 + 1);
        Some(Mark::Item(Emblem {
            letter: char::from_digit(number, 10).unwrap_or(LATER_BREAK),
            hue: Hue::nth(number as u8 - 1),
        }))
    }

    fn kinds_of_own_marks(&self) -> usize {
        self.fort.breaks.min(MOST_NUMBERED + 1) as usize
    }

    fn layer_name(&self, layer: LayerId) -> Message {
        words::layer(layer)
    }

    fn find_layer(&self, flag_value: &str) -> Option<LayerId> {
        let layer = flag_value.parse().ok();
        layer.filter(|&layer| u64::from(layer) <= self.fort.breaks)
    }
}
