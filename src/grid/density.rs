//! How full a region of a bit grid is, in a time that does not grow with the region.

use super::{BitGrid, Grid, Pos, Region, Size};

/// Blocks are 8 cells wide: one byte of a row.
const SHIFT: u32 = 3;

/// A summed-area table over blocks of a [`BitGrid`].
#[derive(Clone, Debug)]
pub struct Density {
    /// At `(r, c)`, the set cells in the blocks above row `r` and left of column `c`.
    sums: Grid<u32>,
}

impl Density {
    pub fn of(bits: &BitGrid) -> Self {
        let blocks = bits.size().in_blocks(1 << SHIFT);
        let mut sums = Grid::filled(Size::new(blocks.rows + 1, blocks.cols + 1), 0);
        for block_row in 0..blocks.rows {
            let mut counts = vec![0; blocks.cols];
            for row in block_row << SHIFT..((block_row + 1) << SHIFT).min(bits.size().rows) {
                let bytes = bits.row(row).iter().flat_map(|word| word.to_le_bytes());
                for (count, byte) in counts.iter_mut().zip(bytes) {
                    *count += byte.count_ones();
                }
            }
            let mut so_far = 0;
            for (col, count) in counts.into_iter().enumerate() {
                so_far += count;
                sums[Pos::new(block_row + 1, col + 1)] =
                    sums[Pos::new(block_row, col + 1)] + so_far;
            }
        }
        Self { sums }
    }

    /// The share of `region` that is set in `bits`, the grid this table was made of. Large
    /// regions are rounded to whole blocks. Only an empty one gives 0, and only a full one 1.
    pub fn share(&self, bits: &BitGrid, region: Region) -> f32 {
        let size = region.size();
        if size.rows.min(size.cols) < 1 << SHIFT {
            return bits.count_in(region) as f32 / size.cells() as f32;
        }
        let Region { from, to } = region.in_blocks(SHIFT);
        let set = self.sums[to] + self.sums[from]
            - self.sums[Pos::new(from.row, to.col)]
            - self.sums[Pos::new(to.row, from.col)];
        let rows = (to.row << SHIFT).min(bits.size().rows) - (from.row << SHIFT);
        let cols = (to.col << SHIFT).min(bits.size().cols) - (from.col << SHIFT);
        set as f32 / (rows * cols) as f32
    }
}
