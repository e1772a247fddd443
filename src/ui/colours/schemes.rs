//! The two sets of colours.

use super::indexed::Colour;
use crate::scene::{CellView, Hue, Role, Shade, Tint};

/// A colour for each [`CellView::thin`], from a full block of cells to a nearly empty one.
type Ramp = [Colour; CellView::THINNEST as usize + 1];

const GROUND_LEVELS: usize = 6;

/// The colours that go with one hue.
#[derive(Debug, PartialEq, Eq)]
pub struct Family {
    /// For its key, its door, its leg of the route, and its name.
    pub strong: Colour,
    /// For its wave, from the newest cells to the oldest.
    pub wave: [Colour; Role::OLDEST as usize + 1],
}

const fn family(strong: Colour, wave: [Colour; 4]) -> Family {
    Family { strong, wave }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Colours {
    // Text.
    pub paper: Colour,
    pub text: Colour,
    pub strong: Colour,
    pub faint: Colour,
    pub border: Colour,
    pub accent: Colour,
    pub active: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub calm: Colour,
    pub alert: Colour,
    // What lies behind text that stands out.
    pub selected: Colour,
    pub answer: Colour,
    pub wrong_answer: Colour,

    // A map.
    /// It turns towards the wall's colour as more of a block is wall.
    pub floor: Ramp,
    /// For every second empty cell, so that they can be counted.
    pub other_square: Colour,
    pub wall: Colour,
    /// Where a route is no wider than a wall, walls keep out of its way.
    pub wall_by_a_route: Colour,
    pub base: Family,
    pub series: [Family; Hue::SERIES as usize],
    /// In a large cell it lies behind a dot, and leaves the contrast to a route.
    pub quiet: Colour,
    /// The dot, or the whole of a cell too small for one.
    pub quiet_dot: Colour,
    pub heat: [Colour; Role::HOTTEST as usize + 1],
    /// From the cheapest to the dearest: before a search has reached it, and after.
    pub ground: [[Colour; GROUND_LEVELS]; 2],
    pub frontier: Colour,
    pub reentered: Colour,
    pub popped: Colour,
    pub cut_off: Colour,
    pub missed: Colour,
    pub extra: Colour,
    pub missing: Colour,
    pub breakpoint: Colour,

    // The shades of a puzzle's own figures.
    pub cool: Ramp,
    pub bold: Ramp,
    pub warm: Ramp,
    /// For each [`Tint`].
    pub shadow: [Colour; 3],
    pub dull: Colour,
    pub rubble: Colour,
    pub shine: Colour,
    pub straw: Colour,
    pub fire: [Colour; Shade::WHITE_HOT as usize + 1],
}

pub static DARK: Colours = Colours {
    paper: 232,
    text: 252,
    strong: 231,
    faint: 246,
    border: 240,
    accent: 39,
    active: 220,
    good: 114,
    bad: 210,
    calm: 110,
    alert: 208,
    selected: 25,
    answer: 114,
    wrong_answer: 160,

    floor: [234, 236, 237, 238],
    other_square: 233,
    wall: 239,
    wall_by_a_route: 239,
    base: family(117, [45, 39, 33, 27]),
    series: [
        family(213, [183, 177, 134, 97]),
        family(120, [78, 72, 35, 29]),
        family(215, [216, 208, 166, 130]),
        family(123, [80, 43, 37, 30]),
        family(217, [210, 203, 167, 131]),
        family(191, [112, 106, 70, 64]),
        family(189, [147, 105, 99, 62]),
    ],
    quiet: 17,
    quiet_dot: 24,
    heat: [97, 68, 37, 78, 149],
    ground: [[234, 22, 58, 94, 130, 173], [19, 26, 32, 68, 110, 153]],
    frontier: 227,
    reentered: 224,
    popped: 231,
    cut_off: 16,
    missed: 196,
    extra: 205,
    missing: 125,
    breakpoint: 203,

    cool: [74; 4],
    bold: [153, 117, 74, 67],
    warm: [203, 210, 174, 139],
    shadow: [31, 74, 124],
    dull: 52,
    rubble: 95,
    shine: 231,
    straw: 180,
    fire: [52, 88, 166, 214, 230],
};

pub static LIGHT: Colours = Colours {
    paper: 231,
    text: 236,
    strong: 16,
    faint: 242,
    border: 248,
    accent: 26,
    active: 130,
    good: 28,
    bad: 160,
    calm: 25,
    alert: 130,
    selected: 25,
    answer: 114,
    wrong_answer: 160,

    floor: [255, 252, 248, 243],
    other_square: 254,
    wall: 237,
    wall_by_a_route: 248,
    base: family(26, [75, 39, 33, 32]),
    series: [
        family(127, [177, 141, 135, 134]),
        family(22, [71, 35, 34, 29]),
        family(130, [208, 173, 172, 166]),
        family(23, [73, 37, 36, 30]),
        family(125, [210, 174, 203, 167]),
        family(58, [142, 106, 136, 100]),
        family(56, [140, 105, 104, 99]),
    ],
    quiet: 189,
    quiet_dot: 110,
    heat: [134, 69, 37, 71, 142],
    ground: [[255, 194, 186, 180, 137, 94], [159, 117, 75, 33, 26, 19]],
    frontier: 160,
    reentered: 126,
    popped: 16,
    cut_off: 231,
    missed: 196,
    extra: 200,
    missing: 218,
    breakpoint: 196,

    cool: [32; 4],
    bold: [19, 25, 26, 32],
    warm: [160, 161, 132, 97],
    shadow: [25, 17, 88],
    dull: 223,
    rubble: 95,
    shine: 231,
    straw: 94,
    fire: [223, 216, 209, 202, 226],
};

impl Colours {
    /// The colour of a mark, a route or a name.
    pub fn strong(&self, hue: Hue) -> Colour {
        match hue {
            Hue::Plain => self.strong,
            Hue::Alert => self.alert,
            Hue::Base | Hue::Series(_) => self.family(hue).strong,
        }
    }

    pub fn family(&self, hue: Hue) -> &Family {
        match hue {
            Hue::Series(index) => &self.series[usize::from(index)],
            Hue::Plain | Hue::Base | Hue::Alert => &self.base,
        }
    }

    pub fn shade(&self, shade: Shade, thin: u8) -> Colour {
        let thin = usize::from(thin);
        match shade {
            Shade::Lit(Tint::Cool) => self.cool[thin],
            Shade::Lit(Tint::Bold) => self.bold[thin],
            Shade::Lit(Tint::Warm) => self.warm[thin],
            Shade::Shadow(tint) => self.shadow[tint as usize],
            Shade::Rubble => self.rubble,
            Shade::Dull => self.dull,
            Shade::Shine => self.shine,
            Shade::Straw => self.straw,
            Shade::Fire(heat) => self.fire[usize::from(heat)],
        }
    }
}
