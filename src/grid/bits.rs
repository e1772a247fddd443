//! A grid of yes and no, 64 cells to a word, so that whole rows change in a few operations.

use super::{Grid, Pos, Region, Size};

/// Column `c` of a row is bit `c % 64` of its word `c / 64`. Bits past the last column stay zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    stride: usize,
    words: Vec<u64>,
}

impl BitGrid {
    pub fn empty(size: Size) -> Self {
        let stride = size.cols.div_ceil(64);
        Self {
            size,
            stride,
            words: vec![0; size.rows * stride],
        }
    }

    pub fn full(size: Size) -> Self {
        Self::empty(size).inverted()
    }

    /// The cells whose tile passes `test`.
    pub fn matching(tiles: &Grid<u8>, test: impl Fn(u8) -> bool) -> Self {
        let mut bits = Self::empty(tiles.size());
        for (words, row) in bits.rows_mut().zip(tiles.rows()) {
            for (word, chunk) in words.iter_mut().zip(row.chunks(64)) {
                let mut flags = [0; 64];
                for (flag, &tile) in flags.iter_mut().zip(chunk) {
                    *flag = u8::from(test(tile));
                }
                *word = pack(&flags);
            }
        }
        bits
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> bool {
        self.row(pos.row)[pos.col / 64] >> (pos.col % 64) & 1 == 1
    }

    pub fn set(&mut self, pos: Pos, value: bool) {
        let word = &mut self.words[pos.row * self.stride + pos.col / 64];
        let bit = 1 << (pos.col % 64);
        *word = if value { *word | bit } else { *word & !bit };
    }

    /// Sets the cell, and tells whether it was set before.
    #[inline]
    pub fn test_and_set(&mut self, pos: Pos) -> bool {
        let word = &mut self.words[pos.row * self.stride + pos.col / 64];
        let bit = 1 << (pos.col % 64);
        std::mem::replace(word, *word | bit) & bit != 0
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_mut(self.stride)
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn count(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    pub fn count_in(&self, region: Region) -> usize {
        let mut count = 0;
        let mut col = region.from.col;
        while col < region.to.col {
            let width = (region.to.col - col).min(64 - col % 64);
            let mask = u64::MAX >> (64 - width) << (col % 64);
            for row in region.from.row..region.to.row {
                count += (self.words[row * self.stride + col / 64] & mask).count_ones() as usize;
            }
            col += width;
        }
        count
    }

    /// The cells that are set, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.words
            .iter()
            .enumerate()
            .filter(|&(_, &word)| word != 0)
            .flat_map(|(index, &word)| {
                let row = index / self.stride;
                let first = index % self.stride * 64;
                std::iter::successors(Some(word), |rest| {
                    Some(rest & (rest - 1)).filter(|&rest| rest != 0)
                })
                .map(move |rest| Pos::new(row, first + rest.trailing_zeros() as usize))
            })
    }

    /// At most that many of them, evenly spread, and beginning with the first.
    pub fn sample(&self, most: usize) -> Vec<Pos> {
        let stride = self.count().div_ceil(most).max(1);
        let mut sample = Vec::new();
        let mut passed = 0;
        for (index, &word) in self.words.iter().enumerate() {
            let count = word.count_ones() as usize;
            while sample.len() * stride < passed + count {
                let mut bits = (0..64).filter(|bit| word >> bit & 1 == 1);
                let bit = bits.nth(sample.len() * stride - passed).unwrap_or(0);
                sample.push(Pos::new(
                    index / self.stride,
                    index % self.stride * 64 + bit,
                ));
            }
            passed += count;
        }
        sample
    }

    pub fn bytes(&self) -> usize {
        self.words.len() * size_of::<u64>()
    }

    /// Only the cells up to and including `last`, in reading order.
    pub fn up_to(&self, last: Pos) -> Self {
        let mut kept = self.clone();
        let word = last.row * self.stride + last.col / 64;
        kept.words[word] &= u64::MAX >> (63 - last.col % 64);
        kept.words[word + 1..].fill(0);
        kept
    }

    pub fn inverted(mut self) -> Self {
        for word in &mut self.words {
            *word = !*word;
        }
        self.trimmed()
    }

    /// The cells set in one grid and not in the other.
    pub fn xor(&self, other: &Self) -> Self {
        let words = self
            .words
            .iter()
            .zip(&other.words)
            .map(|(a, b)| a ^ b)
            .collect();
        Self {
            size: self.size,
            stride: self.stride,
            words,
        }
    }

    /// Its columns as rows.
    pub fn transposed(&self) -> Self {
        let mut transposed = Self::empty(Size::new(self.size.cols, self.size.rows));
        let new_stride = transposed.stride;
        for (band, rows) in self.words.chunks(64 * self.stride).enumerate() {
            for (i, columns) in transposed.words.chunks_mut(64 * new_stride).enumerate() {
                let mut block = [0; 64];
                for (word, row) in block.iter_mut().zip(rows.chunks(self.stride)) {
                    *word = row[i];
                }
                transpose(&mut block);
                for (word, column) in block.into_iter().zip(columns.chunks_mut(new_stride)) {
                    column[band] = word;
                }
            }
        }
        transposed
    }

    /// The cells set here, and not in the other grid.
    pub fn without(mut self, other: &Self) -> Self {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word &= !other;
        }
        self
    }

    /// Whether some cell is set in both.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(a, b)| a & b != 0)
    }

