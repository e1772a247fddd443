//! A* over (landmark, key set), where a move is a whole leg to a new key or to an exit.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::estimate::Estimates;
use super::landmarks::{Landmark, START};
use super::legs::Leg;
use crate::puzzle::keys::key_set::KeySet;
use crate::puzzle::keys::maze::{Feature, Maze};
use crate::puzzle::keys::rules::{KeysRules, Variant};
use crate::puzzle::progress::OnStep;
use crate::search::{Allowance, OutOfMemory, RawState, Rules, Summary};

/// A generous figure for a place in a list, and one in a hash map that holds two tables as it grows.
const BYTES_PER_PUSH: usize = 64;
/// How many pushes pass between two reports of progress.
const REPORT_EVERY: usize = 1 << 12;

/// A landmark, and the keys held on arriving there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stop {
    landmark: u8,
    keys: KeySet,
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
    let estimates = Estimates::new(maze, landmarks, legs);
    let memory = memory.less(legs.iter().map(|legs| size_of_val(&legs[..])).sum());
    let start = Stop {
        landmark: START,
        keys: rules.keys_at_start(),
    };
    let mut fewest_moves = FxHashMap::from_iter([(start, 0)]);
    // Many stops share a total of moves and estimate, so a list for each total beats a heap.
    let mut waiting = BTreeMap::from([(0_u32, vec![(start, 0_u32)])]);
    let mut pushes = 0_usize;
    while let Some((total, stops)) = waiting.pop_first() {
        for (stop, moves) in stops {
            if moves > fewest_moves[&stop] {
                continue;
            }
            let here = usize::from(stop.landmark);
            let state = RawState {
                pos: landmarks[here].pos,
                tag: stop.keys.bits(),
            };
            if rules.is_goal(state) {
                return Ok(rules.answer(Summary {
                    cost_to_goal: Some(moves.into()),
                    ..Summary::default()
                }));
            }
            for leg in &legs[here] {
                let Some(next) = stop.after(leg, landmarks) else {
                    continue;
                };
                let moves = moves + leg.moves;
                let fewest = fewest_moves.entry(next).or_insert(u32::MAX);
                if moves >= *fewest {
                    continue;
                }
                *fewest = moves;
                if let Some(left) = estimates.moves_left(next.landmark, next.keys) {
                    waiting.entry(moves + left).or_default().push((next, moves));
                }
                pushes += 1;
                memory.check(pushes * BYTES_PER_PUSH)?;
                if pushes.is_multiple_of(REPORT_EVERY) {
                    on_step(total.into());
                }
            }
        }
    }
    Ok(None)
}

impl Stop {
    /// `None` if the leg needs a key that is not held, or brings nothing new.
    fn after(self, leg: &Leg, landmarks: &[Landmark]) -> Option<Self> {
        if !self.keys.has_all(leg.needs) {
            return None;
        }
        let keys = match landmarks[usize::from(leg.to)].feature? {
            Feature::Exit => self.keys,
            Feature::Key(key) if !self.keys.has(key) => self.keys.with(key),
            Feature::Key(_) | Feature::Door(_) => return None,
        };
        let landmark = leg.to;
        Some(Self { landmark, keys })
    }
}
