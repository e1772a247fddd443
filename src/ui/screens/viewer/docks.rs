//! Where panes go: in a dock beside the map's box, and in one below it. The map comes first.

use ratatui::layout::Rect;

use super::wishes::Wish;
use crate::grid::Size;
use crate::scene::Pane;
use crate::ui::geometry::{saturate, size_of};

/// A dock has as many columns of panes as can be this wide.
const COLUMN: u16 = 40;
const NARROWEST_DOCK: u16 = 30;
/// The room beyond this, for each column, is left to the map's box.
const WIDEST_COLUMN: u16 = 58;

/// One run's share of the screen. A dock that is not in use is empty.
#[derive(Clone, Copy, Debug)]
pub struct Docks {
    pub map: Rect,
    pub beside: Rect,
    pub below: Rect,
}

impl Docks {
    fn split(area: Rect, width_beside: u16, rows_below: u16) -> Self {
        let width = area.width - width_beside;
        let height = area.height - rows_below;
        Self {
            map: Rect {
                width,
                height,
                ..area
            },
            beside: Rect::new(area.x + width, area.y, width_beside, area.height),
            below: Rect::new(area.x, area.y + height, width, rows_below),
        }
    }

    pub fn none(area: Rect) -> Self {
        Self::split(area, 0, 0)
    }

    /// Docks in the room that a box of that size leaves over, as far as the panes can use it.
    pub fn around(map_box: Size, area: Rect, wishes: &[Wish]) -> Self {
        let spare_width = area.width.saturating_sub(saturate(map_box.cols));
        let spare_rows = area.height.saturating_sub(saturate(map_box.rows));
        let widest = Self::split(area, spare_width, spare_rows);
        let in_dock = |docks: Self, dock: Rect| {
            let mut panes = docks.fill(wishes);
            panes.retain(|(_, place)| dock.intersects(*place));
            panes
        };
        let at_the_top = in_dock(widest, widest.beside)
            .into_iter()
            .filter(|(_, place)| place.y == area.y);
        let width = spare_width.min(saturate(at_the_top.count()) * WIDEST_COLUMN);

        let narrowed = Self::split(area, width, spare_rows);
        let wanted = |(pane, place): (Pane, Rect)| {
            let wish = wishes.iter().find(|wish| wish.pane == pane)?;
            Some(place.y - narrowed.below.y + saturate(wish.wanted_rows(place.width.into())))
        };
        let wanted = in_dock(narrowed, narrowed.below)
            .into_iter()
            .filter_map(wanted)
            .max();
        // The dock may grow to twice what it wants, but leaves the map's box a ruler and a margin.
        let rows = |wanted: u16| {
            spare_rows
                .saturating_sub(3)
                .clamp(wanted, 2 * wanted)
                .min(spare_rows)
        };
        let rows = wanted.map_or(0, rows);
        Self::split(area, width, rows)
    }

    /// A dock of at least that size, whatever it costs the map.
    pub fn forced(least: Size, area: Rect) -> Self {
        let width = saturate(least.cols);
        if area.width >= 2 * width {
            Self::split(area, width, 0)
        } else {
            Self::split(area, 0, saturate(least.rows).min(area.height))
        }
    }

    /// The same, in another area of the same size.
    pub fn moved_to(self, area: Rect) -> Self {
        Self::split(area, self.beside.width, self.below.height)
    }

    /// Places as many of the panes as fit. Earlier ones have first pick.
    pub fn fill(&self, wishes: &[Wish]) -> Vec<(Pane, Rect)> {
        let mut beside = Columns::of(self.beside);
        let mut below = Columns::of(self.below);
        for wish in wishes {
            // With no dock beside the map, the one below must do for all the panes.
            let has_both = self.beside.width >= NARROWEST_DOCK;
            if has_both && below.is_empty() && wish.suits_a_strip(size_of(self.below)) {
                below.take_whole(wish);
            } else if !beside.add(wish) {
                below.add(wish);
            }
        }
        [beside.places(), below.places()].concat()
    }

    /// The same, for other wishes than the docks were made for. Those may leave the dock below
    /// empty, and then the last pane that fits it moves there.
    pub fn refill(&self, wishes: &[Wish]) -> Vec<(Pane, Rect)> {
        let placed = self.fill(wishes);
        let is_empty = placed
            .iter()
            .all(|(_, place)| !self.below.intersects(*place));
        let last = wishes
            .iter()
            .rposition(|wish| Columns::of(self.below).add(wish));
        let Some(last) = last.filter(|_| is_empty) else {
            return placed;
        };
        let mut others = wishes.to_vec();
        let moved = others.remove(last);
        let below = Rect::default();
        let mut placed = Self { below, ..*self }.fill(&others);
        placed.push((moved.pane, self.below));
        placed
    }
}

/// A dock that is being filled.
struct Columns<'a> {
    dock: Rect,
    /// The panes of each column, from the top, with their rows.
    columns: Vec<Vec<(&'a Wish, usize)>>,
}

impl<'a> Columns<'a> {
    fn of(dock: Rect) -> Self {
        let count = (dock.width / COLUMN).max(1);
        Self {
            dock,
            columns: vec![Vec::new(); count.into()],
        }
    }

    fn is_empty(&self) -> bool {
        self.columns.iter().all(Vec::is_empty)
    }

    fn take_whole(&mut self, wish: &'a Wish) {
        self.columns = vec![vec![(wish, self.dock.height.into())]];
    }

    fn spare_rows(&self, column: &[(&Wish, usize)]) -> usize {
        usize::from(self.dock.height) - column.iter().map(|&(_, rows)| rows).sum::<usize>()
    }

    /// Adds a pane to the first column that has the rows it wants, or else to the emptiest. Tells
    /// whether it fits there.
    fn add(&mut self, wish: &'a Wish) -> bool {
        let width = usize::from(self.dock.width) / self.columns.len();
        let spare = self
            .columns
            .iter()
            .map(|column| self.spare_rows(column))
            .enumerate();
        let usable = |&(_, spare): &(usize, usize)| spare.min(wish.wanted_rows(width));
        let (place, spare) = spare.rev().max_by_key(usable).unwrap_or_default();
        let fits = wish.least.cols <= width && wish.least.rows <= spare;
        if fits {
            let rows = wish.wanted_rows(width).max(wish.least.rows).min(spare);
            self.columns[place].push((wish, rows));
        }
        fits
    }

    /// The columns in use share the width, and a column's spare rows go to those that can use them.
    fn places(mut self) -> Vec<(Pane, Rect)> {
        self.columns.retain(|column| !column.is_empty());
        let dock = self.dock;
        let edge = |column: usize| {
            dock.x + saturate(usize::from(dock.width) * column / self.columns.len())
        };
        let mut places = Vec::new();
        for (place, column) in self.columns.iter().enumerate() {
            let takers = column
                .iter()
                .filter(|(wish, _)| wish.can_use_more_rows())
                .count();
            let share = self.spare_rows(column) / takers.max(1);
            let mut y = dock.y;
            for (row, &(wish, rows)) in column.iter().enumerate() {
                let height = if row + 1 == column.len() {
                    dock.bottom() - y
                } else {
                    saturate(rows + share * usize::from(wish.can_use_more_rows()))
                };
                places.push((
                    wish.pane,
                    Rect::new(edge(place), y, edge(place + 1) - edge(place), height),
                ));
                y += height;
            }
        }
        places
    }
}
