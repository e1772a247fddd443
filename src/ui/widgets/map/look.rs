//! What the ground of a view shows, of all that the view holds.

use super::glyph::Glyph;
use super::samples::Samples;
use crate::scene::{CellView, Role, Sign};
use crate::ui::cell_style::{CellStyle, ground_level};
use crate::ui::theme::Theme;

#[derive(Clone, Copy)]
pub struct Look {
    pub style: CellStyle,
    pub sign: Sign,
    /// As in a sample.
    place: u8,
}

impl Look {
    /// A difference covers the role, unless the search is at work there.
    pub fn of(view: &CellView, side: usize, theme: Theme) -> Self {
        let colours = theme.colours();
        if let Some(difference) = view.difference.filter(|_| !view.role.is_active()) {
            return Self {
                style: CellStyle::of_difference(difference, colours),
                sign: Sign::Difference(difference),
                place: 0,
            };
        }
        let (sign, place) = match view.role {
            Role::Floor if view.thin > 0 => {
                (Sign::Role(Role::Wall), CellView::THINNEST + 1 - view.thin)
            }
            Role::Reached { hue, age } => (Sign::Wave(hue), Role::OLDEST - age),
            Role::Heat(level) => (Sign::Heat, level),
            Role::Ground { cost, is_reached } => (Sign::Ground { is_reached }, ground_level(cost)),
            Role::Figure(figure) if figure.stands_out => (Sign::Role(view.role), view.thin),
            role => (Sign::Role(role), 0),
        };
        Self {
            style: CellStyle::of_role(view, side, colours),
            sign,
            place,
        }
    }

    /// Notes that its colour has been drawn, with `symbol` on it.
    pub fn note(self, symbol: char, theme: Theme, samples: &mut Samples) {
        // Without colour, only the levels of a heat map and of bare ground look different.
        let has_levels = matches!(self.sign, Sign::Heat | Sign::Ground { is_reached: false });
        let place = if theme.colour || has_levels {
            self.place
        } else {
            0
        };
        if theme.colour || symbol != ' ' {
            samples.note(self.sign, place, || {
                Glyph::new(symbol, theme.pen_style(self.style.pen))
            });
        }
    }
}