    /// Every set cell and its four neighbours.
    pub fn spread(&self) -> Self {
        let mut spread = Self::empty(self.size);
        for (row, out) in spread.rows_mut().enumerate() {
            let here = self.row(row);
            let above = self.row(row.saturating_sub(1));
            let below = self.row((row + 1).min(self.size.rows - 1));
            for (((word, here), above), below) in out.iter_mut().zip(here).zip(above).zip(below) {
                *word = here | here << 1 | here >> 1 | above | below;
            }
            // Across the ends of the words.
            for (word, before) in out.iter_mut().skip(1).zip(here) {
                *word |= before >> 63;
            }
            for (word, after) in out.iter_mut().zip(here.iter().skip(1)) {
                *word |= after << 63;
            }
        }
        spread.trimmed()
    }

    /// Appends a row as text, one byte a cell.
    pub fn write_row(&self, row: usize, [unset, set]: [u8; 2], out: &mut Vec<u8>) {
        let end = out.len() + self.size.cols;
        for byte in self.row(row).iter().flat_map(|word| word.to_le_bytes()) {
            let text =
                (unpack(byte) * u64::from(set ^ unset)) ^ (ONE_IN_EACH_BYTE * u64::from(unset));
            out.extend_from_slice(&text.to_le_bytes());
        }
        out.truncate(end);
    }

    fn trimmed(mut self) -> Self {
        let mask = u64::MAX >> (self.stride * 64 - self.size.cols);
        for last in self.rows_mut().filter_map(<[u64]>::last_mut) {
            *last &= mask;
        }
        self
    }
}

/// Mirrors 64x64 bits in their diagonal: swaps the top right quarter with the bottom left one, then
/// does the same within all four quarters at once, and so on down to single bits.
fn transpose(block: &mut [u64; 64]) {
    let mut left_halves = u64::MAX >> 32;
    for side in [32, 16, 8, 4, 2, 1] {
        for rows in block.chunks_exact_mut(2 * side) {
            let (top, bottom) = rows.split_at_mut(side);
            for (upper, lower) in top.iter_mut().zip(bottom) {
                let differences = (*upper >> side ^ *lower) & left_halves;
                *upper ^= differences << side;
                *lower ^= differences;
            }
        }
        left_halves ^= left_halves << (side / 2);
    }
}

const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// 64 bytes, each 0 or 1, as 64 bits. The product gathers eight low bits in its top byte.
fn pack(flags: &[u8; 64]) -> u64 {
    let gather =
        |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags
        .as_chunks::<8>()
        .0
        .iter()
        .rev()
        .fold(0, |word, &eight| word << 8 | gather(eight))
}

/// Eight bits as eight bytes, each 0 or 1: byte `i` keeps bit `i`, and the sum carries it to the top.
fn unpack(byte: u8) -> u64 {
    let one_bit_each = (u64::from(byte) * ONE_IN_EACH_BYTE) & 0x8040_2010_0804_0201;
    (one_bit_each + 0x7f * ONE_IN_EACH_BYTE) >> 7 & ONE_IN_EACH_BYTE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_become_rows_at_every_size_around_a_word() {
        const SIDES: [usize; 5] = [1, 63, 64, 65, 130];
        let tile = |pos: Pos| ((pos.row * pos.row / 5 + pos.col * pos.col / 3) % 2) as u8;
        let bits = |tiles| BitGrid::matching(&tiles, |tile| tile == 1);
        for rows in SIDES {
            for cols in SIDES {
                let given = bits(Grid::from_fn(Size::new(rows, cols), tile));
                let mirrored = |pos: Pos| tile(Pos::new(pos.col, pos.row));
                let expected = bits(Grid::from_fn(Size::new(cols, rows), mirrored));
                assert_eq!(given.transposed(), expected);
            }
        }
    }

    #[test]
    fn rows_survive_packing_at_every_width_around_a_word() {
        for cols in [1, 7, 8, 63, 64, 65, 128, 130] {
            let tiles = Grid::from_fn(Size::new(3, cols), |pos| {
                b".O"[(pos.col * pos.col / 3 + pos.row) % 2]
            });
            let bits = BitGrid::matching(&tiles, |tile| tile == b'O');
            let mut text = Vec::new();
            for row in 0..3 {
                bits.write_row(row, *b".O", &mut text);
            }
            assert_eq!(text, tiles.cells());
            assert!(
                bits.positions()
                    .eq(tiles.size().positions().filter(|&pos| tiles[pos] == b'O'))
            );
            let stride = bits.count().div_ceil(7);
            assert_eq!(
                bits.sample(7),
                Vec::from_iter(bits.positions().step_by(stride))
            );
            let region = Region {
                from: Pos::new(1, cols / 3),
                to: Pos::new(3, cols),
            };
            assert_eq!(
                bits.count_in(region),
                region.positions().filter(|&pos| bits.get(pos)).count()
            );
        }
    }
}
