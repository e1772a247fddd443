//! The pop that takes each entry, where they come in any order.

use super::ids::{EntryId, PopId};
use crate::storage::{BLOCK, LongList, PackedList};

pub const NEVER: PopId = PopId::MAX;
/// Single entries, blocks of them, and two sizes of blocks of blocks.
pub const LEVELS: usize = 4;

/// The pops of that many entries in a row.
enum Block {
    /// Some of them are still to come.
    Open(Box<[PopId; BLOCK]>),
    /// All have come, and lie from this place on in the packed list.
    Packed(u32),
}

#[derive(Default)]
pub struct PopTimes {
    blocks: LongList<Block>,
    open_blocks: usize,
    packed: PackedList,
    /// For each block, the pop that left nothing waiting in it; and the same for ever larger ones.
    /// With these a look at a deep stack skips all that has come and gone.
    emptied: [Vec<PopId>; LEVELS - 1],
}

impl PopTimes {
    pub fn set(&mut self, entry: EntryId, pop: PopId) {
        let number = entry as usize / BLOCK;
        while self.blocks.len() <= number {
            self.blocks.push(Block::Open(Box::new([NEVER; BLOCK])));
            self.open_blocks += 1;
        }
        let Block::Open(pops) = &mut self.blocks[number] else {
            return;
        };
        pops[entry as usize % BLOCK] = pop;
        if pops.contains(&NEVER) {
            return;
        }
        let first = self.packed.len();
        pops.iter().for_each(|&pop| self.packed.push(pop));
        self.blocks[number] = Block::Packed(first);
        self.open_blocks -= 1;
        self.note_emptied(number, pop);
    }

    /// At level 0 the entry's own pop, and above that the one which empties the block round it.
    pub fn emptied_at(&self, level: usize, entry: EntryId) -> PopId {
        let place = entry as usize / BLOCK.pow(level as u32);
        if level > 0 {
            return self.emptied[level - 1].get(place).copied().unwrap_or(NEVER);
        }
        match self.blocks.get(place / BLOCK) {
            Some(Block::Open(pops)) => pops[place % BLOCK],
            Some(Block::Packed(first)) => self.packed.get(first + (place % BLOCK) as u32),
            None => NEVER,
        }
    }

    pub fn bytes(&self) -> usize {
        self.blocks.len() * (size_of::<Block>() + size_of::<PopId>())
            + self.open_blocks * size_of::<[PopId; BLOCK]>()
            + self.packed.bytes()
    }

    fn note_emptied(&mut self, mut place: usize, pop: PopId) {
        for level in &mut self.emptied {
            let around = place / BLOCK * BLOCK..(place / BLOCK + 1) * BLOCK;
            if level.len() < around.end {
                level.resize(around.end, NEVER);
            }
            level[place] = pop;
            if level[around].contains(&NEVER) {
                break;
            }
            place /= BLOCK;
        }
    }
}
