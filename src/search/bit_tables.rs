//! Many tables of one bit a cell, which all begin as copies of one.

use super::bit_set::BitSet;
use super::memory::MIB;
use crate::storage::LongList;

const PAGE_WORDS: usize = 64;
const PAGE_BITS: usize = 64 * PAGE_WORDS;
/// Tables are copied whole until they take this much.
const WHOLE_BYTES: usize = 4 * MIB;

/// The first tables are whole copies, which are the faster to use. A later one shares each page
/// with the original until it writes there. So a thousand key sets that have each reached a corner
/// of a large map take little more than those corners.
pub struct BitTables {
    /// The original, then the whole tables, and then the pages that the others have written.
    words: LongList<u64>,
    words_in_a_table: usize,
    most_whole: usize,
    /// For each of the other tables in turn, the numbers of its pages.
    pages: LongList<u32>,
    count: usize,
}

impl BitTables {
    /// There is no table yet.
    pub fn of(original: &BitSet) -> Self {
        let mut words = original.words().to_vec();
        let mut most_whole = usize::MAX;
        if words.len() > PAGE_WORDS {
            words.resize(words.len().next_multiple_of(PAGE_WORDS), 0);
            most_whole = WHOLE_BYTES / size_of_val(words.as_slice());
        }
        Self {
            words_in_a_table: words.len(),
            words: words.into(),
            most_whole,
            pages: LongList::default(),
            count: 0,
        }
    }

    /// Gives its number.
    pub fn add_table(&mut self) -> u32 {
        if self.count < self.most_whole {
            self.words.repeat_part(0..self.words_in_a_table);
        } else {
            self.pages.extend(0..self.pages_in_a_table() as u32);
        }
        self.count += 1;
        self.count as u32 - 1
    }

    #[inline]
    pub fn has(&self, table: u32, bit: usize) -> bool {
        self.words[self.place_of_word(table, bit)] >> (bit % 64) & 1 == 1
    }

    /// Sets the bit, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, table: u32, bit: usize) -> bool {
        let mut place = self.place_of_word(table, bit);
        let mask = 1 << (bit % 64);
        if self.words[place] & mask != 0 {
            return false;
        }
        let is_shared = place < self.words_in_a_table;
        if is_shared {
            place = self.copy_page(table, bit);
        }
        self.words[place] |= mask;
        true
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes() + self.pages.bytes()
    }

    /// Gives a table its own page for that bit, and tells the new place of the bit's word.
    #[cold]
    fn copy_page(&mut self, table: u32, bit: usize) -> usize {
        let page = self.place_of_page(table, bit);
        self.pages[page] = (self.words.len() / PAGE_WORDS) as u32;
        let first = bit / PAGE_BITS * PAGE_WORDS;
        self.words.repeat_part(first..first + PAGE_WORDS);
        self.place_of_word(table, bit)
    }

    #[inline]
    fn place_of_word(&self, table: u32, bit: usize) -> usize {
        if (table as usize) < self.most_whole {
            return (1 + table as usize) * self.words_in_a_table + bit / 64;
        }
        self.pages[self.place_of_page(table, bit)] as usize * PAGE_WORDS + bit % PAGE_BITS / 64
    }

    fn place_of_page(&self, table: u32, bit: usize) -> usize {
        (table as usize - self.most_whole) * self.pages_in_a_table() + bit / PAGE_BITS
    }

    fn pages_in_a_table(&self) -> usize {
        self.words_in_a_table / PAGE_WORDS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn each_table_holds_what_a_whole_copy_holds() {
        let mut random = Random::new(0);
        // Of the largest, the fourth table and all after it are paged.
        for words in [1, 64, 65, WHOLE_BYTES / 8 / 4 + 1] {
            let words = (0..words).map(|_| 1 << random.below(64)).collect();
            let original = BitSet::from_words(words);
            let mut tables = BitTables::of(&original);
            let mut copies = Vec::new();
            for turn in 0..5000 {
                if turn % 500 == 0 {
                    tables.add_table();
                    copies.push(original.clone());
                }
                let table = random.below(copies.len());
                // Near the two ends, bits come twice.
                let offset = random.below(original.capacity().min(3 * PAGE_BITS));
                let bit = random.pick(&[offset, original.capacity() - 1 - offset]);
                assert_eq!(tables.insert(table as u32, bit), copies[table].insert(bit));
            }
            for (table, copy) in (0..).zip(&copies) {
                assert!(
                    (0..copy.capacity())
                        .step_by(7)
                        .all(|bit| tables.has(table, bit) == copy.has(bit))
                );
            }
        }
    }
}
