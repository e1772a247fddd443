//! BOJ 2206 and 14442, and LeetCode 1293: the maps that tell most about a solution to them.

use super::fort::{COUNTING_MOVES, WALL};
use crate::grid::{Grid, Size};
use crate::puzzle::judge::{Site, TestMaps, sketch};
use crate::puzzle::{Draft, Judge, PuzzleSpec, layouts};
use crate::random::Random;

pub const fn judges(spec: &'static PuzzleSpec) -> [Judge; 3] {
    [
        Judge {
            range: |_| 1..=1,
            ..Judge::new("2206", "boj2206", spec, 1000, &TEST_MAPS)
        },
        Judge {
            range: |_| 1..=10,
            ..Judge::new("14442", "boj14442", spec, 1000, &TEST_MAPS)
        },
        Judge {
            site: Site::LeetCode,
            objective: Some(&COUNTING_MOVES),
            method: Some("shortestPath"),
            arguments: "grid, k",
            range: |size| 1..=size.cells() as u64,
            ..Judge::new("1293", "leetcode1293", spec, 40, &TEST_MAPS)
        },
    ]
}

static TEST_MAPS: TestMaps = TestMaps {
    // A route that has spent its break gets there first, and the last wall is still to come.
    witnesses: &[sketch("000/110/000/011/111/000", &[1])],
    edge_cases: &[
        // The start is the exit.
        sketch("0", &[1]),
        sketch("00", &[1]),
        sketch("010", &[1]),
        // One wall too many, and then just enough breaks.
        sketch("0110", &[1]),
        sketch("0110", &[2]),
        sketch("01010", &[1]),
        sketch("0101010", &[2]),
        sketch("0111111111110", &[10]),
        sketch("011111111110", &[10]),
        // Only a diagonal move would get there.
        sketch("011/101/110", &[1]),
        // The route goes up, and left.
        sketch("011000/011010/011010/000011/111110", &[1]),
        // The best break is neither the first wall nor the last.
        sketch("0000000/1111110/0000000/0111111/0000000", &[1]),
        // A route with two breaks spent gets there before one with one.
        sketch("000/110/110/010/011/111/000", &[2]),
    ],
    random,
    extremes: &[
        |judge, size, _| with_every_break(judge, &Grid::filled(size, false)),
        |judge, size, _| with_every_break(judge, &layouts::corridor(size, &layouts::snake(size))),
        // Every layer is flooded, and none gets out.
        |judge, size, random| {
            let mut draft = with_every_break(judge, &layouts::scatter(size, 15, random));
            let exit = size.last_cell();
            for pos in size.positions().filter(|pos| pos.distance(exit) <= 11) {
                draft.paint(pos, WALL);
            }
            draft
        },
        |judge, size, random| with_every_break(judge, &layouts::scatter(size, 38, random)),
    ],
    // None is square, and each has room to stray far along its longer side.
    calibration: &[
        sketch("000000000/000000000/000000000", &[1]),
        sketch("0000/0000/0110/0110/0000/0011/0011/0000", &[1]),
        sketch("0110000/0111100/0001110/1100110", &[1]),
        sketch("000000/111100/111100/000000/001111/001110", &[1]),
    ],
};

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    if size.cells() >= 20 && random.chance(25) {
        return judge.spec.generate_any(size, random);
    }
    let walls = layouts::scatter(size, random.pick(&[25, 35, 45, 55]), random);
    let breaks = random.pick(&[1, 1, 1, 2, 2, 3, 5, 10]);
    judge.spec.draft(&walls).with_numbers(&[breaks])
}

fn with_every_break(judge: &Judge, walls: &Grid<bool>) -> Draft {
    // LeetCode allows so many that they would only lead straight through.
    let breaks = (*(judge.range)(walls.size()).end()).min(10);
    judge.spec.draft(walls).with_numbers(&[breaks])
}
