//! LeetCode 864, which asks for every key: what its maps promise, and those that tell most about a
//! solution.

use super::judge::corridor;
use super::maze::{EVERY_KEY, EXIT, FLOOR, START, WALL};
use crate::grid::{Pos, Size};
use crate::messages::keys as words;
use crate::puzzle::judge::{Site, TestMaps, sketch};
use crate::puzzle::{Draft, Judge, Objection, PuzzleSpec, layouts};
use crate::random::Random;

const KEYS: &[u8] = b"abcdef";

pub const fn judge(spec: &'static PuzzleSpec) -> Judge {
    Judge {
        site: Site::LeetCode,
        objective: Some(&EVERY_KEY),
        method: Some("shortestPathAllKeys"),
        arguments: "rows",
        broken_promise,
        keep_promises,
        ..Judge::new("864", "leetcode864", spec, 30, &TEST_MAPS)
    }
}

static TEST_MAPS: TestMaps = TestMaps {
    witnesses: &[
        // The walk back from a key.
        sketch("a0AbB", &[]),
        // A key is taken on another route than the one that gets to the door.
        sketch("B0../b.Aa", &[]),
        // The wrong key gets to a cell first.
        sketch("aAb/.0c/CB#", &[]),
    ],
    edge_cases: &[
        sketch("0aA", &[]),
        // A key behind its own door, and behind a door whose key is behind that.
        sketch("0Aa", &[]),
        sketch("0BaAb", &[]),
        // Only a move round the edge would get there; and then only a diagonal one.
        sketch("0#Aa", &[]),
        sketch("0#a/#.A", &[]),
        sketch("0#A/#a.", &[]),
        // A key is crossed twice, which adding or toggling its bit would spoil.
        sketch("Bb.0aAcC", &[]),
        sketch("0fedcbaABCDEF", &[]),
        sketch("FeDcBa0AbCdEf", &[]),
        // The nearest key is not the one to take first.
        sketch("b..0.a......c/ABC##########", &[]),
        // The way round is shorter than the way through the door.
        sketch("b.A0...a/....B###", &[]),
    ],
    random,
    extremes: &[
        |judge, size, _| corridor(judge, size, b"aA", b""),
        |judge, size, _| corridor(judge, size, b"aBcDeF", b"fEdCbA"),
        full_hall,
        random,
    ],
    // Each start lies elsewhere, and no map is square.
    calibration: &[
        sketch(
            "###########/#.......aA#/#..0......#/#.........#/###########",
            &[],
        ),
        sketch(
            "######/#c..C#/#....#/#.#..#/#....#/#..a.#/#.b0.#/#....#/#A#B.#/######",
            &[],
        ),
        sketch(
            "#########/#...a.#.#/#.#..#..#/#...#.b.#/#..A.0..#/#.B.....#/#########",
            &[],
        ),
        sketch(".#..#.0/..#..#./#...#../aA#....", &[]),
    ],
};

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    let mut draft = if size.cells() >= 20 && random.chance(25) {
        judge.spec.generate_any(size, random)
    } else {
        let walls = layouts::scatter(size, random.pick(&[5, 15, 25, 35]), random);
        judge.spec.draft(&walls)
    };
    if draft.start.is_none() {
        let kinds = random.within(1..=(size.cells() / 4).clamp(1, KEYS.len()));
        strew(&mut draft, kinds, random);
    }
    draft
}

/// Every cell is reached with nearly every key set, and the last key never.
fn full_hall(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    let mut draft = Draft::blank(judge.spec, size);
    strew(&mut draft, KEYS.len(), random);
    let corner = Pos::default();
    if size.neighbours(corner).all(|pos| draft.glyph(pos) == FLOOR) && draft.glyph(corner) == FLOOR
    {
        for pos in size.neighbours(corner) {
            draft.paint(pos, WALL);
        }
        // Of two keys of a letter, the first is kept.
        draft.paint(corner, KEYS[KEYS.len() - 1]);
    }
    draft
}

/// Puts down the start, and that many keys with their doors, each on a cell of its own.
fn strew(draft: &mut Draft, kinds: usize, random: &mut Random) {
    let mut places: Vec<Pos> = draft.size().positions().collect();
    random.shuffle(&mut places);
    let pairs = KEYS[..kinds].iter().flat_map(|&key| [key, door(key)]);
    for (pos, glyph) in places.into_iter().zip([START].into_iter().chain(pairs)) {
        draft.paint(pos, glyph);
    }
}

fn door(key: u8) -> u8 {
    key.to_ascii_uppercase()
}

fn broken_promise(draft: &Draft) -> Option<Objection> {
    let mut paired = draft.clone();
    keep_promises(&mut paired);
    if !draft.tiles.cells().iter().any(u8::is_ascii_lowercase) {
        return Some(Objection::BrokenPromise(words::HAS_NO_KEY));
    }
    (paired.tiles != draft.tiles).then_some(Objection::BrokenPromise(words::HAS_UNPAIRED_LOCKS))
}

/// Keeps the first key and the first door of each letter that has both, and letters them from a.
fn keep_promises(draft: &mut Draft) {
    let tiles = draft.tiles_mut().cells_mut();
    let first = |glyph| tiles.iter().position(|&tile| tile == glyph);
    let pairs = KEYS.iter().map(|&key| first(key).zip(first(door(key))));
    let pairs: Vec<(usize, usize)> = pairs.flatten().collect();
    for tile in tiles.iter_mut() {
        if tile.is_ascii_alphabetic() || *tile == EXIT {
            *tile = FLOOR;
        }
    }
    for (&key, (key_place, door_place)) in KEYS.iter().zip(pairs) {
        tiles[key_place] = key;
        tiles[door_place] = door(key);
    }
}
