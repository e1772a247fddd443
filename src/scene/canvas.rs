//! The part of a map that is on show, as spots for a run to fill in.

use super::Spot;
use crate::grid::{Grid, Pos, Region};

/// Each spot stands for a square block of cells, so painting costs what the screen shows.
#[derive(Clone, Debug)]
pub struct Canvas {
    region: Region,
    block: usize,
    /// Whether spots will be drawn large enough to hold a label.
    pub labelled: bool,
    spots: Grid<Spot>,
}

impl Canvas {
    /// `region` lies inside the map; `block` is the number of cells along a spot's side.
    pub fn new(region: Region, block: usize, labelled: bool) -> Self {
        Self {
            region,
            block,
            labelled,
            spots: Grid::filled(region.size().in_blocks(block), Spot::default()),
        }
    }

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn block(&self) -> usize {
        self.block
    }

    pub fn spots(&self) -> &Grid<Spot> {
        &self.spots
    }

    /// The spot that shows `pos`, if any does.
    pub fn spot_at(&mut self, pos: Pos) -> Option<&mut Spot> {
        if !self.region.contains(pos) {
            return None;
        }
        // 32-bit division is the faster, and this runs for every state of a frontier.
        let shrink = |offset: usize| (offset as u32 / self.block as u32) as usize;
        let spot = Pos::new(
            shrink(pos.row - self.region.from.row),
            shrink(pos.col - self.region.from.col),
        );
        Some(&mut self.spots[spot])
    }

    /// Calls `paint` for every spot, with the cells that it stands for.
    pub fn for_each(&mut self, mut paint: impl FnMut(Region, &mut Spot)) {
        let Self { region, block, .. } = *self;
        for (at, spot) in self.spots.size().positions().zip(self.spots.cells_mut()) {
            paint(region.block(at, block), spot);
        }
    }
}
