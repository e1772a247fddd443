//! BOJ 1194: the maps that tell most about a solution to it.

use super::maze::{EXIT, START, WALL};
use crate::grid::{Pos, Size};
use crate::puzzle::judge::{Sketch, TestMaps, sketch};
use crate::puzzle::{Draft, Judge, layouts};
use crate::random::Random;

pub static TEST_MAPS: TestMaps = TestMaps {
    witnesses: &[
        // The walk back from a key.
        sketch("a0A1", &[]),
        // A key that is only a detour.
        sketch("a0.1", &[]),
        // The wrong key gets to the corridor first.
        sketch("a0.b/#B##/#1##", &[]),
        // The key is taken on another route than the one that gets to the door.
        sketch("a0.A1", &[]),
    ],
    edge_cases: &[
        sketch("01", &[]),
        // Only a move round the edge would get there.
        sketch("0#1", &[]),
        // Only a diagonal move would.
        sketch("0#/#1", &[]),
        sketch("1..0.1", &[]),
        sketch("1#.1/.0../1A.#", &[]),
        // A door that has no key, and one whose key is behind it.
        sketch("0A1", &[]),
        sketch("0Aa1", &[]),
        sketch("0bA1", &[]),
        // A key twice, which adding or toggling its bit would spoil.
        sketch("0aaA1", &[]),
        sketch("0aaB1", &[]),
        // One key for two doors, and for one door both ways.
        sketch("0cCC1", &[]),
        sketch("1Bd0.Db", &[]),
        sketch("f0F1", &[]),
        sketch("0fedcbaABCDEF1", &[]),
        sketch("0abcdeABCDEF1", &[]),
        sketch("1FeDcBa0AbCdEf", &[]),
        // The way round is shorter than the way to the key; and then longer.
        sketch("e..0E1/###...", &[]),
        sketch("..e0E1/.####./......", &[]),
    ],
    random,
    extremes: &[
        |judge, size, _| corridor(judge, size, b"1", b""),
        shuttle,
        full_hall,
        random,
    ],
    calibration: CALIBRATION_MAPS,
};

/// Each start lies elsewhere, and no map is square. Walls all round keep a program with a wrong
/// bound on the first three.
const CALIBRATION_MAPS: &[Sketch] = &[
    sketch(
        "###########/#........1#/#..0......#/#.........#/###########",
        &[],
    ),
    sketch(
        "######/#1...#/#....#/#.#..#/#....#/#..a.#/#.b0c#/#..d.#/#A#B.#/######",
        &[],
    ),
    sketch(
        "#########/#1..a.#.#/#.#..#..#/#...#.b.#/#..A.0..#/#.B.....#/#########",
        &[],
    ),
    sketch(".#..#.0/..#..#./#...#../1.#....", &[]),
];

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    let mut letters = *b"abcdef";
    random.shuffle(&mut letters);
    if size.cells() >= 20 && random.chance(35) {
        let mut draft = judge.spec.generate_any(size, random);
        for tile in draft
            .tiles_mut()
            .cells_mut()
            .iter_mut()
            .filter(|tile| tile.is_ascii_alphabetic())
        {
            let letter = letters[usize::from(tile.to_ascii_lowercase() - b'a')];
            *tile = if tile.is_ascii_uppercase() {
                letter.to_ascii_uppercase()
            } else {
                letter
            };
        }
        return draft;
    }
    let walls = layouts::scatter(size, random.pick(&[5, 15, 25, 35]), random);
    let mut draft = judge.spec.draft(&walls);
    let kinds = random.within(1..=(size.cells() / 4).clamp(1, letters.len()));
    let mut tiles = Vec::new();
    for &key in &letters[..kinds] {
        tiles.extend(vec![key; random.pick(&[0, 1, 1, 1, 2, 3])]);
        tiles.extend(vec![
            key.to_ascii_uppercase();
            random.within(1..=1 + size.cells() / (5 * kinds))
        ]);
    }
    tiles.extend(vec![EXIT; random.pick(&[0, 0, 0, 1, 2])]);
    for tile in tiles {
        draft.paint(random.pos(size), tile);
    }
    let start = random.below(size.cells());
    let exit = (start + 1 + random.below(size.cells() - 1)) % size.cells();
    draft.paint(size.pos(start), START);
    draft.paint(size.pos(exit), EXIT);
    draft
}

/// One winding corridor, with the start and `near` at one end and `far` at the other.
pub(super) fn corridor(judge: &Judge, size: Size, far: &[u8], near: &[u8]) -> Draft {
    let way = layouts::snake(size);
    let mut draft = judge.spec.draft(&layouts::corridor(size, &way));
    let near_end = way.iter().zip(near.iter().chain(&[START]));
    let far_end = way.iter().rev().zip(far.iter().rev());
    for (&pos, &tile) in near_end.chain(far_end) {
        draft.paint(pos, tile);
    }
    draft
}

/// Each key lies at the other end from the last, so the answer is over three times the cells.
fn shuttle(judge: &Judge, size: Size, _: &mut Random) -> Draft {
    corridor(judge, size, b"aBcDeF1", b"fEdCbA")
}

/// Every cell is reached with nearly every key set, and the exit never.
fn full_hall(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    let mut draft = Draft::blank(judge.spec, size);
    for &key in b"abcdef" {
        draft.paint(random.pos(size), key);
    }
    for pos in size.neighbours(Pos::default()) {
        draft.paint(pos, WALL);
    }
    draft.paint(Pos::default(), EXIT);
    draft.paint(size.centre(), START);
    draft
}
