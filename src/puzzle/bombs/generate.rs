//! Seeded boards.

use crate::grid::{Grid, Pos, Size};
use crate::puzzle::{Draft, Generator, PuzzleSpec, layouts};
use crate::random::Random;

pub static GENERATORS: [Generator; 3] = [
    Generator {
        name: "scatter",
        fill: |size, random| layouts::scatter(size, 10, random),
    },
    Generator {
        name: "clusters",
        fill: clusters,
    },
    Generator {
        name: "mirror",
        fill: mirror,
    },
];

/// Short random walks, so that bombs stand side by side.
fn clusters(size: Size, random: &mut Random) -> Grid<bool> {
    let mut bombs = Grid::filled(size, false);
    for _ in 0..size.cells().div_ceil(45) {
        let mut pos = random.pos(size);
        for _ in 0..random.within(3..=9) {
            bombs[pos] = true;
            pos = random.pick(&size.neighbours(pos).chain([pos]).collect::<Vec<_>>());
        }
    }
    bombs
}

/// One quarter, reflected into the other three.
fn mirror(size: Size, random: &mut Random) -> Grid<bool> {
    let quarter = layouts::scatter(size.in_blocks(2), 12, random);
    Grid::from_fn(size, |pos| {
        quarter[Pos::new(
            pos.row.min(size.rows - 1 - pos.row),
            pos.col.min(size.cols - 1 - pos.col),
        )]
    })
}

pub fn furnish(spec: &'static PuzzleSpec, bombs: Grid<bool>, random: &mut Random) -> Draft {
    // An even second's answer is always a full grid.
    spec.draft(&bombs)
        .with_numbers(&[2 * random.within(3..=7) as u64 + 1])
}
