//! Seeded land: a plain that costs 1, and high ground that is the dearer the further in it lies.

use crate::grid::{Grid, Size};
use crate::puzzle::{Draft, Generator, PuzzleSpec, layouts};
use crate::random::Random;

pub static GENERATORS: [Generator; 3] = [
    Generator {
        name: "hills",
        fill: hills,
    },
    Generator {
        name: "scatter",
        fill: |size, random| layouts::scatter(size, 45, random),
    },
    Generator {
        name: "maze",
        fill: |size, random| layouts::maze(size, 4, random),
    },
];

/// Round patches, which may overlap.
fn hills(size: Size, random: &mut Random) -> Grid<bool> {
    let widest = (size.rows.min(size.cols) / 4).clamp(1, 24);
    let mut is_high = Grid::filled(size, false);
    for _ in 0..size.cells().div_ceil(3 * widest * widest + 2) {
        let top = random.pos(size);
        let radius = random.within(widest.div_ceil(2)..=widest);
        for row in top.row.saturating_sub(radius)..size.rows.min(top.row + radius + 1) {
            let half = (radius * radius + radius - row.abs_diff(top.row).pow(2)).isqrt();
            let cols = top.col.saturating_sub(half)..size.cols.min(top.col + half + 1);
            is_high.cells_mut()[row * size.cols..][cols].fill(true);
        }
    }
    is_high
}

pub fn furnish(spec: &'static PuzzleSpec, is_high: Grid<bool>, random: &mut Random) -> Draft {
    let size = is_high.size();
    let within = |ring: &Grid<bool>| {
        Grid::from_fn(size, |pos| {
            ring[pos] && size.neighbours(pos).all(|next| ring[next])
        })
    };
    let slope = within(&is_high);
    let peak = within(&slope);
    let mut digits = Grid::from_fn(size, |pos| match (is_high[pos], slope[pos], peak[pos]) {
        (false, ..) => b'1',
        (_, false, _) => random.pick(b"45"),
        (.., false) => random.pick(b"67"),
        _ => random.pick(b"89"),
    });
    // With no digit above 2, its text would not be taken for a terrain.
    if !is_high.cells().contains(&true) {
        digits[size.centre()] = b'4';
    }
    Draft::new(spec, digits)
}
