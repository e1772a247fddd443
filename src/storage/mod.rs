//! Containers that keep millions of numbers in a few bits each, find any of them at once, and
//! grow without a pause.

mod bit_list;
mod disposal;
mod long_list;
mod packed_list;
mod place_list;
mod sharded_map;
mod sparse_grid;

pub use bit_list::BitList;
pub use disposal::dispose_of;
pub use long_list::{LongList, room_to_reserve};
pub use packed_list::{BLOCK, CountList, PackedList};
pub use place_list::PlaceList;
pub use sharded_map::ShardedMap;
pub use sparse_grid::{SparseGrid, TILE_SHIFT};
