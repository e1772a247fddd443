//! The first thing to happen in each cell, and in each block of cells.

use crate::grid::{Pos, Region, Size};
use crate::storage::{SparseGrid, TILE_SHIFT};

/// A value for each cell, under a pyramid of grids that hold the least value in each block. Values
/// must arrive in rising order, so a block is written once.
///
/// They are stored inverted, so that zero means "never".
pub struct FirstVisits {
    cells: SparseGrid<u32>,
    /// The blocks of the first are the tiles of `cells`, and each is half as fine as the one before.
    /// Smaller blocks are quick to work out from their cells.
    blocks: Vec<SparseGrid<u32>>,
}

impl FirstVisits {
    pub fn new(size: Size) -> Self {
        let coarsest = size.rows.max(size.cols).ilog2();
        let level = |shift: u32| SparseGrid::new(size.in_blocks(1 << shift));
        Self {
            cells: level(0),
            blocks: (TILE_SHIFT..=coarsest).map(level).collect(),
        }
    }

    /// Only a cell's first value counts.
    #[inline(always)]
    pub fn insert(&mut self, pos: Pos, value: u32) {
        if !self.cells.has_tile(pos) {
            self.insert_in_blocks(pos, value);
        }
        let cell = self.cells.get_mut(pos);
        *cell = (*cell).max(!value);
    }

    #[cold]
    fn insert_in_blocks(&mut self, pos: Pos, value: u32) {
        for (shift, level) in (TILE_SHIFT..).zip(&mut self.blocks) {
            let block = level.get_mut(Pos::new(pos.row >> shift, pos.col >> shift));
            if *block != 0 {
                return;
            }
            *block = !value;
        }
    }

    pub fn at(&self, pos: Pos) -> Option<u32> {
        restored(self.cells.get(pos))
    }

    /// The value of some cell of the region, among those that are less than `end`.
    pub fn any_before(&self, end: u32, region: Region) -> Option<u32> {
        let size = region.size();
        if size.cells() == 1 {
            return self.at(region.from).filter(|&value| value < end);
        }
        // A block of half the region's side that holds its centre lies wholly inside it. That one
        // look settles every region but those on the rim of what has been reached.
        let shift = size.rows.min(size.cols).ilog2().saturating_sub(1);
        let row = (region.from.row + size.rows / 2) >> shift;
        let col = (region.from.col + size.cols / 2) >> shift;
        let centre = region.within_block(Pos::new(row, col), shift);
        let central = self.search(end, centre, shift);
        central.or_else(|| self.search(end, region, size.rows.max(size.cols).ilog2()))
    }

    /// Goes down into the blocks that lie across the region's edge, and at last into their cells.
    fn search(&self, end: u32, region: Region, shift: u32) -> Option<u32> {
        let before_end = |stored| restored(stored).filter(|&value| value < end);
        let shift = shift.max(TILE_SHIFT);
        region.blocks_touched(shift).positions().find_map(|block| {
            let overlap = region.within_block(block, shift);
            let is_whole = overlap.size().cells() == 1 << (2 * shift);
            if shift == TILE_SHIFT && !is_whole {
                let cells = self.cells.rows_in(overlap).flatten();
                return before_end(cells.fold(0, |greatest, &cell| cell.max(greatest)));
            }
            let value = before_end(self.blocks[(shift - TILE_SHIFT) as usize].get(block))?;
            if is_whole {
                return Some(value);
            }
            self.search(end, overlap, shift - 1)
        })
    }

    pub fn bytes(&self) -> usize {
        self.cells.bytes() + self.blocks.iter().map(SparseGrid::bytes).sum::<usize>()
    }
}

fn restored(stored: u32) -> Option<u32> {
    (stored != 0).then_some(!stored)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_region_is_never_credited_with_a_cell_outside_it() {
        let mut random = Random::new(0);
        let size = Size::new(45, 70);
        let mut cells: Vec<Pos> = size.positions().collect();
        random.shuffle(&mut cells);
        let mut visits = FirstVisits::new(size);
        for (value, &pos) in (0..).zip(&cells) {
            visits.insert(pos, value);
        }
        let whole = Region::of(size);
        for (side, end) in (1..30).flat_map(|side| [1, 9, 200, 3000].map(|end| (side, end))) {
            for block in size.in_blocks(side).positions() {
                let region = whole.block(block, side);
                let expected = region.positions().any(|pos| visits.at(pos) < Some(end));
                let found = visits.any_before(end, region);
                assert_eq!(found.is_some(), expected, "{region:?} before {end}");
                let is_inside = |value: u32| value < end && region.contains(cells[value as usize]);
                assert!(found.is_none_or(is_inside), "{region:?} before {end}");
            }
        }
    }
}
