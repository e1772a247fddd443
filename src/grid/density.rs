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
            // Each byte of a word counts the cells of one block.
            let mut counts = vec![0; bits.row(0).len()];
            for row in block_row << SHIFT..((block_row + 1) << SHIFT).min(bits.size().rows) {
                for (count, &word) in counts.iter_mut().zip(bits.row(row)) {
                    *count += ones_in_each_byte(word);
                }
            }
            let counts = counts
                .into_iter()
                .flat_map(u64::to_le_bytes)
                .take(blocks.cols);
            let mut so_far = 0;
            for (col, count) in counts.enumerate() {
                so_far += u32::from(count);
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

/// It adds neighbouring bits, then pairs of them, then fours.
fn ones_in_each_byte(word: u64) -> u64 {
    let add = |word: u64, width: u32, mask: u64| (word & mask) + (word >> width & mask);
    let pairs = add(word, 1, 0x5555_5555_5555_5555);
    let fours = add(pairs, 2, 0x3333_3333_3333_3333);
    add(fours, 4, 0x0f0f_0f0f_0f0f_0f0f)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_region_of_whole_blocks_has_its_exact_share() {
        let mut random = Random::new(0);
        for percent in [0, 30, 100] {
            let tiles = Grid::from_fn(Size::new(40, 140), |_| u8::from(random.chance(percent)));
            let bits = BitGrid::matching(&tiles, |tile| tile == 1);
            let density = Density::of(&bits);
            for side in [8, 16, 24] {
                for block in bits.size().in_blocks(side).positions() {
                    let region = Region::of(bits.size()).block(block, side);
                    let share = bits.count_in(region) as f32 / region.size().cells() as f32;
                    assert_eq!(density.share(&bits, region), share);
                }
            }
        }
    }
}
