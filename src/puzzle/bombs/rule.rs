//! The right simulation and its four classic mistakes, each a small difference in one rule.

use std::sync::Arc;

use crate::grid::BitGrid;
use crate::messages::bombs as words;
use crate::puzzle::algorithm::{Algorithm, Solver};
use crate::scene::{Flaw, StepUnit};

/// The seconds from planting a bomb to its blast.
pub const FUSE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Simulate,
    RestartCycle,
    OneByOne,
    StopWhenEmpty,
    ChainReaction,
}

pub static SOLVERS: [Solver<Rule>; 5] = [
    Solver {
        algorithm: Algorithm::right("simulate", StepUnit::Second, words::SIMULATE),
        method: Rule::Simulate,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "restart-cycle",
            StepUnit::Second,
            words::RESTART_CYCLE,
            Flaw::new(words::RESTART_CYCLE_WHY, words::RESTART_CYCLE_FIX),
        ),
        method: Rule::RestartCycle,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "one-by-one",
            StepUnit::Second,
            words::ONE_BY_ONE,
            Flaw::new(words::ONE_BY_ONE_WHY, words::ONE_BY_ONE_FIX),
        ),
        method: Rule::OneByOne,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "stop-when-empty",
            StepUnit::Second,
            words::STOP_WHEN_EMPTY,
            Flaw::new(words::STOP_WHEN_EMPTY_WHY, words::STOP_WHEN_EMPTY_FIX),
        ),
        method: Rule::StopWhenEmpty,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "chain-reaction",
            StepUnit::Second,
            words::CHAIN_REACTION,
            Flaw::new(words::CHAIN_REACTION_WHY, words::CHAIN_REACTION_FIX),
        ),
        method: Rule::ChainReaction,
    },
];

impl Rule {
    /// The bombs that explode when those in `due` come due on a full grid.
    pub fn fired(self, due: &Arc<BitGrid>) -> Arc<BitGrid> {
        match self {
            Self::OneByOne => Arc::new(fired_in_reading_order(due)),
            // Every cell holds a bomb, so a chain that starts anywhere gets everywhere.
            Self::ChainReaction if !due.is_empty() => Arc::new(BitGrid::full(due.size())),
            _ => Arc::clone(due),
        }
    }
}

/// A due bomb fires unless the one above it, or the one to its left, fired before it.
fn fired_in_reading_order(due: &BitGrid) -> BitGrid {
    let mut fired = due.clone();
    let mut above = vec![0; due.row(0).len()];
    for row in fired.rows_mut() {
        let mut from_left = 0;
        for (word, above) in row.iter_mut().zip(&mut above) {
            *word = every_other_of_each_run(*word & !*above & !from_left);
            *above = *word;
            from_left = *word >> 63;
        }
    }
    fired
}

/// Of each run of set bits, the first, the third, and so on.
fn every_other_of_each_run(bits: u64) -> u64 {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    let run_starts = bits & !(bits << 1);
    // One more at its first bit carries through a whole run, and clears it.
    let runs_from_odd = bits & bits.wrapping_add(run_starts & EVEN);
    let runs_from_even = bits & !runs_from_odd;
    (runs_from_even & EVEN) | (runs_from_odd & !EVEN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Pos, Size};
    use crate::random::Random;

    #[test]
    fn whole_words_fire_as_single_bombs_do() {
        let mut random = Random::new(0);
        let size = Size::new(6, 200);
        for percent in [10, 50, 80, 97, 100] {
            let (mut due, mut fired) = (BitGrid::empty(size), BitGrid::empty(size));
            for pos in size.positions().filter(|_| random.chance(percent)) {
                due.set(pos, true);
                let is_cleared = (pos.row > 0 && fired.get(Pos::new(pos.row - 1, pos.col)))
                    || (pos.col > 0 && fired.get(Pos::new(pos.row, pos.col - 1)));
                if !is_cleared {
                    fired.set(pos, true);
                }
            }
            assert_eq!(fired_in_reading_order(&due), fired, "{percent}% are due");
        }
    }
}
