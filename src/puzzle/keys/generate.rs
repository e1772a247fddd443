//! Seeded mazes that can be solved, and only by fetching their keys.

use super::maze::{EXIT, FLOOR, WALL};
use crate::grid::{Grid, Pos};
use crate::puzzle::layouts::{self, UNREACHED};
use crate::puzzle::{Draft, Generator, PuzzleSpec};
use crate::random::Random;

/// The judge knows the keys a to f.
const MOST_KEYS: usize = 6;

pub static GENERATORS: [Generator; 3] = [
    Generator {
        name: "maze",
        fill: |size, random| layouts::maze(size, 4, random),
    },
    Generator {
        name: "rooms",
        fill: layouts::rooms,
    },
    Generator {
        name: "scatter",
        fill: |size, random| layouts::scatter(size, 25, random),
    },
];

pub fn furnish(spec: &'static PuzzleSpec, mut walls: Grid<bool>, random: &mut Random) -> Draft {
    let size = walls.size();
    // The two ends of a longest way, roughly, so that there is room for doors between them.
    let start = farthest(&layouts::roomy_start(&mut walls, random).1);
    let from_start = layouts::distances(size, start, |pos| walls[pos]);
    let exit = farthest(&from_start);
    let length = from_start[exit] as usize;
    if length < 3 && walls.cells().contains(&true) {
        return furnish(spec, Grid::filled(size, false), random);
    }
    let mut way: Vec<Pos> = std::iter::successors(Some(exit), |&pos| {
        size.neighbours(pos)
            .find(|&next| from_start[next] < from_start[pos])
    })
    .collect();
    way.reverse();

    let mut draft = spec.draft(&walls);
    draft.start = Some(start);
    let tiles = draft.tiles_mut();
    tiles[exit] = EXIT;
    let keys = if length < 3 {
        0
    } else {
        (length / 8).clamp(1, (size.cells().isqrt() / 5).clamp(1, MOST_KEYS))
    };
    let doors: Vec<usize> = (1..=keys)
        .map(|n| (n * length / (keys + 1)).max(2))
        .collect();
    for (letter, &door) in (b'A'..).zip(&doors) {
        // Every way out crosses each distance from the start, so walling off the rest of one
        // distance leaves the door as the only way on.
        let beyond = layouts::distances(size, exit, |pos| {
            walls[pos] || from_start[pos] as usize <= door
        });
        let leads_on = |pos: Pos| size.neighbours(pos).any(|next| beyond[next] != UNREACHED);
        for pos in size
            .positions()
            .filter(|&pos| from_start[pos] as usize == door && leads_on(pos))
        {
            tiles[pos] = if pos == way[door] { letter } else { WALL };
        }
    }
    for (letter, &door) in (b'a'..).zip(&doors) {
        // Somewhere between this door and the one before, and out of the way.
        let reach = layouts::distances(size, way[door - 1], |pos| {
            tiles[pos] == WALL || tiles[pos].is_ascii_uppercase()
        });
        let free: Vec<Pos> = size
            .positions()
            .filter(|&pos| reach[pos] != UNREACHED && tiles[pos] == FLOOR && pos != start)
            .collect();
        let detour = |&pos: &Pos| u64::from(reach[pos]) + u64::from(from_start[pos]);
        if let Some(pos) = (0..8).map(|_| random.pick(&free)).max_by_key(detour) {
            tiles[pos] = letter;
        }
    }
    draft
}

fn farthest(distances: &Grid<u32>) -> Pos {
    let reached = distances
        .size()
        .positions()
        .filter(|&pos| distances[pos] != UNREACHED);
    reached
        .max_by_key(|&pos| distances[pos])
        .unwrap_or_default()
}
