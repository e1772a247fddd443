//! What a viewer holds: one run, or two side by side.

use std::ops::RangeInclusive;

use crate::grid::Pos;
use crate::puzzle::{Algorithm, Puzzle, RunConfig};
use crate::scene::{Comparison, LayerId, Milestone, Moment, Run, RunProgress};

/// The states recorded before the first frame: all of a small map, and a blink of a large one.
const HEAD_START: usize = 20_000;

pub enum Runs {
    Single(Box<dyn Run>),
    Comparison(Box<dyn Comparison>),
}

impl Runs {
    pub fn new(puzzle: &Puzzle, config: RunConfig, rival: Option<&'static Algorithm>) -> Self {
        let puzzle = puzzle.solvable();
        let mut runs = match rival {
            None => Self::Single(puzzle.run(config)),
            Some(algorithm) => {
                let rival = RunConfig {
                    algorithm,
                    ..config
                };
                Self::Comparison(puzzle.comparison([config, rival]))
            }
        };
        runs.record(HEAD_START);
        runs
    }

    pub fn first(&self) -> &dyn Run {
        match self {
            Self::Single(run) => run.as_ref(),
            Self::Comparison(comparison) => comparison.sides()[0],
        }
    }

    pub fn rival(&self) -> Option<&dyn Run> {
        Some(self.comparison()?.sides()[1])
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Run> {
        [self.first()].into_iter().chain(self.rival())
    }

    pub fn comparison(&self) -> Option<&dyn Comparison> {
        match self {
            Self::Single(_) => None,
            Self::Comparison(comparison) => Some(comparison.as_ref()),
        }
    }

    pub fn progress(&self) -> RunProgress {
        match self {
            Self::Single(run) => run.progress(),
            Self::Comparison(comparison) => comparison.progress(),
        }
    }

    pub fn record(&mut self, states: usize) {
        match self {
            Self::Single(run) => run.record(states),
            Self::Comparison(comparison) => comparison.record(states),
        }
    }

    /// Readies the first run's layer, and the rival's, to be painted.
    pub fn prepare(&mut self, layers: [Option<LayerId>; 2]) {
        match self {
            Self::Single(run) => run.prepare(layers[0]),
            Self::Comparison(comparison) => comparison.prepare(layers),
        }
    }

    /// How many fine steps lead from `step` to the next, in the run that has the most.
    pub fn parts(&self, step: u64) -> u64 {
        self.iter().map(|run| run.parts(step)).max().unwrap_or(1)
    }

    /// The first milestone of either run at or after `step`, if both are recorded that far.
    pub fn milestone_from(&self, step: u64) -> Option<Milestone> {
        self.iter()
            .filter_map(|run| run.milestone_from(step))
            .min_by_key(|milestone| milestone.step)
            .filter(|milestone| milestone.step <= self.progress().recorded)
    }

    /// The visits of either run to a cell, as fine moments, in any order.
    pub fn visits_to(&self, pos: Pos, steps: RangeInclusive<u64>) -> Vec<Moment> {
        let steps = *steps.start()..=self.progress().recorded.min(*steps.end());
        self.iter()
            .flat_map(|run| run.visits_to(pos, steps.clone()))
            .collect()
    }

    pub fn milestone_before(&self, step: u64) -> Option<Milestone> {
        self.iter()
            .filter_map(|run| run.milestone_before(step))
            .max_by_key(|milestone| milestone.step)
    }
}
