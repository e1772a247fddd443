//! Seeded fields whose budgets reach some of the floor, but seldom all.

use super::field::{LEFT, RIGHT};
use crate::grid::Grid;
use crate::puzzle::{Draft, Generator, PuzzleSpec, layouts};
use crate::random::Random;

pub static GENERATORS: [Generator; 3] = [
    Generator {
        name: "scatter",
        fill: |size, random| layouts::scatter(size, 28, random),
    },
    Generator {
        name: "maze",
        fill: |size, random| layouts::maze(size, 20, random),
    },
    Generator {
        name: "rooms",
        fill: layouts::rooms,
    },
];

pub fn furnish(spec: &'static PuzzleSpec, mut walls: Grid<bool>, random: &mut Random) -> Draft {
    let size = walls.size();
    let (start, _) = layouts::roomy_start(&mut walls, random);
    let mut draft = spec.draft(&walls);
    draft.start = Some(start);
    for (parameter, room) in [(&LEFT, start.col), (&RIGHT, size.cols - 1 - start.col)] {
        let budget = random.within(room * 2 / 3..=room) + size.cols / 8;
        draft
            .numbers
            .set(parameter, budget.min(size.cols - 1) as u64);
    }
    draft
}
