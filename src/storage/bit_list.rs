//! A list of bits that counts those before any place at once.

use std::ops::Range;

use super::long_list::LongList;

#[derive(Default)]
pub struct BitList {
    full: LongList<Word>,
    /// The one that is being filled.
    tail: Word,
    len: u32,
}

/// It is packed, since 4 spare bytes would be half a bit for each of the list's.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Word {
    bits: u64,
    /// How many bits are set in the words before it.
    earlier: u32,
}

impl BitList {
    pub fn len(&self) -> u32 {
        self.len
    }

    #[inline]
    pub fn extend(&mut self, bits: impl IntoIterator<Item = bool>) {
        let (mut tail, mut len) = (self.tail, self.len);
        for bit in bits {
            tail.bits |= u64::from(bit) << (len % 64);
            len += 1;
            if len.is_multiple_of(64) {
                self.full.push(tail);
                tail.earlier += tail.bits.count_ones();
                tail.bits = 0;
            }
        }
        (self.tail, self.len) = (tail, len);
    }

    pub fn get(&self, place: u32) -> bool {
        self.word(place).bits >> (place % 64) & 1 == 1
    }

    /// How many of the bits before `end` are set.
    #[inline]
    pub fn count_before(&self, end: u32) -> u32 {
        let word = self.word(end);
        word.earlier + (word.bits & ((1 << (end % 64)) - 1)).count_ones()
    }

    pub fn count_in(&self, places: Range<u32>) -> u32 {
        self.count_before(places.end) - self.count_before(places.start)
    }

    /// The first of those places whose bit is set.
    #[inline]
    pub fn first_in(&self, places: Range<u32>) -> Option<u32> {
        let mut place = places.start;
        while place < places.end {
            match self.word(place).bits >> (place % 64) {
                0 => place = (place + 1).next_multiple_of(64),
                rest => return Some(place + rest.trailing_zeros()).filter(|&it| it < places.end),
            }
        }
        None
    }

    pub fn bytes(&self) -> usize {
        self.full.bytes()
    }

    /// The one that holds that place.
    fn word(&self, place: u32) -> Word {
        let full = self.full.get(place as usize / 64);
        full.copied().unwrap_or(self.tail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn every_range_is_counted_and_searched_as_a_plain_list_is() {
        let mut random = Random::new(0);
        for (len, percent) in [(0, 50), (128, 100), (200, 1), (200, 50)] {
            let bits: Vec<bool> = (0..len).map(|_| random.chance(percent)).collect();
            let mut list = BitList::default();
            bits.chunks(50)
                .for_each(|bits| list.extend(bits.iter().copied()));
            assert!(
                (0..len)
                    .map(|place| list.get(place))
                    .eq(bits.iter().copied())
            );
            for (start, end) in (0..=len).flat_map(|end| (0..=end).map(move |start| (start, end))) {
                let mut set = (start..end).filter(|&place| bits[place as usize]);
                assert_eq!(list.count_in(start..end) as usize, set.clone().count());
                assert_eq!(list.first_in(start..end), set.next());
            }
        }
    }
}
