//! Containers that keep millions of numbers in a few bits each, and still find any of them at once.

mod bit_list;
mod packed_list;
mod place_list;
mod sparse_grid;

pub use bit_list::BitList;
pub use packed_list::{BLOCK, CountList, PackedList};
pub use place_list::PlaceList;
pub use sparse_grid::SparseGrid;
