//! Two cells in one character, one above the other.

use super::glyph::Glyph;
use crate::scene::{CellView, Mark, Role};
use crate::ui::cell_style::{
    CellStyle, DIFFERENCE_GLYPH, DIFFERENCE_PEN, mark_glyph, mark_pen, pixel_colour,
};
use crate::ui::theme::{PAPER, Pen, Theme};

const QUIET_INK: u8 = 243;

/// `lower` is `None` under the last row of a map with an odd number of them.
pub fn half_block(upper: &CellView, lower: Option<&CellView>, theme: Theme) -> Glyph {
    let main = lower.filter(|lower| rank(lower) > rank(upper));
    let main = main.unwrap_or(upper);
    if let Some(mark) = main.mark.filter(|_| !main.differs) {
        Glyph::new(mark_glyph(mark), theme.style(mark_pen(mark)))
    } else if theme.colour && !theme.ascii {
        let pen = Pen::plain(pixel_colour(upper), lower.map_or(PAPER, pixel_colour));
        let symbol = if pen.ink == pen.paper { ' ' } else { '▀' };
        Glyph::new(symbol, theme.style(pen))
    } else if main.differs {
        Glyph::new(DIFFERENCE_GLYPH, theme.style(DIFFERENCE_PEN))
    } else {
        let walls = [is_wall(upper), lower.is_some_and(is_wall)];
        one_glyph_for_both(main, walls, theme)
    }
}

/// Of two cells, the one with the higher rank is shown when only one can be.
fn rank(view: &CellView) -> impl Ord {
    let is_an_end = |mark| matches!(mark, Mark::Start | Mark::Exit);
    (
        view.differs,
        view.mark.map(is_an_end),
        view.role.prominence(),
    )
}

/// A block of cells that is mostly wall counts as one.
fn is_wall(view: &CellView) -> bool {
    view.role == Role::Wall || (view.role == Role::Floor && view.thin >= 2)
}

/// `walls` tells which of the upper and the lower cell are walls.
fn one_glyph_for_both(main: &CellView, walls: [bool; 2], theme: Theme) -> Glyph {
    let style = CellStyle::of(main.role);
    // The shape of the walls matters more than a cell that was reached long ago.
    let is_quiet = matches!(
        main.role,
        Role::Wall | Role::Floor | Role::Reached(Role::OLDEST)
    );
    let [both, upper, lower] = if theme.ascii {
        ['#', '"', '_']
    } else {
        ['█', '▀', '▄']
    };
    let symbol = match walls {
        [true, true] => both,
        [true, false] if is_quiet => upper,
        [false, true] if is_quiet => lower,
        _ => style.glyph,
    };
    let mut pen = style.pen;
    pen.is_bold = false;
    if is_quiet {
        pen.ink = QUIET_INK;
    }
    if !style.always_shows_glyph {
        pen.paper = pixel_colour(main);
    }
    Glyph::new(symbol, theme.style(pen))
}
