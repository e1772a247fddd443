//! Cells as single numbers with a border round them, so that a move is one addition and needs
//! no bounds test.

use std::num::NonZeroU32;

use super::bit_set::BitSet;
use crate::grid::{BitGrid, Direction, Pos, Size};

/// Rows are padded to whole words, with at least one border cell between them, and there is a
/// border row above and below.
#[derive(Clone, Copy, Debug)]
pub struct PaddedIndex {
    size: Size,
    /// A division by it cannot panic, so the compiler drops one whose result is not used.
    width: NonZeroU32,
}

impl PaddedIndex {
    pub fn new(size: Size) -> Self {
        let width = (size.cols + 1).next_multiple_of(64) as u32;
        Self {
            size,
            width: NonZeroU32::new(width).unwrap_or(NonZeroU32::MIN),
        }
    }

    /// How many cells there are, with the border.
    pub fn len(self) -> usize {
        (self.size.rows + 2) * self.width.get() as usize
    }

    pub fn cell(self, pos: Pos) -> u32 {
        (pos.row as u32 + 1) * self.width.get() + pos.col as u32
    }

    pub fn pos(self, cell: u32) -> Pos {
        Pos::new(
            (cell / self.width - 1) as usize,
            (cell % self.width) as usize,
        )
    }

    /// What to add, wrapping, to move a cell.
    pub fn offset(self, direction: Direction) -> u32 {
        let (down, right) = direction.delta();
        (down * self.width.get() as isize + right) as u32
    }

    /// The cells set in `bits`, and the border.
    pub fn with_border(self, bits: &BitGrid) -> BitSet {
        let stride = self.width.get() as usize / 64;
        let mut words = vec![u64::MAX; self.len() / 64];
        let rows = words[stride..].chunks_mut(stride).take(self.size.rows);
        for (row, padded) in rows.enumerate() {
            padded.fill(0);
            padded[..bits.row(row).len()].copy_from_slice(bits.row(row));
            padded[stride - 1] |= u64::MAX << (self.size.cols % 64);
        }
        BitSet::from_words(words)
    }
}
