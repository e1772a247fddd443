//! How each role of a cell looks: a colour and a glyph, so that no state is told by hue alone.

use super::theme::{BLACK, Pen, WHITE, hue_colour};
use crate::scene::{CellView, Mark, Role, Shade};

/// For a cell in which the two runs of a comparison differ.
pub const DIFFERENCE_PEN: Pen = Pen::highlight(WHITE, 162);
pub const DIFFERENCE_GLYPH: char = '≠';

#[derive(Clone, Copy, Debug)]
pub struct CellStyle {
    pub pen: Pen,
    pub glyph: char,
    /// Otherwise the glyph shows only where there is no colour.
    pub always_shows_glyph: bool,
}

impl CellStyle {
    /// The colour says it all.
    const fn filled(pen: Pen, glyph: char) -> Self {
        Self {
            pen,
            glyph,
            always_shows_glyph: false,
        }
    }

    const fn signed(pen: Pen, glyph: char) -> Self {
        Self {
            pen,
            glyph,
            always_shows_glyph: true,
        }
    }

    pub fn of(role: Role) -> Self {
        match role {
            Role::Floor => Self::filled(Pen::plain(245, 234), ' '),
            Role::Wall => Self::filled(Pen::plain(240, 240), '▒'),
            Role::Reached(age) => WAKE[usize::from(age)],
            Role::Heat(level) => HEAT[usize::from(level)],
            Role::Frontier => Self::filled(Pen::highlight(BLACK, 220), '◆'),
            Role::Reentered => Self::signed(Pen::highlight(BLACK, 203), '+'),
            Role::Popped => Self::signed(Pen::highlight(BLACK, WHITE), '▸'),
            Role::Route => Self::filled(Pen::highlight(194, 22), '*'),
            Role::Retraced => Self::filled(Pen::highlight(223, 94), '='),
            Role::CutOff => Self::signed(Pen::plain(241, 232), '×'),
            Role::Missed => Self::signed(Pen::highlight(WHITE, 196), '!'),
            Role::Custom { glyph, shade } => match shade {
                Shade::Cool => Self::signed(Pen::plain(73, 235), glyph),
                Shade::Pale => Self::signed(Pen::plain(152, 235), glyph),
                Shade::Dull => Self::signed(Pen::plain(174, 52), glyph),
                Shade::Warm => Self::signed(Pen::plain(210, 52), glyph),
                Shade::Fire => Self::filled(Pen::plain(BLACK, 202), glyph),
                Shade::Flash => Self::signed(Pen::highlight(88, 220), glyph),
            },
        }
    }
}

/// Reached cells, from the newest to the oldest.
const WAKE: [CellStyle; Role::OLDEST as usize + 1] = [
    CellStyle::filled(Pen::plain(BLACK, 44), '•'),
    CellStyle::filled(Pen::plain(BLACK, 38), '•'),
    CellStyle::filled(Pen::plain(195, 32), '·'),
    CellStyle::filled(Pen::plain(153, 26), '·'),
    CellStyle::filled(Pen::plain(153, 25), '·'),
    CellStyle::filled(Pen::plain(110, 17), '·'),
];

/// From the coldest to the hottest.
const HEAT: [CellStyle; Role::HOTTEST as usize + 1] = [
    CellStyle::filled(Pen::plain(182, 53), '_'),
    CellStyle::filled(Pen::plain(183, 54), '·'),
    CellStyle::filled(Pen::plain(189, 61), ':'),
    CellStyle::filled(Pen::plain(195, 31), '='),
    CellStyle::filled(Pen::plain(BLACK, 36), 'o'),
    CellStyle::filled(Pen::plain(BLACK, 77), 'O'),
];

/// The one colour of a cell that is too small for a glyph.
pub fn pixel_colour(view: &CellView) -> u8 {
    if view.differs {
        return DIFFERENCE_PEN.paper;
    }
    if let Some(mark) = view.mark {
        return mark_pen(mark).paper;
    }
    // A ramp fades as less and less of a block of cells has the role.
    let ramp = match view.role {
        Role::Floor => [235, 236, 237, 238],
        Role::Reached(Role::OLDEST) => [19, 18, 17, 60],
        Role::Route => [47; 4],
        Role::Retraced => [214; 4],
        Role::Custom { shade, .. } => match shade {
            Shade::Cool => [23; 4],
            Shade::Pale => [152, 109, 66, 240],
            Shade::Dull => [52; 4],
            Shade::Warm => [203, 167, 131, 95],
            Shade::Fire => [202, 166, 130, 137],
            Shade::Flash => [220, 214, 208, 208],
        },
        role => return CellStyle::of(role).pen.paper,
    };
    ramp[usize::from(view.thin)]
}

pub fn mark_pen(mark: Mark) -> Pen {
    let paper = match mark {
        Mark::Start | Mark::Exit => WHITE,
        Mark::Item(emblem) | Mark::Gate(emblem) => hue_colour(emblem.hue),
    };
    Pen::highlight(BLACK, paper)
}

pub fn mark_glyph(mark: Mark) -> char {
    match mark {
        Mark::Start => '@',
        Mark::Exit => '⌂',
        Mark::Item(emblem) | Mark::Gate(emblem) => emblem.letter,
    }
}
