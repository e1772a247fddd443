//! Seeded trays with a few ripe cells.

use super::tray::RIPE;
use crate::grid::Grid;
use crate::puzzle::{Draft, Generator, PuzzleSpec, layouts};
use crate::random::Random;

pub static GENERATORS: [Generator; 3] = [
    Generator {
        name: "rooms",
        fill: layouts::rooms,
    },
    Generator {
        name: "scatter",
        fill: |size, random| layouts::scatter(size, 15, random),
    },
    Generator {
        name: "maze",
        fill: |size, random| layouts::maze(size, 20, random),
    },
];

pub fn furnish(spec: &'static PuzzleSpec, empty: Grid<bool>, random: &mut Random) -> Draft {
    let size = empty.size();
    let mut draft = spec.draft(&empty);
    for _ in 0..(size.cells().isqrt() / 6).clamp(1, 8) {
        draft.paint(random.pos(size), RIPE);
    }
    draft
}
