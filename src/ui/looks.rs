//! How each role looks: a colour, and a glyph, so that no state is told by hue alone.

use super::theme::{BLACK, WHITE, hue_colour};
use crate::scene::{CellView, Mark, Role, Shade};

pub const DIFFERENCE: u8 = 162;
pub const DIFFERENCE_GLYPH: char = '≠';

#[derive(Clone, Copy)]
pub struct Look {
    pub paper: u8,
    pub ink: u8,
    /// Shown even in colour.
    pub glyph: Option<char>,
    /// Shown when there is no colour.
    pub plain_glyph: char,
    pub stands_out: bool,
}

pub fn look(role: Role) -> Look {
    let quiet = |paper, ink, plain_glyph| Look {
        paper,
        ink,
        glyph: None,
        plain_glyph,
        stands_out: false,
    };
    let bright = |paper, ink, plain_glyph| Look {
        stands_out: true,
        ..quiet(paper, ink, plain_glyph)
    };
    let signed = |look: Look| Look {
        glyph: Some(look.plain_glyph),
        ..look
    };
    match role {
        Role::Floor => quiet(234, 245, ' '),
        Role::Wall => quiet(240, 240, '▒'),
        Role::Reached(age) => {
            let (paper, ink) = [
                (44, BLACK),
                (38, BLACK),
                (32, 195),
                (26, 153),
                (25, 153),
                (17, 110),
            ][usize::from(age)];
            quiet(paper, ink, if age < 2 { '•' } else { '·' })
        }
        Role::Heat(level) => {
            let (paper, ink, glyph) = [
                (53, 182, '_'),
                (54, 183, '·'),
                (61, 189, ':'),
                (31, 195, '='),
                (36, BLACK, 'o'),
                (77, BLACK, 'O'),
            ][usize::from(level)];
            quiet(paper, ink, glyph)
        }
        Role::Frontier => bright(220, BLACK, '◆'),
        Role::Reentered => signed(bright(203, BLACK, '+')),
        Role::Popped => signed(bright(WHITE, BLACK, '▸')),
        Role::Route => bright(22, 194, '*'),
        Role::Retraced => bright(94, 223, '='),
        Role::CutOff => signed(quiet(232, 241, '×')),
        Role::Missed => signed(bright(196, WHITE, '!')),
        Role::Custom { glyph, shade } => match shade {
            Shade::Cool => signed(quiet(235, 73, glyph)),
            Shade::Pale => signed(quiet(235, 152, glyph)),
            Shade::Dull => signed(quiet(52, 174, glyph)),
            Shade::Warm => signed(quiet(52, 210, glyph)),
            Shade::Fire => quiet(202, BLACK, glyph),
            Shade::Flash => signed(bright(220, 88, glyph)),
        },
    }
}

/// The colour of a spot too small for a glyph.
pub fn pixel(view: &CellView) -> u8 {
    let ramp = match (view.mark, view.role) {
        _ if view.differs => return DIFFERENCE,
        (Some(mark), _) => return mark_colour(mark),
        (_, Role::Floor) => [235, 236, 237, 238],
        (_, Role::Reached(Role::OLDEST)) => [19, 18, 17, 60],
        (_, Role::Route) => [47; 4],
        (_, Role::Retraced) => [214; 4],
        (
            _,
            Role::Custom {
                shade: Shade::Cool, ..
            },
        ) => [23; 4],
        (
            _,
            Role::Custom {
                shade: Shade::Pale, ..
            },
        ) => [152, 109, 66, 240],
        (
            _,
            Role::Custom {
                shade: Shade::Warm, ..
            },
        ) => [203, 167, 131, 95],
        (
            _,
            Role::Custom {
                shade: Shade::Flash,
                ..
            },
        ) => [220, 214, 208, 208],
        (
            _,
            Role::Custom {
                shade: Shade::Fire, ..
            },
        ) => [202, 166, 130, 137],
        (_, role) => return look(role).paper,
    };
    ramp[usize::from(view.thin)]
}

pub fn mark_colour(mark: Mark) -> u8 {
    match mark {
        Mark::Start | Mark::Exit => WHITE,
        Mark::Item(emblem) | Mark::Gate(emblem) => hue_colour(emblem.hue),
    }
}

pub fn mark_glyph(mark: Mark) -> char {
    match mark {
        Mark::Start => '@',
        Mark::Exit => '⌂',
        Mark::Item(emblem) | Mark::Gate(emblem) => emblem.letter,
    }
}
