//! The order in which entries are popped, and which of them still wait at any moment.
//!
//! A queue pops in the order pushed, and for that a count says all. Lists are kept only from the
//! first pop that breaks that order.

use std::ops::Range;

use super::ids::{EntryId, PopId};
use super::pop_times::{LEVELS, PopTimes};
use crate::storage::{BLOCK, PackedList};

#[derive(Default)]
pub struct Pops {
    count: PopId,
    /// The pops before this one come in the order pushed.
    in_order: PopId,
    /// The entry of each later pop, and the pop of each later entry. Both lists begin there.
    entries: PackedList,
    times: PopTimes,
}

impl Pops {
    pub fn len(&self) -> PopId {
        self.count
    }

    pub fn is_in_push_order(&self) -> bool {
        self.in_order == self.count
    }

    pub fn push(&mut self, entry: EntryId) {
        if self.is_in_push_order() && entry == self.count {
            self.in_order += 1;
        } else {
            self.entries.push(entry);
            self.times.set(entry - self.in_order, self.count);
        }
        self.count += 1;
    }

    /// Pops the oldest entries until `count` have been popped, all of them in the order pushed.
    pub fn extend_in_order(&mut self, count: PopId) {
        debug_assert!(self.is_in_push_order());
        self.count = self.count.max(count);
        self.in_order = self.count;
    }

    pub fn entry(&self, pop: PopId) -> EntryId {
        let later = pop.checked_sub(self.in_order);
        later.map_or(pop, |later| self.entries.get(later))
    }

    pub fn of_entry(&self, entry: EntryId) -> Option<PopId> {
        let later = entry.checked_sub(self.in_order);
        let pop = later.map_or(entry, |later| self.times.emptied_at(0, later));
        (pop < self.count).then_some(pop)
    }

    /// The entries before `pushes` that are not among the first `pops`.
    pub fn waiting(&self, pushes: EntryId, pops: PopId) -> Waiting<'_> {
        Waiting {
            order: self,
            candidates: pops.min(self.in_order)..pushes,
            pops,
        }
    }

    pub fn bytes(&self) -> usize {
        self.entries.bytes() + self.times.bytes()
    }

    /// The largest block round a candidate in which nothing waits after `pops`; `None` if it waits.
    fn gone_around(&self, entry: EntryId, pops: PopId) -> Option<Range<EntryId>> {
        let later = entry.checked_sub(self.in_order)?;
        let is_empty = |&level: &usize| self.times.emptied_at(level, later) < pops;
        let size = BLOCK.pow((0..LEVELS).take_while(is_empty).last()? as u32) as EntryId;
        let first = entry - later % size;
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
        const ENTRIES: u32 = 600_000;
        let mut random = Random::new(0);
        // In order at first, then long stretches backwards and forwards, then at random.
        let mut order: Vec<EntryId> = (0..ENTRIES).collect();
        order[100..540_000].reverse();
        random.shuffle(&mut order[599_000..]);
        let mut pops = Pops::default();
        for &entry in &order {
            pops.push(entry);
        }
        for count in [0, 50, 101, 5_000, 539_990, 598_000, 599_500, ENTRIES] {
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
