//! Dijkstra's algorithm over (landmark, key set), where a move is a whole leg to a new key.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::landmarks::{Landmark, START};
use super::legs::Leg;
use crate::puzzle::keys::key_set::KeySet;
use crate::puzzle::keys::maze::Maze;
use crate::puzzle::keys::rules::{KeysRules, Variant};
use crate::puzzle::progress::OnStep;
use crate::search::{Allowance, OutOfMemory, RawState, Rules, Summary};

/// A generous figure for an entry of the hash map, which holds two tables while it grows.
const BYTES_PER_STOP: usize = 48;
/// How many pops pass between two reports of progress.
const REPORT_EVERY: u64 = 1 << 14;

/// A landmark, and the mask of the keys held on arriving there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stop {
    landmark: u8,
    keys: u32,
}

/// The judge's answer.
pub fn shortest(
    maze: &Maze,
    landmarks: &[Landmark],
    legs: &[Vec<Leg>],
    memory: Allowance,
    on_step: OnStep<'_>,
) -> Result<Option<u64>, OutOfMemory> {
    let rules = KeysRules::new(maze, Variant::Right);
    let memory = memory.less(legs.iter().map(|legs| size_of_val(&legs[..])).sum());
    let start = Stop {
        landmark: START,
        keys: rules.starts()[0].tag,
    };
    let mut fewest_moves = FxHashMap::from_iter([(start, 0)]);
    let mut heap = BinaryHeap::from([Reverse((0_u32, start))]);
    let mut pops = 0_u64;
    while let Some(Reverse((moves, stop))) = heap.pop() {
        pops += 1;
        if pops.is_multiple_of(REPORT_EVERY) {
            on_step(moves.into());
        }
        if moves > fewest_moves[&stop] {
            continue;
        }
        let here = usize::from(stop.landmark);
        let state = RawState {
            pos: landmarks[here].pos,
            tag: stop.keys,
        };
        if rules.is_goal(state) {
            return Ok(rules.answer(Summary {
                cost_to_goal: Some(moves.into()),
                ..Summary::default()
            }));
        }
        let held = KeySet(stop.keys);
        for leg in legs[here].iter().filter(|leg| held.has_all(leg.needs)) {
            let Some(keys) = landmarks[usize::from(leg.to)].keys_after_visit(held) else {
                continue;
            };
            let next = Stop {
                landmark: leg.to,
                keys: keys.bits(),
            };
            let fewest = fewest_moves.entry(next).or_insert(u32::MAX);
            if moves + leg.moves < *fewest {
                *fewest = moves + leg.moves;
                heap.push(Reverse((*fewest, next)));
            }
        }
        memory.check(fewest_moves.len() * BYTES_PER_STOP + size_of_val(heap.as_slice()))?;
    }
    Ok(None)
}
