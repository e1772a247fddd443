//! The answer alone. A route that comes to a cell no sooner, and with no more breaks left, is of no
//! use. So one number a cell is enough, where `bfs` has a layer for each count of walls broken.

use crate::grid::{BitGrid, Pos};
use crate::puzzle::bordered::Bordered;

/// In a cell's entry, the bit that says that it is a wall. The bits above it hold the most strength
/// with which a route has come there.
const IS_WALL: u16 = 1;
/// No route is stronger.
const BORDER: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Arrival {
    cell: u32,
    /// The breaks that remain, plus one; so that zero can mean "never".
    strength: u16,
}

pub fn fewest_moves(walls: &BitGrid, breaks: u64) -> Option<u64> {
    let size = walls.size();
    let direct = (size.rows + size.cols - 2) as u64;
    if breaks >= direct {
        return Some(direct);
    }
    let mut grid = Bordered::new(size, BORDER, |row| {
        let words = walls.row(row);
        (0..size.cols).map(|col| (words[col / 64] >> (col % 64)) as u16 & IS_WALL)
    });
    let exit = grid.cell(size.last_cell());

    let mut level = vec![Arrival {
        cell: grid.cell(Pos::default()) as u32,
        strength: breaks as u16 + 1,
    }];
    let mut pushed = Vec::new();
    let mut moves = 0;
    while !level.is_empty() {
        moves += 1;
        let count = expand(&level, &mut grid, &mut pushed);
        if grid.cells[exit] >> 1 > 0 {
            return Some(moves);
        }
        // Of several arrivals on one cell, only the strongest goes on.
        let is_strongest = |it: &&Arrival| grid.cells[it.cell as usize] >> 1 == it.strength;
        level.clear();
        level.extend(pushed[..count].iter().filter(is_strongest));
    }
    None
}

/// Tells how many arrivals it has put at the front of `pushed`. Among scattered walls no processor
/// can guess which moves are taken, so each is written down, and counted only if it is.
fn expand(level: &[Arrival], grid: &mut Bordered<u16>, pushed: &mut Vec<Arrival>) -> usize {
    pushed.resize(pushed.len().max(4 * level.len()), Arrival::default());
    let mut count = 0;
    for from in level {
        for cell in grid.neighbours(from.cell as usize) {
            let old = grid.cells[cell];
            let strength = from.strength - (old & IS_WALL);
            let new = strength << 1 | old & IS_WALL;
            grid.cells[cell] = old.max(new);
            pushed[count] = Arrival {
                cell: cell as u32,
                strength,
            };
            count += usize::from(new > old);
        }
    }
    count
}
