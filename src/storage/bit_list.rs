//! A list of bits that counts those before any place at once.

use std::ops::Range;

use super::growth::make_room;

#[derive(Default)]
pub struct BitList {
    full: Vec<u64>,
    /// For each full word, how many bits are set in it and before it.
    counts: Vec<u32>,
    /// The word that is being filled.
    tail: u64,
    len: u32,
}

impl BitList {
    pub fn len(&self) -> u32 {
        self.len
    }

    #[inline]
    pub fn extend(&mut self, bits: impl IntoIterator<Item = bool>) {
        let (mut tail, mut len) = (self.tail, self.len);
        for bit in bits {
            tail |= u64::from(bit) << (len % 64);
            len += 1;
            if len.is_multiple_of(64) {
                let before = self.counts.last().copied().unwrap_or(0);
                make_room(&mut self.counts, 1);
                make_room(&mut self.full, 1);
                self.counts.push(before + tail.count_ones());
                self.full.push(std::mem::take(&mut tail));
            }
        }
        (self.tail, self.len) = (tail, len);
    }

    pub fn get(&self, place: u32) -> bool {
        self.word(place) >> (place % 64) & 1 == 1
    }

    /// How many of the bits before `end` are set.
    #[inline]
    pub fn count_before(&self, end: u32) -> u32 {
        let earlier = (end as usize / 64).checked_sub(1);
        let in_word = self.word(end) & ((1 << (end % 64)) - 1);
        earlier.map_or(0, |earlier| self.counts[earlier]) + in_word.count_ones()
    }

    pub fn count_in(&self, places: Range<u32>) -> u32 {
        self.count_before(places.end) - self.count_before(places.start)
    }

    /// The first of those places whose bit is set.
    #[inline]
    pub fn first_in(&self, places: Range<u32>) -> Option<u32> {
        let mut place = places.start;
        while place < places.end {
            match self.word(place) >> (place % 64) {
                0 => place = (place + 1).next_multiple_of(64),
                rest => return Some(place + rest.trailing_zeros()).filter(|&it| it < places.end),
            }
        }
        None
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.full.as_slice()) + size_of_val(self.counts.as_slice())
    }

    /// The one that holds that place.
    fn word(&self, place: u32) -> u64 {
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
