//! How each role of a cell looks: a colour and a glyph, so that no state is told by hue alone.

use super::colours::{Colour, Colours, clearer_on};
use super::theme::Pen;
use crate::scene::{CellView, Difference, Guess, Hue, Lettering, Mark, Role, SpritePixel};

pub const WALL_GLYPH: char = '▒';
pub const DIFFERENCE_GLYPH: char = '≠';
pub const BREAKPOINT_GLYPH: char = '■';
const WAVE_GLYPHS: [char; Hue::SERIES as usize] = [':', '~', '^', ';', '/', '\\', '`'];
const HEAT_GLYPHS: [char; Role::HOTTEST as usize + 1] = ['-', ':', '~', 'o', 'O'];

#[derive(Clone, Copy, Debug)]
pub struct CellStyle {
    /// Its paper is the cell's colour.
    pub pen: Pen,
    pub glyph: char,
    /// Otherwise the glyph shows only where colour cannot tell the role.
    pub always_shows_glyph: bool,
}

impl CellStyle {
    /// The colour says it all.
    fn filled(pen: Pen, glyph: char) -> Self {
        Self {
            pen,
            glyph,
            always_shows_glyph: false,
        }
    }

    fn signed(pen: Pen, glyph: char) -> Self {
        Self {
            always_shows_glyph: true,
            ..Self::filled(pen, glyph)
        }
    }

    /// The look of a view's role, in a view of `side` pixels.
    pub fn of_role(view: &CellView, side: usize, colours: &Colours) -> Self {
        let on = Pen::on;
        match view.role {
            Role::Floor => Self::filled(on(colours.floor[usize::from(view.thin)]), ' '),
            Role::Wall => Self::filled(Pen::plain(colours.wall, colours.wall), WALL_GLYPH),
            Role::Reached { hue, age } => {
                let glyph = match hue {
                    Hue::Series(index) => WAVE_GLYPHS[usize::from(index)],
                    Hue::Plain | Hue::Base | Hue::Alert => '•',
                };
                Self::filled(on(colours.family(hue).wave[usize::from(age)]), glyph)
            }
            Role::Quiet if side == 1 => Self::filled(on(colours.quiet_dot), '·'),
            Role::Quiet => Self::signed(Pen::bold(colours.quiet_dot, colours.quiet), '·'),
            Role::Heat(level) => {
                let level = usize::from(level);
                Self::filled(on(colours.heat[level]), HEAT_GLYPHS[level])
            }
            Role::Ground { cost, is_reached } => {
                let paper =
                    colours.ground[usize::from(is_reached)][usize::from(ground_level(cost))];
                let glyph = if is_reached {
                    '•'
                } else {
                    char::from(b'0' + cost)
                };
                Self::filled(on(paper), glyph)
            }
            Role::Frontier => Self::filled(Pen::highlight(colours.frontier), '◆'),
            Role::Reentered => Self::signed(Pen::highlight(colours.reentered), '+'),
            Role::Popped => Self::signed(Pen::highlight(colours.popped), '◉'),
            Role::CutOff => Self::signed(Pen::plain(colours.faint, colours.cut_off), '×'),
            Role::Missed => Self::signed(Pen::highlight(colours.missed), '!'),
            Role::Guess(guess) => {
                let (paper, glyph) = match guess {
                    Guess::Marked => (colours.extra, '?'),
                    Guess::Hit => (colours.answer, '✓'),
                    Guess::Missed => (colours.alert, '!'),
                    Guess::Wrong => (colours.wrong_answer, '✗'),
                };
                Self::signed(Pen::highlight(paper), glyph)
            }
            Role::Figure(figure) => {
                let whole = (figure.sprite)(SpritePixel {
                    side: 1,
                    row: 0,
                    col: 0,
                    pose: view.pose,
                });
                let paper = whole.map_or(colours.floor[0], |shade| colours.shade(shade, view.thin));
                Self {
                    pen: if figure.stands_out {
                        Pen::highlight(paper)
                    } else {
                        Pen::plain(clearer_on(paper, [colours.bad, colours.text]), paper)
                    },
                    glyph: figure.glyph,
                    always_shows_glyph: figure.lettering == Lettering::Always,
                }
            }
        }
    }

    pub fn of_difference(difference: Difference, colours: &Colours) -> Self {
        let pen = match difference {
            Difference::Extra => Pen::highlight(colours.extra),
            Difference::Missing => Pen::on(colours.missing),
        };
        Self::signed(pen, DIFFERENCE_GLYPH)
    }
}

/// Ground that is free has a colour of its own, and so has a cost of 1. The rest go in pairs.
pub fn ground_level(cost: u8) -> u8 {
    cost.min(1) + cost / 2
}

pub fn mark_colour(mark: Mark, colours: &Colours) -> Colour {
    colours.strong(mark.hue())
}

pub fn mark_glyph(mark: Mark) -> char {
    match mark {
        Mark::Start => '@',
        Mark::Exit => '⌂',
        Mark::Item(emblem) | Mark::Gate(emblem) => emblem.letter,
    }
}
