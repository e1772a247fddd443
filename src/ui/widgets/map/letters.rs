//! The letters of marks on a zoomed-out map, where one character holds two views.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cell_text::note_mark;
use super::glyph::Glyph;
use super::look::Look;
use super::samples::Samples;
use crate::app::MapWindow;
use crate::grid::{Grid, Pos};
use crate::scene::{CellGrid, CellView, Mark, Role};
use crate::ui::cell_style::{mark_colour, mark_glyph};
use crate::ui::colours::clearer_on;
use crate::ui::geometry::position_in;
use crate::ui::theme::{Pen, Theme};

/// Where a letter may go, in rows and columns from its own character, the nearest first.
const NEARBY: [(isize, isize); 11] = [
    (0, 0),
    (0, 1),
    (0, -1),
    (1, 0),
    (-1, 0),
    (0, 2),
    (0, -2),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];

/// A letter whose character is taken may move to the nearest free one, so that no mark vanishes.
pub fn write_letters(
    cells: &CellGrid,
    window: MapWindow,
    may_move: bool,
    theme: Theme,
    samples: &mut Samples,
    area: Rect,
    buf: &mut Buffer,
) {
    let views = cells.views();
    let size = window.characters();
    let mut letters: Grid<Option<Mark>> = Grid::filled(size, None);
    let mut displaced = Vec::new();
    for at in views.size().positions() {
        if let Some(mark) = views[at].mark {
            let character = Pos::new(at.row / 2, at.col);
            if *letters[character].get_or_insert(mark) != mark {
                displaced.push((character, mark));
            }
        }
    }
    let crowded = cells.crowded_marks.iter();
    displaced
        .extend(crowded.filter_map(|&(pos, mark)| Some((window.characters_of(pos)?.from, mark))));
    displaced.retain(|_| may_move);
    for (own, mark) in displaced {
        let nearby = NEARBY.iter().filter_map(|&(down, right)| {
            let at = Pos::new(
                own.row.checked_add_signed(down)?,
                own.col.checked_add_signed(right)?,
            );
            size.contains(at).then_some(at)
        });
        let mut free = nearby.filter(|&at| letters[at].is_none_or(|other| other == mark));
        if let Some(at) = free.next() {
            letters[at] = Some(mark);
        }
    }

    for at in size.positions() {
        let place = position_in(area, at);
        if let Some(mark) = letters[at].filter(|_| area.contains(place)) {
            let covered = [0, 1].map(|half| views.get(Pos::new(2 * at.row + half, at.col)));
            let pen = pen_over(mark, covered, theme);
            Glyph::new(mark_glyph(mark), theme.pen_style(pen)).put(place, buf);
            note_mark(mark, theme, samples);
        }
    }
}

/// A letter keeps the colour of what it must not hide: the frontier, a difference or a wall.
fn pen_over(mark: Mark, covered: [Option<&CellView>; 2], theme: Theme) -> Pen {
    let colours = theme.colours();
    let mut covered = covered.into_iter().flatten();
    let mut news = covered.clone().filter(|view| view.is_news());
    if let Some(view) = news.next() {
        return Look::of(view, 1, theme).style.pen;
    }
    let colour = mark_colour(mark, colours);
    let is_on_the_route = covered.clone().any(|view| view.route.is_some());
    if !is_on_the_route && covered.any(|view| view.role == Role::Wall) {
        let pale = colours.family(mark.hue()).wave[0];
        return Pen::bold(clearer_on(colours.wall, [colour, pale]), colours.wall);
    }
    Pen {
        // Without colour, a reversed letter is one that the frontier is on.
        stands_out: false,
        ..Pen::highlight(colour)
    }
}
