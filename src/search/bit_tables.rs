//! Many tables of one bit a cell, which all begin as copies of one.

use super::bit_set::BitSet;
use crate::storage::LongList;

const PAGE_WORDS: usize = 64;
const PAGE_BITS: usize = 64 * PAGE_WORDS;

/// A table shares each page with the original until it writes there. So a thousand key sets that
/// have each reached a corner of a large map take little more than those corners.
pub struct BitTables {
    /// The pages of the original, and then those that have been written.
    words: LongList<u64>,
    /// The numbers of each table's pages, one table after another.
    pages: LongList<u32>,
    pages_in_a_table: usize,
    /// A small map has one short page.
    words_in_a_page: usize,
}

impl BitTables {
    /// There is no table yet.
    pub fn of(original: &BitSet) -> Self {
        let mut words = original.words().to_vec();
        let words_in_a_page = words.len().min(PAGE_WORDS);
        let pages_in_a_table = words.len().div_ceil(PAGE_WORDS);
        words.resize(pages_in_a_table * words_in_a_page, 0);
        Self {
            words: words.into(),
            pages: LongList::default(),
            pages_in_a_table,
            words_in_a_page,
        }
    }

    /// Tables are numbered from 0, in the order added.
    pub fn add_table(&mut self) {
        self.pages.extend(0..self.pages_in_a_table as u32);
    }

    #[inline]
    pub fn has(&self, table: u32, bit: usize) -> bool {
        let page = self.pages[self.place_of_page(table, bit)];
        self.words[self.place_of_word(page, bit)] >> (bit % 64) & 1 == 1
    }

    /// Sets the bit, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, table: u32, bit: usize) -> bool {
        if self.has(table, bit) {
            return false;
        }
        let place = self.place_of_page(table, bit);
        if (self.pages[place] as usize) < self.pages_in_a_table {
            self.pages[place] = self.copy_page(self.pages[place]);
        }
        let word = self.place_of_word(self.pages[place], bit);
        self.words[word] |= 1 << (bit % 64);
        true
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes() + self.pages.bytes()
    }

    /// Gives the number of the copy.
    #[cold]
    fn copy_page(&mut self, page: u32) -> u32 {
        let copy = self.words.len() / self.words_in_a_page;
        let first = self.place_of_word(page, 0);
        self.words.repeat_part(first..first + self.words_in_a_page);
        copy as u32
    }

    fn place_of_page(&self, table: u32, bit: usize) -> usize {
        table as usize * self.pages_in_a_table + bit / PAGE_BITS
    }

    fn place_of_word(&self, page: u32, bit: usize) -> usize {
        page as usize * self.words_in_a_page + bit % PAGE_BITS / 64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn each_table_holds_what_a_whole_copy_holds() {
        let mut random = Random::new(0);
        for words in [1, 3, 64, 65, 200] {
            let words = (0..words).map(|_| 1 << random.below(64)).collect();
            let original = BitSet::from_words(words);
            let mut tables = BitTables::of(&original);
            let mut copies = Vec::new();
            for turn in 0..5000 {
                if turn % 500 == 0 {
                    tables.add_table();
                    copies.push(original.clone());
                }
                let (table, bit) = (
                    random.below(copies.len()),
                    random.below(original.capacity()),
                );
                assert_eq!(tables.insert(table as u32, bit), copies[table].insert(bit));
            }
            for (table, copy) in (0..).zip(&copies) {
                assert!((0..copy.capacity()).all(|bit| tables.has(table, bit) == copy.has(bit)));
            }
        }
    }
}
