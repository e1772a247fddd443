//! The second and later visits to each cell, searchable by time.
//!
//! A plain linked list would do for an inspector, but a cell of a 26-key maze has thousands of
//! visits, and a frame asks for the latest of every cell on screen. So each cell's visits go in
//! chunks that grow, and a lookup follows a few links and bisects one chunk.

use crate::grid::{Pos, Size};
use crate::storage::{LongList, SparseGrid};

const SMALLEST_CHUNK: u32 = 2;
const LARGEST_CHUNK: u32 = 1 << 12;

/// The revisits of one cell.
#[derive(Clone, Copy, Default)]
struct Chain {
    count: u32,
    /// The offset of the newest chunk; but a chain of one needs none, and this is that visit.
    link: u32,
}

pub struct Revisits {
    chains: SparseGrid<Chain>,
    /// A chunk is the link that its chain had before it, and then its slots.
    chunks: LongList<u32>,
}

/// The capacity of the chunk that holds a chain's slot of that number. It doubles at every second
/// chunk, so that at most a third of the slots are spare, and each chunk begins at a multiple of it.
fn capacity(slot: u32) -> u32 {
    ((slot + 1).next_power_of_two() / 4).clamp(SMALLEST_CHUNK, LARGEST_CHUNK)
}

/// How many slots of its chunk come before that one.
fn depth_in_chunk(slot: u32) -> u32 {
    slot & (capacity(slot) - 1)
}

impl Revisits {
    pub fn new(size: Size) -> Self {
        Self {
            chains: SparseGrid::new(size),
            chunks: LongList::default(),
        }
    }

    #[inline]
    pub fn push(&mut self, pos: Pos, entry: u32) {
        let chain = self.chains.get_mut(pos);
        chain.count += 1;
        let Some(slot) = chain.count.checked_sub(2) else {
            chain.link = entry;
            return;
        };
        let depth = depth_in_chunk(slot);
        if depth == 0 {
            let (offset, words) = (self.chunks.len(), 1 + capacity(slot) as usize);
            self.chunks.extend(std::iter::repeat_n(chain.link, words));
            chain.link = offset as u32;
        }
        self.chunks[(chain.link + 1 + depth) as usize] = entry;
    }

    /// The cell's revisits before entry `end`.
    pub fn before(&self, pos: Pos, end: u32) -> NewestFirst<'_> {
        let mut rest = NewestFirst {
            chunks: &self.chunks,
            chain: self.chains.get(pos),
        };
        while rest.newest_chunk().first().is_some_and(|&it| it >= end) {
            rest.forget(rest.newest_chunk().len());
        }
        let chunk = rest.newest_chunk();
        rest.forget(chunk.len() - chunk.partition_point(|&visit| visit < end));
        rest
    }

    pub fn bytes(&self) -> usize {
        self.chains.bytes() + self.chunks.bytes()
    }
}

/// It counts them without a look at each visit.
#[derive(Clone)]
pub struct NewestFirst<'a> {
    chunks: &'a [u32],
    /// The chain as it was when the next visit had just been pushed.
    chain: Chain,
}

impl NewestFirst<'_> {
    /// Its visits, oldest first.
    fn newest_chunk(&self) -> &[u32] {
        match self.chain.count {
            0 => &[],
            1 => std::slice::from_ref(&self.chain.link),
            count => {
                &self.chunks[self.chain.link as usize + 1..][..=depth_in_chunk(count - 2) as usize]
            }
        }
    }

    /// Drops the newest visits, all of them in the newest chunk.
    fn forget(&mut self, count: usize) {
        if self.chain.count > 1 && count == self.newest_chunk().len() {
            self.chain.link = self.chunks[self.chain.link as usize];
        }
        self.chain.count -= count as u32;
    }
}

impl Iterator for NewestFirst<'_> {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let newest = *self.newest_chunk().last()?;
        self.forget(1);
        Some(newest)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.chain.count as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for NewestFirst<'_> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interleaved_cells_keep_their_own_visits_past_the_largest_chunk() {
        let mut revisits = Revisits::new(Size::new(1, 4));
        for entry in 0..100_000 {
            revisits.push(Pos::new(0, entry as usize % 3), entry);
        }
        for end in (0..200).chain([50_000, 99_999, 100_000]) {
            let expected: Vec<u32> = (0..end).rev().filter(|entry| entry % 3 == 1).collect();
            let found = revisits.before(Pos::new(0, 1), end);
            assert_eq!(found.len(), expected.len());
            assert!(found.eq(expected.iter().copied()));
        }
        assert_eq!(revisits.before(Pos::new(0, 3), 100_000).next(), None);
    }
}
