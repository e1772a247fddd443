//! A simulation as a run: its recording. `picture` paints it, and `narration` explains it.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::board::Board;
use super::history::TickHistory;
use super::rule::{Rule, SOLVERS};
use super::still::{self, Still};
use crate::grid::Pos;
use crate::puzzle::algorithm::{RunConfig, Solver};
use crate::scene::{Hue, Milestone, Moment, Recording, RunInfo, RunProgress};

/// If a cell is ever cleared again, that happens within this many seconds.
const LONGEST_WAIT: usize = 6;

pub struct BombsRun {
    info: RunInfo,
    pub history: TickHistory,
    pub rule: Rule,
    pub hides_future: bool,
    /// A frame asks for its moment many times, and a bomb's turn takes a pass over the grid.
    latest_still: RefCell<Option<(Moment, Still)>>,
}

impl BombsRun {
    pub fn new(board: &Board, config: RunConfig) -> Self {
        let rule = Solver::method_of(&SOLVERS, config.algorithm);
        Self {
            info: config.algorithm.info(),
            history: TickHistory::new(board, rule, config.memory),
            rule,
            hides_future: false,
            latest_still: RefCell::default(),
        }
    }

    pub fn still(&self, at: Moment) -> Still {
        let mut latest = self.latest_still.borrow_mut();
        latest.take_if(|(moment, _)| *moment != at);
        let (_, still) = latest.get_or_insert_with(|| (at, Still::at(&self.history, at)));
        still.clone()
    }

    fn blast_at(&self, second: u64) -> Option<Milestone> {
        let blast = Milestone {
            step: second,
            symbol: '*',
            hue: Hue::Alert,
        };
        self.history.outline(second)?.has_blast.then_some(blast)
    }
}

impl Recording for BombsRun {
    fn info(&self) -> &RunInfo {
        &self.info
    }

    fn record(&mut self, work: usize) {
        self.history.record(work);
    }

    fn progress(&self) -> RunProgress {
        self.history.progress()
    }

    fn parts(&self, step: u64) -> u64 {
        if step < self.progress().recorded {
            still::parts(&self.history, self.rule, step)
        } else {
            1
        }
    }

    fn milestone_from(&self, step: u64) -> Option<Milestone> {
        (step..=step + self.history.len()).find_map(|second| self.blast_at(second))
    }

    fn milestone_before(&self, step: u64) -> Option<Milestone> {
        // If one round of the cycle has no blast, the last lies before the cycle.
        let first_round = 0..step.min(self.history.len());
        let last_round = step.saturating_sub(self.history.len())..step;
        first_round
            .chain(last_round)
            .rev()
            .find_map(|second| self.blast_at(second))
    }

    /// A cell is visited by each blast that clears it.
    fn visits_to(&self, pos: Pos, steps: RangeInclusive<u64>) -> Vec<Moment> {
        let steps = *steps.start()..=self.progress().recorded.min(*steps.end());
        let ends = steps
            .clone()
            .take(LONGEST_WAIT)
            .chain(steps.rev().take(LONGEST_WAIT));
        let is_cleared = |&second: &u64| {
            let tick = &self.history.snapshot(second).tick;
            tick.fired().is_some() && tick.fuse(pos).is_none()
        };
        let moment = |step| Moment {
            step,
            part: Some(0),
        };
        ends.filter(is_cleared).map(moment).collect()
    }
}
