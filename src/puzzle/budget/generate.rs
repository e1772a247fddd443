//! Seeded fields whose budgets reach some of the floor, but seldom all.

use super::SPEC;
use super::field::{LEFT, RIGHT};
use crate::grid::Grid;
use crate::puzzle::{Draft, Generator, terrain};
use crate::random::Random;

pub static GENERATORS: [Generator; 3] = [
    Generator {
        name: "scatter",
        generate: |size, random| furnish(terrain::scatter(size, 28, random), random),
    },
    Generator {
        name: "maze",
        generate: |size, random| furnish(terrain::maze(size, 20, random), random),
    },
    Generator {
        name: "rooms",
        generate: |size, random| furnish(terrain::rooms(size, random), random),
    },
];

fn furnish(mut walls: Grid<bool>, random: &mut Random) -> Draft {
    let size = walls.size();
    let (start, _) = terrain::roomy_start(&mut walls, random);
    let tiles = SPEC.tiles(&walls);
    let mut draft = Draft {
        start: Some(start),
        ..Draft::new(&SPEC, tiles)
    };
    for (parameter, room) in [(&LEFT, start.col), (&RIGHT, size.cols - 1 - start.col)] {
        let budget = random.within(room * 2 / 3..=room) + size.cols / 8;
        draft
            .numbers
            .set(parameter, budget.min(size.cols - 1) as u64);
    }
    draft
}
