//! The right simulation and its four classic mistakes, each a small difference in one rule.

use std::sync::Arc;

use crate::grid::BitGrid;
use crate::scene::{Algorithm, StepUnit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Simulate,
    RestartCycle,
    OneByOne,
    StopWhenEmpty,
    ChainReaction,
}

/// In the order of [`Rule`].
pub static ALGORITHMS: [&Algorithm; 5] = [
    &Algorithm::right(
        "simulate",
        "plant, then explode all that are due together",
        StepUnit::Second,
    ),
    &Algorithm::right(
        "restart-cycle",
        "takes second 5 for second 1",
        StepUnit::Second,
    )
    .wrong(
        "The cycle begins at second 3, so second 5 need not be the map you began with.",
        "Work out two blasts, then alternate them.",
    ),
    &Algorithm::right(
        "one-by-one",
        "explodes bombs one by one, in reading order",
        StepUnit::Second,
    )
    .wrong(
        "A due bomb that its neighbour clears first never goes off.",
        "List the due bombs, then clear around them all.",
    ),
    &Algorithm::right(
        "stop-when-empty",
        "stays empty once no bomb is left",
        StepUnit::Second,
    )
    .wrong(
        "An empty grid is no end: the next second fills it.",
        "Keep planting, whatever is left.",
    ),
    &Algorithm::right(
        "chain-reaction",
        "a bomb caught in a blast explodes too",
        StepUnit::Second,
    )
    .wrong(
        "The grid is full at every blast, so one bomb would set off all.",
        "A bomb in a blast is only cleared.",
    ),
];

impl Rule {
    const ALL: [Self; 5] = [
        Self::Simulate,
        Self::RestartCycle,
        Self::OneByOne,
        Self::StopWhenEmpty,
        Self::ChainReaction,
    ];

    pub fn of(algorithm: &Algorithm) -> Self {
        Self::ALL
            .into_iter()
            .find(|rule| rule.algorithm() == algorithm)
            .unwrap_or(Self::Simulate)
    }

    pub fn algorithm(self) -> &'static Algorithm {
        ALGORITHMS[self as usize]
    }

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
            let mut waiting = *word & !*above & !from_left;
            *word = 0;
            while waiting != 0 {
                let run_starts = waiting & !(waiting << 1);
                *word |= run_starts;
                waiting &= !(run_starts | run_starts << 1);
            }
            (*above, from_left) = (*word, *word >> 63);
        }
    }
    fired
}
