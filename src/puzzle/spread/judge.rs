//! BOJ 7576 and LeetCode 994: the maps that tell most about a solution to them.

use super::tray::{EMPTY, RIPE, UNRIPE};
use crate::grid::{Grid, Pos, Size};
use crate::messages::spread as words;
use crate::puzzle::judge::{Site, TestMaps, sketch};
use crate::puzzle::{Draft, Judge, Objection, PuzzleSpec, layouts};
use crate::random::Random;

pub const fn judges(spec: &'static PuzzleSpec) -> [Judge; 2] {
    [
        Judge {
            least_side: 2,
            broken_promise: |draft| {
                is_all_empty(draft).then_some(Objection::BrokenPromise(words::ALL_EMPTY))
            },
            keep_promises,
            ..Judge::new("7576", "boj7576", spec, 1000, &TEST_MAPS)
        },
        Judge {
            site: Site::LeetCode,
            method: Some("orangesRotting"),
            arguments: "grid",
            ..Judge::new("994", "leetcode994", spec, 10, &TEST_MAPS)
        },
    ]
}

static TEST_MAPS: TestMaps = TestMaps {
    witnesses: &[
        // Two waves meet half way.
        sketch("10001/#####", &[]),
        // Each source has cells that only it can ripen.
        sketch("10#01/#####", &[]),
    ],
    edge_cases: &[
        // Nothing is unripe; and then nothing is ripe.
        sketch("11/11", &[]),
        sketch("1#/##", &[]),
        sketch("00/00", &[]),
        sketch("0#/##", &[]),
        // BOJ 7576 never sends this one, and LeetCode may.
        sketch("##/##", &[]),
        sketch("10/00", &[]),
        // Only a diagonal move would ripen it; and then only one round the edge.
        sketch("1#/#0", &[]),
        sketch("1#0/1#0", &[]),
        // The last cell to ripen is not the last in reading order.
        sketch("000/0##/001", &[]),
        // One source is shut in, and another has the work to do.
        sketch("1#00/##01", &[]),
    ],
    random,
    extremes: &[
        |judge, size, _| ripe_at(judge, &Grid::filled(size, false), Pos::default()),
        |judge, size, _| {
            ripe_at(
                judge,
                &layouts::corridor(size, &layouts::snake(size)),
                Pos::default(),
            )
        },
        // Half of the cells are in the queue at once.
        |judge, size, _| {
            let glyph = |pos: Pos| [RIPE, UNRIPE][(pos.row + pos.col) % 2];
            Draft::new(judge.spec, Grid::from_fn(size, glyph))
        },
        random,
    ],
    // Each has one source, which lies elsewhere, and no map is square.
    calibration: &[
        sketch(
            "##########/#00000000#/#00100000#/#00000000#/##########",
            &[],
        ),
        sketch(
            "######/#0000#/#0000#/#0#00#/#0000#/#0000#/#0010#/#0000#/#00#0#/######",
            &[],
        ),
        sketch(
            "#########/#00000#0#/#0#00#00#/#000#000#/#0000100#/#0000000#/#########",
            &[],
        ),
        sketch("0#00#01/00#0000/#000#00/00#0000", &[]),
    ],
};

fn random(judge: &Judge, size: Size, random: &mut Random) -> Draft {
    if size.cells() >= 20 && random.chance(25) {
        return judge.spec.generate_any(size, random);
    }
    let empty = layouts::scatter(size, random.pick(&[0, 5, 10, 20, 30]), random);
    let mut draft = judge.spec.draft(&empty);
    for _ in 0..random.pick(&[1, 1, 2, 2, 3, 4, 1 + size.cells() / 8]) {
        draft.paint(random.pos(size), RIPE);
    }
    draft
}

fn ripe_at(judge: &Judge, empty: &Grid<bool>, pos: Pos) -> Draft {
    let mut draft = judge.spec.draft(empty);
    draft.paint(pos, RIPE);
    draft
}

fn is_all_empty(draft: &Draft) -> bool {
    draft.tiles.cells().iter().all(|&tile| tile == EMPTY)
}

fn keep_promises(draft: &mut Draft) {
    if is_all_empty(draft) {
        draft.paint(Pos::default(), UNRIPE);
    }
}
