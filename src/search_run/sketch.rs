//! A coarse grid of a layer's earliest entry in each block of cells: enough for a small map, and
//! of a fixed size however large the map is.

use std::ops::Range;

use crate::grid::{Grid, Pos, Region, Size};
use crate::history::{Entries, EntryId};

const NEVER: EntryId = EntryId::MAX;
/// The most blocks along a side.
const SIDE: usize = 32;

#[derive(Clone)]
pub struct Sketch {
    earliest: Grid<EntryId>,
    /// A block's side is `1 << shift` cells.
    shift: u32,
}

impl Sketch {
    pub fn new(map: Size) -> Self {
        let block = Self::block_for(map);
        Self {
            earliest: Grid::filled(map.in_blocks(block), NEVER),
            shift: block.ilog2(),
        }
    }

    /// The side of a block, in cells.
    pub fn block_for(map: Size) -> usize {
        map.rows.max(map.cols).div_ceil(SIDE).next_power_of_two()
    }

    pub fn add(&mut self, entries: &Entries, run: Range<EntryId>) {
        for entry in run {
            let pos = entries.pos(entry);
            let block = &mut self.earliest[Pos::new(pos.row >> self.shift, pos.col >> self.shift)];
            *block = entry.min(*block);
        }
    }

    /// The region is made of whole blocks.
    pub fn earliest(&self, region: Region) -> Option<EntryId> {
        let blocks = region.blocks_touched(self.shift).positions();
        let earliest = blocks.map(|block| self.earliest[block]).min();
        earliest.filter(|&entry| entry != NEVER)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.earliest.cells())
    }
}
