//! A list of numbers that takes only as many bits as its neighbours differ by.

use super::long_list::LongList;

/// The numbers are packed this many at a time. At `n` bits each, a block is just `n` words.
pub const BLOCK: usize = 64;

/// For numbers that rise by about one at each place. It packs their differences from the place.
pub type CountList = PackedList<1>;

/// Each block is stored as its least number, and every number's difference from that.
///
/// `SLOPE` times its place is taken off each number first. All sums wrap, so any number fits.
pub struct PackedList<const SLOPE: u32 = 0> {
    blocks: LongList<Block>,
    words: LongList<u64>,
    /// The numbers that do not fill a block yet.
    tail: [u32; BLOCK],
    len: u32,
}

struct Block {
    least: u32,
    /// Its words end where those of the next block begin.
    first_word: u32,
}

impl<const SLOPE: u32> Default for PackedList<SLOPE> {
    fn default() -> Self {
        Self {
            blocks: LongList::default(),
            words: LongList::default(),
            tail: [0; BLOCK],
            len: 0,
        }
    }
}

impl<const SLOPE: u32> PackedList<SLOPE> {
    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn push(&mut self, number: u32) {
        self.extend([number]);
    }

    #[inline]
    pub fn extend(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.extend_with_wanted(numbers.into_iter().map(|number| (number, true)));
    }

    /// It is faster than a filter whose outcome the processor cannot guess.
    #[inline]
    pub fn extend_with_wanted(&mut self, numbers: impl Iterator<Item = (u32, bool)>) {
        let mut len = self.len;
        let mut block_end = (len + 1).next_multiple_of(BLOCK as u32);
        for (number, is_wanted) in numbers {
            self.tail[len as usize % BLOCK] = number.wrapping_sub(SLOPE * len);
            len += u32::from(is_wanted);
            if len == block_end {
                self.pack_tail();
                block_end += BLOCK as u32;
            }
        }
        self.len = len;
    }

    #[inline]
    pub fn get(&self, place: u32) -> u32 {
        debug_assert!(place < self.len);
        let (number, slot) = (place as usize / BLOCK, place as usize % BLOCK);
        let stored = match self.blocks.get(number) {
            Some(block) => {
                let next = self.blocks.get(number + 1);
                let end = next.map_or(self.words.len(), |next| next.first_word as usize);
                let words = &self.words[block.first_word as usize..end];
                block.least.wrapping_add(unpack(words, slot))
            }
            None => self.tail[slot],
        };
        stored.wrapping_add(SLOPE * place)
    }

    /// Of a list that never falls, how many numbers are less than `limit`.
    pub fn count_below(&self, limit: u32) -> u32 {
        let (mut low, mut high) = (0, self.len);
        while low < high {
            let middle = low.midpoint(high);
            if self.get(middle) < limit {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    pub fn bytes(&self) -> usize {
        self.blocks.bytes() + self.words.bytes()
    }

    #[inline(never)]
    fn pack_tail(&mut self) {
        // With a slope, some may lie just below zero.
        let signed = self.tail.map(u32::cast_signed);
        let least = signed.into_iter().fold(i32::MAX, i32::min).cast_unsigned();
        let differences = self.tail.map(|number| number.wrapping_sub(least));
        let all_bits = differences.into_iter().fold(0, |all, bits| all | bits);
        let width = u32::BITS - all_bits.leading_zeros();
        self.blocks.push(Block {
            least,
            first_word: self.words.len() as u32,
        });
        if width > 0 {
            pack(&differences, width, &mut self.words);
        }
    }
}

/// Appends `width` words, in which each number has that many bits.
fn pack(numbers: &[u32; BLOCK], width: u32, words: &mut LongList<u64>) {
    let mut packed = [0; BLOCK / 2 + 1];
    let (mut word, mut place, mut filled) = (0, 0, 0);
    // Two at a time is twice as fast.
    for &[first, second] in numbers.as_chunks().0 {
        let pair = u64::from(first) | u64::from(second) << width;
        word |= pair << filled;
        packed[place] = word;
        filled += 2 * width;
        if filled >= u64::BITS {
            filled -= u64::BITS;
            place += 1;
            // The bits that did not fit begin the next word.
            word = pair.unbounded_shr(2 * width - filled);
        }
    }
    words.extend(packed[..width as usize].iter().copied());
}

#[inline]
fn unpack(words: &[u64], slot: usize) -> u32 {
    let width = words.len();
    let bit = slot * width;
    let word = |place: usize| u128::from(words.get(place).copied().unwrap_or(0));
    let pair = word(bit / 64) | word(bit / 64 + 1) << 64;
    ((pair >> (bit % 64)) as u64 & ((1 << width) - 1)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn packed<const SLOPE: u32>(numbers: &[u32]) -> PackedList<SLOPE> {
        let mut list = PackedList::default();
        numbers.iter().for_each(|&number| list.push(number));
        assert!(
            (0..list.len())
                .map(|place| list.get(place))
                .eq(numbers.iter().copied())
        );
        list
    }

    #[test]
    fn numbers_of_every_width_come_back_wherever_they_lie() {
        let mut random = Random::new(0);
        for base in [0, 1000, i32::MAX as u32 - 5, u32::MAX - 5] {
            let mut numbers = Vec::new();
            for width in (0..=32).chain([0, 7]) {
                for _ in 0..100 {
                    let noise = (random.below(1 << 16) << 16 | random.below(1 << 16)) as u64;
                    numbers.push(base.wrapping_add((noise >> (32 - width)) as u32));
                }
            }
            packed::<0>(&numbers);
            packed::<1>(&numbers);
        }
    }

    #[test]
    fn equal_numbers_and_steady_counts_take_no_words() {
        assert!(packed::<0>(&[7; 200]).words.is_empty());
        assert!(packed::<1>(&Vec::from_iter(5..205)).words.is_empty());
    }

    #[test]
    fn a_rising_list_is_bisected() {
        let numbers = Vec::from_iter((0..300).map(|n| n * n / 200));
        let list = packed::<1>(&numbers);
        for limit in 0..500 {
            let expected = numbers.partition_point(|&number| number < limit);
            assert_eq!(list.count_below(limit) as usize, expected);
        }
    }
}
