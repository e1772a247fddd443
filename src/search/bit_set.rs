//! One bit for each padded cell.

/// Searches begin with the walls set, so that one test refuses a wall, the edge and a cell seen
/// before.
#[derive(Clone, Debug, Default)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    pub fn from_words(words: Vec<u64>) -> Self {
        Self(words)
    }

    /// How many bits it has room for.
    pub fn capacity(&self) -> usize {
        self.0.len() * 64
    }

    pub fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Sets the bit, and tells whether it is new.
    pub fn insert(&mut self, bit: usize) -> bool {
        let word = &mut self.0[bit / 64];
        let mask = 1 << (bit % 64);
        // Most bits are not new, and a needless store would hold up the next test of that word.
        let is_new = *word & mask == 0;
        if is_new {
            *word |= mask;
        }
        is_new
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words())
    }
}
