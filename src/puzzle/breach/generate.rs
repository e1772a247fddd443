//! Seeded maps with a way from corner to corner that breaks at most one wall.

use super::fort::{FLOOR, WALL};
use super::quick::fewest_moves;
use crate::grid::{BitGrid, Grid};
use crate::puzzle::{Draft, Generator, PuzzleSpec, layouts};
use crate::random::Random;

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
        fill: |size, random| layouts::scatter(size, 38, random),
    },
];

pub fn furnish(spec: &'static PuzzleSpec, walls: Grid<bool>, random: &mut Random) -> Draft {
    let size = walls.size();
    let breaks = size.cells().min(2) as u64;
    let mut draft = spec.draft(&walls).with_numbers(&[breaks]);
    draft.open_corners();
    // The cells of one direct way are opened, ever more at a time, until some way leads through.
    let mut way = layouts::staircase(size, random);
    random.shuffle(&mut way);
    let mut count = 1;
    while fewest_moves(&BitGrid::matching(&draft.tiles, |it| it == WALL), 1).is_none() {
        for &pos in way.iter().take(count) {
            draft.paint(pos, FLOOR);
        }
        count *= 2;
    }
    draft
}
