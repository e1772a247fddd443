//! BOJ 17267 and Codeforces 1063B: the maps that tell most about a solution to them.

use super::field::START;
use crate::grid::{Pos, Size};
use crate::puzzle::judge::{Sketch, TestMaps, sketch};
use crate::puzzle::{Draft, Judge, layouts};
use crate::random::Random;

pub static TEST_MAPS: TestMaps = TestMaps {
    witnesses: &[
        // Unequal budgets.
        sketch("0020", &[2, 0]),
        // A zigzag that stays within the columns in range.
        sketch("02/01/00", &[1, 0]),
        // A short, costly route gets to a cell before a long, thrifty one.
        sketch("00001/10101/00120/10110/00000", &[3, 2]),
        // It does so even when whole columns are pushed at once.
        sketch("0000/0101/0000/0011/0001/0100/0002", &[3, 2]),
        sketch("011000/110010/002100/011001/000000", &[3, 4]),
        // And when those columns go on past marked cells.
        sketch("000000/100010/101001/000100/100010/001000/100021", &[4, 3]),
        // Only columns that go on past marked cells go wrong here; and then only those that stop.
        sketch(
            "000000/100100/001010/010010/001000/100010/001000/010011/120011",
            &[4, 5],
        ),
        sketch("00021/01000/01110/00000/01000/01001/00010/11000", &[3, 2]),
    ],
    edge_cases: &[
        sketch("2", &[0, 0]),
        sketch("0/0/2/1/0", &[0, 0]),
        sketch("000/020/000", &[0, 0]),
        sketch("0002000", &[1, 2]),
        sketch("20000", &[4, 4]),
        sketch("20000", &[4, 3]),
        // A budget may be as large as the number of columns, and all of it may be needed.
        sketch("2", &[1, 1]),
        sketch("200/110/000/011/000", &[3, 3]),
        sketch("000/020/010", &[u64::MAX, u64::MAX]),
        sketch("000/020/010", &[u64::MAX, 0]),
        // Only a move round the edge would get further.
        sketch("210/111/010", &[2, 2]),
        // Only a diagonal move would.
        sketch("21/10", &[1, 1]),
        // With one budget spent, the other is still good; and up and down stay free.
        sketch("0211/0111/0000/1110", &[1, 3]),
        sketch("0000/0110/0120/0111/0000", &[3, 3]),
    ],
    random,
    extremes: &[
        |judge, size, _| with_every_move(Draft::blank(judge.spec, size), size.centre()),
        |judge, size, _| corridor(judge, size, layouts::snake(size)),
        // Winding down and up costs few sideways moves, so all of it is reached.
        |judge, size, _| {
            let way = layouts::snake(Size::new(size.cols, size.rows));
            corridor(
                judge,
                size,
                way.into_iter()
                    .map(|pos| Pos::new(pos.col, pos.row))
                    .collect(),
            )
        },
        |judge, size, random| judge.spec.generate(&judge.spec.generators[0], size, random),
    ],
    calibration: CALIBRATION_MAPS,
};

/// Each start lies elsewhere, and no map is square. Walls all round keep a program with a wrong
/// bound on the first three.
const CALIBRATION_MAPS: &[Sketch] = &[
    sketch(
        "11111111111/10000000001/10020000001/10000000001/11111111111",
        &[9, 10],
    ),
    sketch(
        "111111/100001/100001/101001/100001/100001/100201/100001/100101/111111",
        &[5, 4],
    ),
    sketch(
        "111111111/100000101/101001001/100010001/100002001/100000001/111111111",
        &[2, 1],
    ),
    sketch("0100102/0010010/1000100/0010000", &[6, 0]),
];

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    if random.chance(30) {
        return judge.spec.generate_any(size, random);
    }
    let walls = layouts::scatter(size, random.pick(&[10, 20, 25, 30, 35]), random);
    let mut draft = judge.spec.draft(&walls);
    draft.paint(random.pos(size), START);
    draft.with_numbers(&[
        random.within(0..=size.cols) as u64,
        random.within(0..=size.cols) as u64,
    ])
}

fn corridor(judge: &Judge, size: Size, way: Vec<Pos>) -> Draft {
    let walls = layouts::corridor(size, &way);
    with_every_move(judge.spec.draft(&walls), way[0])
}

fn with_every_move(mut draft: Draft, start: Pos) -> Draft {
    draft.paint(start, START);
    draft.with_numbers(&[u64::MAX; 2])
}
