//! The part of a map that is on show, as cell views for a run to fill in.

use super::cell_view::{CellView, Hue, Mark};
use crate::grid::{Grid, Pos, Region};

/// While a run plays, each step that is worth it is drawn as this many frames.
pub const FRAMES: u8 = 8;

/// One move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteMove {
    pub from: Pos,
    pub to: Pos,
    /// Counted from 0. A leg never crosses itself.
    pub leg: usize,
    pub hue: Hue,
}

/// Each view stands for a square block of cells, so painting costs what the screen shows.
#[derive(Clone, Debug)]
pub struct CellGrid {
    region: Region,
    block: usize,
    side: usize,
    views: Grid<CellView>,
    /// The moves of the route that touch the region, last first, if views are large enough for
    /// a line to be drawn through them.
    pub route: Vec<RouteMove>,
    /// Marks that found another in their view, each with its cell.
    pub crowded_marks: Vec<(Pos, Mark)>,
    /// While the run plays, which of the step's [`FRAMES`] this is.
    pub frame: Option<u8>,
}

impl CellGrid {
    /// `region` lies inside the map. A view is `block` cells wide, and is drawn `side` columns wide.
    pub fn new(region: Region, block: usize, side: usize) -> Self {
        Self {
            region,
            block,
            side,
            views: Grid::filled(region.size().in_blocks(block), CellView::default()),
            route: Vec::new(),
            crowded_marks: Vec::new(),
            frame: None,
        }
    }

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn block(&self) -> usize {
        self.block
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether a view has room for a number of two digits, and a gap beside it.
    pub fn shows_labels(&self) -> bool {
        self.side >= 3
    }

    pub fn views(&self) -> &Grid<CellView> {
        &self.views
    }

    /// The view that shows `pos`, if any does.
    pub fn view_at(&mut self, pos: Pos) -> Option<&mut CellView> {
        if !self.region.contains(pos) {
            return None;
        }
        let place = self.place_of(pos);
        Some(&mut self.views[place])
    }

    /// The views that show any of those cells.
    pub fn views_over(&self, cells: Region) -> impl Iterator<Item = &CellView> {
        let places = self.region.overlap(cells).map(|Region { from, to }| {
            let last = self.place_of(Pos::new(to.row - 1, to.col - 1));
            Region::of_cell(self.place_of(from)).including(last)
        });
        places
            .into_iter()
            .flat_map(Region::positions)
            .map(|place| &self.views[place])
    }

    /// The place among the views of a cell that is on show.
    fn place_of(&self, pos: Pos) -> Pos {
        // 32-bit division is the faster, and this runs for every state of a frontier.
        let shrink = |offset: usize| (offset as u32 / self.block as u32) as usize;
        Pos::new(
            shrink(pos.row - self.region.from.row),
            shrink(pos.col - self.region.from.col),
        )
    }

    pub fn add_mark(&mut self, pos: Pos, mark: Mark) {
        let Some(view) = self.view_at(pos) else {
            return;
        };
        if *view.mark.get_or_insert(mark) != mark {
            self.crowded_marks.push((pos, mark));
        }
    }

    /// Calls `paint` for every view, with the cells that it stands for.
    pub fn for_each(&mut self, mut paint: impl FnMut(Region, &mut CellView)) {
        let Self { region, block, .. } = *self;
        for (at, view) in self.views.size().positions().zip(self.views.cells_mut()) {
            paint(region.block(at, block), view);
        }
    }
}
