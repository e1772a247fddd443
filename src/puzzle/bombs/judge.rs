//! BOJ 16918 and 16919: the maps that tell most about a solution to them.

use crate::grid::Size;
use crate::puzzle::judge::{TestMaps, sketch};
use crate::puzzle::{Draft, Judge, layouts};
use crate::random::Random;

pub static TEST_MAPS: TestMaps = TestMaps {
    witnesses: &[
        // A bomb in a blast is only cleared.
        sketch("O..", &[3]),
        // Neighbours explode together.
        sketch("OO.", &[3]),
        // Second 5 is not second 1, and an empty grid fills again.
        sketch("O.", &[5]),
    ],
    edge_cases: &[
        sketch(UNEVEN, &[1]),
        sketch(UNEVEN, &[2]),
        sketch(UNEVEN, &[3]),
        sketch(UNEVEN, &[4]),
        sketch(UNEVEN, &[5]),
        sketch(UNEVEN, &[6]),
        sketch(UNEVEN, &[7]),
        sketch(UNEVEN, &[8]),
        sketch(UNEVEN, &[9]),
        sketch(".", &[1]),
        sketch("O", &[3]),
        sketch("../..", &[2]),
        sketch("../..", &[3]),
        sketch("../..", &[5]),
        sketch("OO/OO", &[3]),
        sketch("OO/OO", &[7]),
    ],
    random,
    extremes: &[
        |judge, size, random| near_the_end(judge, size, random, 0),
        |judge, size, random| near_the_end(judge, size, random, 1),
        |judge, size, random| near_the_end(judge, size, random, 3),
    ],
    calibration: &[],
};

/// Its seconds 1, 3 and 5 all differ.
const UNEVEN: &str = ".O.../O..../....O";

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    let most = *(judge.range)(size).end() as usize;
    let last = random.pick(&[9, 9, 9, 20, 20, 200, most]);
    let second = random.within(1..=last);
    // An even second's answer is always a full grid, which tells little.
    let second = if random.chance(80) {
        second | 1
    } else {
        second
    };
    let bombs = layouts::scatter(size, random.pick(&[3, 8, 15, 30, 60]), random);
    judge.spec.draft(&bombs).with_numbers(&[second as u64])
}

fn near_the_end(judge: &Judge, size: Size, random: &mut Random, before: u64) -> Draft {
    let bombs = layouts::scatter(size, 12, random);
    let second = (judge.range)(size).end() - before;
    judge.spec.draft(&bombs).with_numbers(&[second])
}
