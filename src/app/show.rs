//! What a viewer holds: one run, or two side by side.

use crate::puzzle::{Method, Puzzle};
use crate::scene::{Algorithm, Duel, Event, Extent, Run};

/// The states recorded before the first frame: all of a small map, and a blink of a large one.
const HEAD_START: usize = 20_000;

pub enum Show {
    Solo(Box<dyn Run>),
    Duel(Box<dyn Duel>),
}

impl Show {
    pub fn new(puzzle: &Puzzle, method: Method, rival: Option<&'static Algorithm>) -> Self {
        let mut show = match rival {
            None => Self::Solo(puzzle.solvable().run(method)),
            Some(algorithm) => Self::Duel(puzzle.solvable().duel([
                method,
                Method {
                    algorithm,
                    ..method
                },
            ])),
        };
        show.record(HEAD_START);
        show
    }

    pub fn runs(&self) -> Vec<&dyn Run> {
        match self {
            Self::Solo(run) => vec![run.as_ref()],
            Self::Duel(duel) => duel.sides().to_vec(),
        }
    }

    pub fn first(&self) -> &dyn Run {
        self.runs()[0]
    }

    pub fn duel(&self) -> Option<&dyn Duel> {
        match self {
            Self::Solo(_) => None,
            Self::Duel(duel) => Some(duel.as_ref()),
        }
    }

    pub fn extent(&self) -> Extent {
        match self {
            Self::Solo(run) => run.extent(),
            Self::Duel(duel) => duel.extent(),
        }
    }

    pub fn record(&mut self, work: usize) {
        match self {
            Self::Solo(run) => run.record(work),
            Self::Duel(duel) => duel.record(work),
        }
    }

    pub fn prepare(&mut self, layers: [Option<u32>; 2]) {
        match self {
            Self::Solo(run) => run.prepare(layers[0]),
            Self::Duel(duel) => duel.prepare(layers),
        }
    }

    pub fn parts(&self, step: u64) -> u64 {
        self.runs()
            .iter()
            .map(|run| run.parts(step))
            .max()
            .unwrap_or(1)
    }

    pub fn event_from(&self, step: u64) -> Option<Event> {
        let events = self
            .runs()
            .into_iter()
            .filter_map(|run| run.event_from(step));
        events
            .min_by_key(|event| event.step)
            .filter(|event| event.step <= self.extent().recorded)
    }

    pub fn event_before(&self, step: u64) -> Option<Event> {
        self.runs()
            .into_iter()
            .filter_map(|run| run.event_before(step))
            .max_by_key(|event| event.step)
    }
}
