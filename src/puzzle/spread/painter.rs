//! What is special in the picture: a colour for each source, and the cells that never ripen.

use super::rules::SpreadRules;
use crate::grid::Pos;
use crate::messages::spread as words;
use crate::scene::{Figure, Hue, Lettering, Mark, Role, Shade, Tint};
use crate::search::Tag;
use crate::search_run::Painter;

/// After this many sources the colours begin again.
pub const COLOURS: Tag = Hue::SERIES as Tag + 1;

static NEVER_RIPENS: Figure = Figure {
    name: words::NEVER_RIPENS,
    glyph: '×',
    lettering: Lettering::Always,
    stands_out: true,
    sprite: |_| Some(Shade::Lit(Tint::Warm)),
};

impl Painter for SpreadRules {
    fn mark(&self, pos: Pos) -> Option<Mark> {
        self.tray.ripe.get(pos).then_some(Mark::Start)
    }

    fn hue(&self, source: Tag) -> Hue {
        match source % COLOURS {
            0 => Hue::Base,
            later => Hue::nth(later as u8 - 1),
        }
    }

    fn unreached(&self, pos: Option<Pos>, _distance: Option<u32>) -> Role {
        match pos {
            Some(pos) if !self.tray.ripe.get(pos) => Role::Figure(&NEVER_RIPENS),
            _ => Role::Floor,
        }
    }
}
