//! What a viewer holds: one run, or two side by side.

use crate::puzzle::Algorithm;
use crate::puzzle::{Puzzle, RunConfig};
use crate::scene::{Comparison, Milestone, Run, RunProgress};

/// The states recorded before the first frame: all of a small map, and a blink of a large one.
const HEAD_START: usize = 20_000;

pub enum Runs {
    Single(Box<dyn Run>),
    Comparison(Box<dyn Comparison>),
}

impl Runs {
    pub fn new(puzzle: &Puzzle, config: RunConfig, rival: Option<&'static Algorithm>) -> Self {
        let mut runs = match rival {
            None => Self::Single(puzzle.solvable().run(config)),
            Some(algorithm) => Self::Comparison(puzzle.solvable().comparison([
                config,
                RunConfig {
                    algorithm,
                    ..config
                },
            ])),
        };
        runs.record(HEAD_START);
        runs
    }

    pub fn runs(&self) -> Vec<&dyn Run> {
        match self {
            Self::Single(run) => vec![run.as_ref()],
            Self::Comparison(comparison) => comparison.sides().to_vec(),
        }
    }

    pub fn first(&self) -> &dyn Run {
        self.runs()[0]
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

    pub fn record(&mut self, work: usize) {
        match self {
            Self::Single(run) => run.record(work),
            Self::Comparison(comparison) => comparison.record(work),
        }
    }

    pub fn prepare(&mut self, layers: [Option<u32>; 2]) {
        match self {
            Self::Single(run) => run.prepare(layers[0]),
            Self::Comparison(comparison) => comparison.prepare(layers),
        }
    }

    pub fn parts(&self, step: u64) -> u64 {
        self.runs()
            .iter()
            .map(|run| run.parts(step))
            .max()
            .unwrap_or(1)
    }

    pub fn milestone_from(&self, step: u64) -> Option<Milestone> {
        let milestones = self
            .runs()
            .into_iter()
            .filter_map(|run| run.milestone_from(step));
        milestones
            .min_by_key(|milestone| milestone.step)
            .filter(|milestone| milestone.step <= self.progress().recorded)
    }

    pub fn milestone_before(&self, step: u64) -> Option<Milestone> {
        self.runs()
            .into_iter()
            .filter_map(|run| run.milestone_before(step))
            .max_by_key(|milestone| milestone.step)
    }
}
