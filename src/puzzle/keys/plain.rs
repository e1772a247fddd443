//! BOJ 2178, a maze with no keys: what its maps promise, and those that tell most about a solution.

use super::judge::corridor;
use super::maze::{COUNTING_CELLS, EXIT, FLOOR, START, WALL};
use crate::grid::{Grid, Pos, Size};
use crate::messages::keys as words;
use crate::puzzle::judge::{TestMaps, sketch};
use crate::puzzle::layouts::{self, UNREACHED};
use crate::puzzle::{Draft, Judge, Objection, PuzzleSpec};
use crate::random::Random;

pub const fn judge(spec: &'static PuzzleSpec) -> Judge {
    Judge {
        objective: Some(&COUNTING_CELLS),
        least_side: 2,
        broken_promise,
        keep_promises,
        ..Judge::new("2178", "boj2178", spec, 100, &TEST_MAPS)
    }
}

/// The start and the exit are added in the corners.
static TEST_MAPS: TestMaps = TestMaps {
    // Every classic mistake is one about keys.
    witnesses: &[],
    edge_cases: &[
        sketch("../..", &[]),
        sketch("../#.", &[]),
        sketch(".../...", &[]),
        // The only route goes left; and then up.
        sketch(".../##./.../.##/...", &[]),
        sketch(".#.../.#.#./...#.", &[]),
        // A depth-first search takes the longer way round, whichever way it tries first.
        sketch("...../.###./.#.../.#.##/.....", &[]),
        // A move round the edge would be a short cut; and then a diagonal one.
        sketch("..#.../#.#.#./#...#.", &[]),
        sketch("..../###./..../.###/#.../....", &[]),
    ],
    random,
    extremes: &[
        // A search that marks cells only when it pops them drowns here.
        |judge, size, _| Draft::blank(judge.spec, size),
        |judge, size, _| corridor(judge, size, b"", b""),
        random,
    ],
    // None is square, and each has room to stray far along its longer side.
    calibration: &[
        sketch("........./........./.........", &[]),
        sketch("..../..../.#../..../..../..#./..../....", &[]),
        sketch(".#...../.#.##../...#.../##...#.", &[]),
        sketch("....../####../....../..####/......", &[]),
    ],
};

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    if size.cells() >= 20 && random.chance(35) {
        return judge.spec.generate_any(size, random);
    }
    let walls = layouts::scatter(size, random.pick(&[10, 25, 30, 35]), random);
    judge.spec.draft(&walls)
}

fn distances(draft: &Draft) -> Grid<u32> {
    let is_wall = |pos| draft.tiles[pos] == WALL;
    layouts::distances(draft.size(), Pos::default(), is_wall)
}

fn broken_promise(draft: &Draft) -> Option<Objection> {
    let size = draft.size();
    let exits = size.positions().filter(|&pos| draft.tiles[pos] == EXIT);
    if draft.start != Some(Pos::default()) || !exits.eq([size.last_cell()]) {
        return Some(Objection::EndsNotInCorners);
    }
    if draft.tiles.cells().iter().any(u8::is_ascii_alphabetic) {
        return Some(Objection::BrokenPromise(words::HAS_LOCKS));
    }
    let has_route = distances(draft)[size.last_cell()] != UNREACHED;
    (!has_route).then_some(Objection::BrokenPromise(words::HAS_NO_ROUTE))
}

fn keep_promises(draft: &mut Draft) {
    let size = draft.size();
    for tile in draft.tiles_mut().cells_mut() {
        if *tile != WALL {
            *tile = FLOOR;
        }
    }
    draft.paint(Pos::default(), START);

    // Digs to the exit from the nearest cell that can be reached.
    let exit = size.last_cell();
    let distances = distances(draft);
    let reached = size.positions().filter(|&pos| distances[pos] != UNREACHED);
    let mut pos = reached.max_by_key(|pos| pos.row + pos.col).unwrap_or(exit);
    while pos != exit {
        if exit.row - pos.row > exit.col - pos.col {
            pos.row += 1;
        } else {
            pos.col += 1;
        }
        draft.paint(pos, FLOOR);
    }
    draft.paint(exit, EXIT);
}
