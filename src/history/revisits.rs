//! The second and later visits to each cell, searchable by time.
//!
//! A plain linked list would do for an inspector, but a cell of a 26-key maze has thousands of
//! visits, and a frame asks for the latest of every cell on screen. So each cell's visits go
//! in chunks that double in size, and a lookup follows a few links and bisects one chunk.

/// A chunk begins with the offset of the cell's chunk before it, then its own length and capacity.
const PREVIOUS: usize = 0;
const LEN_AND_CAPACITY: usize = 1;
const HEADER: usize = 2;
const LARGEST_CHUNK: u32 = 1 << 15;

pub struct Revisits {
    /// For each cell, the offset of its newest chunk; 0 for none.
    newest: Vec<u32>,
    arena: Vec<u32>,
}

impl Revisits {
    pub fn new(cells: usize) -> Self {
        Self {
            newest: vec![0; cells],
            arena: vec![0; HEADER],
        }
    }

    pub fn push(&mut self, cell: usize, entry: u32) {
        let mut chunk = self.newest[cell] as usize;
        let (mut len, capacity) = self.fill(chunk);
        if len == capacity {
            let capacity = (capacity * 2).clamp(1, LARGEST_CHUNK);
            let previous = chunk as u32;
            chunk = self.arena.len();
            len = 0;
            self.arena.extend([previous, capacity << 16]);
            self.arena.resize(chunk + HEADER + capacity as usize, 0);
            self.newest[cell] = chunk as u32;
        }
        self.arena[chunk + HEADER + len as usize] = entry;
        self.arena[chunk + LEN_AND_CAPACITY] += 1;
    }

    /// The cell's revisits before entry `end`, newest first.
    pub fn before(&self, cell: usize, end: u32) -> impl Iterator<Item = u32> {
        let link = |chunk: u32| (chunk != 0).then_some(chunk as usize);
        std::iter::successors(link(self.newest[cell]), move |&chunk| {
            link(self.arena[chunk + PREVIOUS])
        })
        .map(|chunk| &self.arena[chunk + HEADER..][..self.fill(chunk).0 as usize])
        .filter(move |entries| entries[0] < end)
        .flat_map(move |entries| {
            entries[..entries.partition_point(|&entry| entry < end)]
                .iter()
                .rev()
                .copied()
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.newest.as_slice()) + size_of_val(self.arena.as_slice())
    }

    /// A chunk's length and capacity.
    fn fill(&self, chunk: usize) -> (u32, u32) {
        let packed = self.arena[chunk + LEN_AND_CAPACITY];
        (packed & 0xffff, packed >> 16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interleaved_cells_keep_their_own_visits_past_the_largest_chunk() {
        let mut revisits = Revisits::new(4);
        (0..300_000).for_each(|entry| revisits.push(entry as usize % 3, entry));
        for end in [0, 1, 2, 50, 299_999] {
            assert!(
                revisits
                    .before(1, end)
                    .eq((0..end).rev().filter(|entry| entry % 3 == 1))
            );
        }
        assert_eq!(revisits.before(3, 300_000).next(), None);
    }
}
