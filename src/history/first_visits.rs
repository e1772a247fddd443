//! The first thing to happen in each cell, and in each block of cells.

use crate::grid::{Grid, Pos, Region, Size};

/// A pyramid of grids, each half as fine as the one before, holding the least value in each
/// block. Values must arrive in rising order, so a block is written once.
#[derive(Default)]
pub struct FirstVisits {
    /// Values are stored inverted. Zero then means "never", and the system hands out zeroed
    /// pages only as they are touched: a huge map opens at once.
    levels: Vec<Grid<u32>>,
    bytes: usize,
}

impl FirstVisits {
    pub fn new(size: Size) -> Self {
        let depth = size.rows.max(size.cols).ilog2();
        let levels: Vec<Grid<u32>> = (0..=depth)
            .map(|shift| Grid::filled(size.in_blocks(1 << shift), 0))
            .collect();
        let bytes = levels.iter().map(|level| size_of_val(level.cells())).sum();
        Self { levels, bytes }
    }

    /// Only a cell's first value counts.
    pub fn insert(&mut self, pos: Pos, value: u32) {
        for (shift, level) in self.levels.iter_mut().enumerate() {
            let slot = &mut level[Pos::new(pos.row >> shift, pos.col >> shift)];
            if *slot != 0 {
                return;
            }
            *slot = !value;
        }
    }

    /// Whether the cell at that place in reading order has a value.
    pub fn has(&self, cell: usize) -> bool {
        self.levels[0].cells()[cell] != 0
    }

    pub fn at(&self, pos: Pos) -> Option<u32> {
        restored(self.levels[0][pos])
    }

    /// The least value in the region, rounded to blocks of at most the region's size.
    pub fn within(&self, region: Region) -> Option<u32> {
        let size = region.size();
        let shift = size.rows.max(size.cols).ilog2();
        let level = &self.levels[shift as usize];
        let Region { from, to } = region.in_blocks(shift);
        let mut most = 0;
        for row in from.row..to.row {
            for col in from.col..to.col {
                most = most.max(level[Pos::new(row, col)]);
            }
        }
        restored(most)
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

fn restored(stored: u32) -> Option<u32> {
    (stored != 0).then_some(!stored)
}
