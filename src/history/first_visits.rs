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

    /// The value of some cell of the region, among those that are less than `end`.
    pub fn any_before(&self, end: u32, region: Region) -> Option<u32> {
        let size = region.size();
        // A block of half the region's side that holds its centre lies wholly inside it. That one
        // look settles every region but those on the rim of what has been reached.
        let shift = size.rows.min(size.cols).ilog2().saturating_sub(1);
        let row = (region.from.row + size.rows / 2) >> shift;
        let col = (region.from.col + size.cols / 2) >> shift;
        let central = self.block_before(end, shift, Pos::new(row, col));
        if central.is_some() || size.cells() == 1 {
            return central;
        }
        self.search(end, region, size.rows.max(size.cols).ilog2())
    }

    /// Goes down into the blocks that lie across the region's edge.
    fn search(&self, end: u32, region: Region, shift: u32) -> Option<u32> {
        region.blocks_touched(shift).positions().find_map(|block| {
            let value = self.block_before(end, shift, block)?;
            let overlap = region.within_block(block, shift);
            if overlap.size().cells() == 1 << (2 * shift) {
                return Some(value);
            }
            self.search(end, overlap, shift - 1)
        })
    }

    fn block_before(&self, end: u32, shift: u32, block: Pos) -> Option<u32> {
        restored(self.levels[shift as usize][block]).filter(|&value| value < end)
    }

    /// About what one takes for a map of that size.
    pub fn bytes_for(size: Size) -> usize {
        size.cells() * size_of::<u32>() * 4 / 3
    }

    pub fn bytes(&self) -> usize {
        self.bytes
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
