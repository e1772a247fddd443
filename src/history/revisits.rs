//! The second and later visits to each cell, searchable by time.
//!
//! A plain linked list would do for an inspector, but a cell of a 26-key maze has thousands of
//! visits, and a frame asks for the latest of every cell on screen. So each cell's visits go
//! in chunks that double in size, and a lookup follows a few links and bisects one chunk.

const LARGEST_CHUNK: u32 = 1 << 15;
/// Marks the first word of a footer, whose other bits are its chunk's capacity.
const FOOTER: u32 = 1 << 31;

/// A chunk is its slots and then a footer of two words: its capacity, and the offset of the footer
/// of the cell's chunk before it. A free slot holds the distance to the footer. So a push touches
/// only the slot that it fills, which matters, since hardly any is in the processor's cache.
pub struct Revisits {
    /// For each cell, the offset of the word after its newest visit.
    next: Vec<u32>,
    /// It begins with the footer of an empty chunk, which every cell starts out with.
    arena: Vec<u32>,
}

impl Revisits {
    pub fn new(cells: usize) -> Self {
        Self {
            next: vec![0; cells],
            arena: vec![FOOTER, 0],
        }
    }

    #[inline]
    pub fn push(&mut self, cell: usize, entry: u32) {
        let mut slot = self.next[cell] as usize;
        if self.arena[slot] & FOOTER != 0 {
            slot = self.add_chunk(slot);
        }
        self.arena[slot] = entry;
        self.next[cell] = slot as u32 + 1;
    }

    /// The cell's revisits before entry `end`, newest first.
    pub fn before(&self, cell: usize, end: u32) -> impl Iterator<Item = u32> {
        let mut next = self.next[cell] as usize;
        let chunks = std::iter::from_fn(move || {
            let footer = self.footer_from(next);
            let visits = &self.arena[footer - self.capacity(footer)..next];
            next = self.arena[footer + 1] as usize;
            (!visits.is_empty()).then_some(visits)
        });
        chunks
            .filter(move |visits| visits[0] < end)
            .flat_map(move |visits| {
                visits[..visits.partition_point(|&visit| visit < end)]
                    .iter()
                    .rev()
                    .copied()
            })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.next.as_slice()) + size_of_val(self.arena.as_slice())
    }

    /// Adds a chunk after the full one that has that footer, and gives its first slot.
    fn add_chunk(&mut self, footer: usize) -> usize {
        let capacity = (2 * self.capacity(footer) as u32).clamp(1, LARGEST_CHUNK);
        let first = self.arena.len();
        self.arena.extend((1..capacity + 1).rev());
        self.arena.extend([FOOTER | capacity, footer as u32]);
        first
    }

    /// `offset` is that of a free slot, or of the footer itself.
    fn footer_from(&self, offset: usize) -> usize {
        match self.arena[offset] {
            word if word & FOOTER != 0 => offset,
            distance => offset + distance as usize,
        }
    }

    fn capacity(&self, footer: usize) -> usize {
        (self.arena[footer] & !FOOTER) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interleaved_cells_keep_their_own_visits_past_the_largest_chunk() {
        let mut revisits = Revisits::new(4);
        for entry in 0..300_000 {
            revisits.push(entry as usize % 3, entry);
        }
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
