//! The part of a map that is on show, as cell views for a run to fill in.

use super::cell_view::CellView;
use crate::grid::{Grid, Pos, Region};

/// Whether views will be drawn large enough to hold a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Shown,
    Hidden,
}

/// Each view stands for a square block of cells, so painting costs what the screen shows.
#[derive(Clone, Debug)]
pub struct CellGrid {
    region: Region,
    block: usize,
    labels: Labels,
    views: Grid<CellView>,
}

impl CellGrid {
    /// `region` lies inside the map; `block` is the number of cells along a view's side.
    pub fn new(region: Region, block: usize, labels: Labels) -> Self {
        Self {
            region,
            block,
            labels,
            views: Grid::filled(region.size().in_blocks(block), CellView::default()),
        }
    }

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn block(&self) -> usize {
        self.block
    }

    pub fn shows_labels(&self) -> bool {
        self.labels == Labels::Shown
    }

    pub fn views(&self) -> &Grid<CellView> {
        &self.views
    }

    /// The view that shows `pos`, if any does.
    pub fn view_at(&mut self, pos: Pos) -> Option<&mut CellView> {
        if !self.region.contains(pos) {
            return None;
        }
        // 32-bit division is the faster, and this runs for every state of a frontier.
        let shrink = |offset: usize| (offset as u32 / self.block as u32) as usize;
        let view = Pos::new(
            shrink(pos.row - self.region.from.row),
            shrink(pos.col - self.region.from.col),
        );
        Some(&mut self.views[view])
    }

    /// Calls `paint` for every view, with the cells that it stands for.
    pub fn for_each(&mut self, mut paint: impl FnMut(Region, &mut CellView)) {
        let Self { region, block, .. } = *self;
        for (at, view) in self.views.size().positions().zip(self.views.cells_mut()) {
            paint(region.block(at, block), view);
        }
    }
}
