//! The order in which entries are popped, and which of them still wait at any moment.
//!
//! A queue pops in the order pushed, and for that a count says all. Lists are kept only from the
//! first pop that breaks that order.

use std::ops::Range;

use super::entries::EntryId;

/// A pop's place in the order popped.
pub type PopId = u32;

const NEVER: PopId = PopId::MAX;
/// A block holds `1 << BLOCK_BITS` entries, or blocks of the level below.
const BLOCK_BITS: usize = 5;
const BLOCK: usize = 1 << BLOCK_BITS;
const LEVELS: usize = 4;

#[derive(Default)]
pub struct Pops {
    count: PopId,
    /// The entry of each pop; empty while they come in the order pushed.
    entries: Vec<EntryId>,
    /// At level 0, each entry's pop. Above that, for each block, the pop that left nothing waiting
    /// in it. With these a look at a deep stack skips all that has come and gone.
    popped_at: [Vec<PopId>; LEVELS],
}

impl Pops {
    pub fn len(&self) -> PopId {
        self.count
    }

    pub fn is_in_push_order(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn push(&mut self, entry: EntryId) {
        if self.is_in_push_order() {
            if entry == self.count {
                self.count += 1;
                return;
            }
            for earlier in 0..self.count {
                self.list(earlier, earlier);
            }
        }
        self.list(entry, self.count);
        self.count += 1;
    }

    /// Pops the oldest entries until `count` have been popped, all of them in the order pushed.
    pub fn extend_in_order(&mut self, count: PopId) {
        debug_assert!(self.is_in_push_order());
        self.count = self.count.max(count);
    }

    pub fn entry(&self, pop: PopId) -> EntryId {
        self.entries.get(pop as usize).copied().unwrap_or(pop)
    }

    pub fn of_entry(&self, entry: EntryId) -> Option<PopId> {
        let pop = if self.is_in_push_order() {
            entry
        } else {
            self.emptied_at(0, entry)
        };
        (pop < self.count).then_some(pop)
    }

    /// The entries before `pushes` that are not among the first `pops`.
    pub fn waiting(&self, pushes: EntryId, pops: PopId) -> Waiting<'_> {
        let oldest = if self.is_in_push_order() { pops } else { 0 };
        Waiting {
            order: self,
            candidates: oldest..pushes,
            pops,
        }
    }

    pub fn bytes(&self) -> usize {
        let numbers = self.entries.len() + self.popped_at.iter().map(Vec::len).sum::<usize>();
        numbers * size_of::<u32>()
    }

    fn list(&mut self, entry: EntryId, pop: PopId) {
        self.entries.push(entry);
        let mut place = entry as usize;
        for level in &mut self.popped_at {
            let block = place / BLOCK * BLOCK..(place / BLOCK + 1) * BLOCK;
            if level.len() < block.end {
                level.resize(block.end, NEVER);
            }
            level[place] = pop;
            if level[block].contains(&NEVER) {
                break;
            }
            place /= BLOCK;
        }
    }

    fn emptied_at(&self, level: usize, entry: EntryId) -> PopId {
        let place = entry as usize >> (level * BLOCK_BITS);
        self.popped_at[level].get(place).copied().unwrap_or(NEVER)
    }

    /// The largest block round `entry` in which nothing waits after `pops`; `None` if it waits.
    fn gone_around(&self, entry: EntryId, pops: PopId) -> Option<Range<EntryId>> {
        let empty_levels = (0..LEVELS).take_while(|&level| self.emptied_at(level, entry) < pops);
        let size = 1 << (empty_levels.last()? * BLOCK_BITS);
        let first = entry / size * size;
        Some(first..first + size)
    }
}

/// The entries that wait at a moment, oldest first.
pub struct Waiting<'a> {
    order: &'a Pops,
    candidates: Range<EntryId>,
    pops: PopId,
}

impl Iterator for Waiting<'_> {
    type Item = EntryId;

    fn next(&mut self) -> Option<EntryId> {
        loop {
            let entry = self.candidates.next()?;
            match self.order.gone_around(entry, self.pops) {
                Some(gone) => self.candidates.start = gone.end,
                None => return Some(entry),
            }
        }
    }
}

impl DoubleEndedIterator for Waiting<'_> {
    fn next_back(&mut self) -> Option<EntryId> {
        loop {
            let entry = self.candidates.next_back()?;
            match self.order.gone_around(entry, self.pops) {
                Some(gone) => self.candidates.end = gone.start,
                None => return Some(entry),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn what_waits_is_found_from_either_end_whatever_the_order_of_the_pops() {
        const ENTRIES: u32 = 70_000;
        let mut random = Random::new(0);
        // In order at first, then long stretches backwards and forwards, then at random.
        let mut order: Vec<EntryId> = (0..ENTRIES).collect();
        order[100..40_000].reverse();
        random.shuffle(&mut order[69_000..]);
        let mut pops = Pops::default();
        for &entry in &order {
            pops.push(entry);
        }
        for count in [0, 50, 101, 5_000, 39_990, 68_000, 69_500, ENTRIES] {
            let mut expected = order[count as usize..].to_vec();
            expected.sort_unstable();
            assert!(pops.waiting(ENTRIES, count).eq(expected.iter().copied()));
            assert!(
                pops.waiting(ENTRIES, count)
                    .rev()
                    .eq(expected.into_iter().rev())
            );
        }
        for (pop, &entry) in (0..).zip(&order) {
            assert_eq!((pops.entry(pop), pops.of_entry(entry)), (entry, Some(pop)));
        }
    }
}
