//! Cells as single numbers with a border round them, so that a move is one addition and needs
//! no bounds test.

use super::bit_set::BitSet;
use crate::grid::{BitGrid, Direction, Pos, Size};

const RECIPROCAL_BITS: u32 = 40;

/// Rows are padded to whole words, with at least one border cell between them, and there is a
/// border row above and below.
#[derive(Clone, Copy, Debug)]
pub struct PaddedIndex {
    size: Size,
    width: u32,
    /// `2^40 / width`, rounded up. Every state's cell is divided by the width, and multiplying by
    /// this is several times faster. It is exact while `cell * width` stays below `2^40`.
    reciprocal: u64,
}

impl PaddedIndex {
    pub fn new(size: Size) -> Self {
        let width = (size.cols + 1).next_multiple_of(64) as u32;
        Self {
            size,
            width,
            reciprocal: (1u64 << RECIPROCAL_BITS).div_ceil(width.into()),
        }
    }

    /// How many cells there are, with the border.
    pub fn len(self) -> usize {
        (self.size.rows + 2) * self.width as usize
    }

    pub fn cell(self, pos: Pos) -> u32 {
        (pos.row as u32 + 1) * self.width + pos.col as u32
    }

    pub fn pos(self, cell: u32) -> Pos {
        let row = ((u64::from(cell) * self.reciprocal) >> RECIPROCAL_BITS) as u32;
        Pos::new(
            row.wrapping_sub(1) as usize,
            (cell - row * self.width) as usize,
        )
    }

    /// What to add, wrapping, to move a cell.
    pub fn offset(self, direction: Direction) -> u32 {
        let (down, right) = direction.delta();
        (down * self.width as isize + right) as u32
    }

    /// The cells set in `bits`, and the border.
    pub fn with_border(self, bits: &BitGrid) -> BitSet {
        let stride = self.width as usize / 64;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::MAX_SIDE;

    #[test]
    fn the_cells_at_both_ends_of_every_row_are_found_again_at_every_width() {
        for cols in (1..=MAX_SIDE).step_by(63) {
            let index = PaddedIndex::new(Size::new(MAX_SIDE, cols));
            for row in 0..MAX_SIDE {
                for pos in [Pos::new(row, 0), Pos::new(row, cols - 1)] {
                    assert_eq!(index.pos(index.cell(pos)), pos);
                }
            }
        }
    }
}
