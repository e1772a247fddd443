//! A grid that takes memory only where it has been written.

use super::long_list::LongList;
use crate::grid::{Pos, Region, Size};

/// That of a tile.
const SIDE: usize = 1 << TILE_SHIFT;
pub const TILE_SHIFT: u32 = 3;

/// It is cut into square tiles, which lie in the order in which they were first written. So a huge
/// map opens at once, and the cells that a wave is crossing lie together in memory.
pub struct SparseGrid<T: Send + 'static> {
    /// For each tile in reading order, its place in `tiles`.
    places: Vec<u32>,
    tiles_across: usize,
    /// The first is never written, and stands for all that are not.
    tiles: LongList<[T; SIDE * SIDE]>,
}

impl<T: Copy + Default + Send> SparseGrid<T> {
    pub fn new(size: Size) -> Self {
        let tiles = size.in_blocks(SIDE);
        Self {
            places: vec![0; tiles.cells()],
            tiles_across: tiles.cols,
            tiles: vec![[T::default(); SIDE * SIDE]].into(),
        }
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> T {
        self.tiles[self.places[self.tile_of(pos)] as usize][slot_of(pos)]
    }

    /// The rows of a region that lies within one tile.
    #[inline]
    pub fn rows_in(&self, region: Region) -> impl Iterator<Item = &[T]> {
        let tile = &self.tiles[self.places[self.tile_of(region.from)] as usize];
        let (first, size) = (slot_of(region.from), region.size());
        (0..size.rows).map(move |row| &tile[first + row * SIDE..][..size.cols])
    }

    /// Whether any cell of that one's tile has been written.
    #[inline]
    pub fn has_tile(&self, pos: Pos) -> bool {
        self.places[self.tile_of(pos)] != 0
    }

    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> &mut T {
        let tile = self.tile_of(pos);
        if self.places[tile] == 0 {
            self.add_tile(tile);
        }
        &mut self.tiles[self.places[tile] as usize][slot_of(pos)]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.places.as_slice()) + self.tiles.bytes()
    }

    #[cold]
    fn add_tile(&mut self, tile: usize) {
        self.places[tile] = self.tiles.len() as u32;
        self.tiles.push([T::default(); SIDE * SIDE]);
    }

    fn tile_of(&self, pos: Pos) -> usize {
        pos.row / SIDE * self.tiles_across + pos.col / SIDE
    }
}

fn slot_of(pos: Pos) -> usize {
    pos.row % SIDE * SIDE + pos.col % SIDE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::random::Random;

    #[test]
    fn it_holds_what_a_full_grid_holds() {
        let mut random = Random::new(0);
        let size = Size::new(43, 61);
        let (mut sparse, mut full) = (SparseGrid::new(size), Grid::filled(size, 0));
        for value in 1..200 {
            let pos = size.pos(random.below(size.cells()));
            *sparse.get_mut(pos) = value;
            full[pos] = value;
            assert!(size.positions().all(|pos| sparse.get(pos) == full[pos]));
        }
    }
}
