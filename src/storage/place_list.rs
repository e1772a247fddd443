//! A list of cells. Those that a search finds one after another lie close, so each takes about two bytes.

use super::packed_list::PackedList;
use crate::grid::{Pos, Size};

pub struct PlaceList {
    /// The row lies above the column.
    places: PackedList,
    column_bits: u32,
}

impl PlaceList {
    pub fn new(size: Size) -> Self {
        Self {
            places: PackedList::default(),
            column_bits: size.cols.next_power_of_two().ilog2(),
        }
    }

    pub fn len(&self) -> u32 {
        self.places.len()
    }

    #[inline]
    pub fn extend(&mut self, cells: impl IntoIterator<Item = Pos>) {
        let column_bits = self.column_bits;
        let place = |pos: Pos| (pos.row << column_bits | pos.col) as u32;
        self.places.extend(cells.into_iter().map(place));
    }

    #[inline]
    pub fn get(&self, index: u32) -> Pos {
        let place = self.places.get(index) as usize;
        Pos::new(
            place >> self.column_bits,
            place & ((1 << self.column_bits) - 1),
        )
    }

    pub fn bytes(&self) -> usize {
        self.places.bytes()
    }
}
