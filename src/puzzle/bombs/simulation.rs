//! Lets the seconds pass, and skips whole cycles of them.

use std::iter::FusedIterator;
use std::sync::Arc;

use super::board::Board;
use super::rule::Rule;
use super::tick::{Phase, Tick};
use crate::puzzle::progress::OnStep;

/// Every second from 0 to the board's own. `nth` and `last` skip ahead in a few steps' time.
#[derive(Clone, Debug)]
pub struct Simulation {
    board: Board,
    rule: Rule,
    /// The last tick worked out, which is never past `upcoming`.
    tick: Tick,
    upcoming: u64,
}

impl Board {
    /// The simulation, second by second.
    pub fn simulate(&self) -> Simulation {
        self.simulation(Rule::Simulate)
    }

    pub(super) fn simulation(&self, rule: Rule) -> Simulation {
        let tick = Tick {
            second: 0,
            phase: Phase::Given,
            standing: Arc::clone(&self.bombs),
        };
        Simulation {
            board: self.clone(),
            rule,
            tick,
            upcoming: 0,
        }
    }
}

impl Simulation {
    /// Goes forward to any second, even one past the board's own.
    pub(super) fn skip_to(&mut self, second: u64, on_step: OnStep<'_>) -> Tick {
        let mut cycle = CycleFinder::default();
        while self.tick.second < second {
            self.tick = self.after(&self.tick);
            if let Some(period) = cycle.observe(&self.tick) {
                self.tick.second += (second - self.tick.second) / period * period;
            }
            on_step(self.tick.second);
        }
        self.tick.clone()
    }

    pub(super) fn after(&self, tick: &Tick) -> Tick {
        let second = tick.second + 1;
        let same = || Arc::clone(&tick.standing);
        let (phase, standing) = match self.rule {
            Rule::StopWhenEmpty if tick.phase != Phase::Filled && tick.standing.is_empty() => {
                (Phase::Stopped, same())
            }
            Rule::RestartCycle if second % 4 == 1 => (Phase::Given, Arc::clone(&self.board.bombs)),
            _ if second == 1 => (Phase::Given, same()),
            _ if second.is_multiple_of(2) => (Phase::Filled, same()),
            _ => {
                let fired = self.rule.fired(&tick.standing);
                let survivors = fired.spread().inverted();
                (Phase::Blast(fired), Arc::new(survivors))
            }
        };
        Tick {
            second,
            phase,
            standing,
        }
    }
}

impl Iterator for Simulation {
    type Item = Tick;

    fn next(&mut self) -> Option<Tick> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Tick> {
        let second = self.upcoming.saturating_add(n as u64);
        self.upcoming = second.saturating_add(1);
        (second <= self.board.seconds()).then(|| self.skip_to(second, &mut |_| {}))
    }

    fn last(mut self) -> Option<Tick> {
        (self.upcoming <= self.board.seconds())
            .then(|| self.skip_to(self.board.seconds(), &mut |_| {}))
    }
}

impl FusedIterator for Simulation {}

/// Brent's method: compare with a checkpoint that moves up each time the second doubles. The
/// right simulation repeats by second 8; a wrong one may take far longer.
#[derive(Default)]
pub(super) struct CycleFinder {
    checkpoint: Option<Tick>,
}

impl CycleFinder {
    /// The period, if this tick repeats the checkpoint. Only every fourth second is compared,
    /// since `restart-cycle` goes by the clock as well as by the grid.
    pub fn observe(&mut self, tick: &Tick) -> Option<u64> {
        if tick.second == 0 || !tick.second.is_multiple_of(4) {
            return None;
        }
        match &self.checkpoint {
            Some(earlier) if earlier.phase == tick.phase && earlier.standing == tick.standing => {
                return Some(tick.second - earlier.second);
            }
            Some(earlier) if tick.second < 2 * earlier.second => {}
            _ => self.checkpoint = Some(tick.clone()),
        }
        None
    }
}
