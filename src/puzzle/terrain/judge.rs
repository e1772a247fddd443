//! BOJ 1261, where a cell costs 0 or 1: the maps that tell most about a solution to it.

use super::land::lowest_digit;
use crate::grid::{Grid, Size};
use crate::messages::terrain as words;
use crate::puzzle::judge::{TestMaps, sketch};
use crate::puzzle::{Draft, Judge, Objection, PuzzleSpec, layouts};
use crate::random::Random;

pub const fn judges(spec: &'static PuzzleSpec) -> [Judge; 1] {
    [Judge {
        broken_promise,
        keep_promises,
        ..Judge::new("1261", "boj1261", spec, 100, &TEST_MAPS)
    }]
}

static TEST_MAPS: TestMaps = TestMaps {
    witnesses: &[
        // The free way goes back.
        sketch("000/110/000/011/000", &[]),
        // A free way goes only right and down, but a search that counts moves takes another.
        sketch("011/001/100/110", &[]),
    ],
    edge_cases: &[
        // The start is the exit.
        sketch("0", &[]),
        sketch("00", &[]),
        sketch("01110", &[]),
        // Only a diagonal move would be free; and then only one round the edge.
        sketch("01/10", &[]),
        sketch("010/010", &[]),
        // The free way spirals, so that a cell's cost falls more than once.
        sketch(
            "0000000/1111110/0000010/0111010/0100010/0101110/0100000/0111111/0000000",
            &[],
        ),
    ],
    random,
    extremes: &[
        |judge, size, _| judge.spec.draft(&Grid::filled(size, false)),
        |judge, size, _| judge.spec.draft(&Grid::filled(size, true)),
        |judge, size, _| {
            judge
                .spec
                .draft(&layouts::corridor(size, &layouts::snake(size)))
        },
        random,
    ],
    // None is square, and each has room to stray far along its longer side.
    calibration: &[
        sketch("000000000/000000011/000000010", &[]),
        sketch("0000/0000/0110/0010/0000/0000/0111/0010", &[]),
        sketch("0100000/0101100/0001011/1100110", &[]),
        sketch("000000/111100/000000/001111/000010", &[]),
    ],
};

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    if size.cells() >= 20 && random.chance(25) {
        return judge.spec.generate_any(size, random);
    }
    let walls = layouts::scatter(size, random.pick(&[35, 45, 55, 70, 85]), random);
    judge.spec.draft(&walls)
}

fn broken_promise(draft: &Draft) -> Option<Objection> {
    let is_dear = draft.tiles.cells().iter().any(|&digit| digit > b'1');
    is_dear.then_some(Objection::BrokenPromise(words::HAS_DEAR_CELLS))
}

/// The lowest ground becomes free, and all the rest a wall.
fn keep_promises(draft: &mut Draft) {
    if broken_promise(draft).is_some() {
        let lowest = lowest_digit(draft);
        for digit in draft.tiles_mut().cells_mut() {
            *digit = b'0' + u8::from(*digit > lowest);
        }
    }
}
