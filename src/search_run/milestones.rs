//! The steps worth stopping at: the first state on each kind of mark, re-entries, and the goal.

use std::ops::Range;

use super::painter::Painter;
use crate::history::{EntryId, History};
use crate::scene::{Hue, Mark, Milestone};
use crate::search::Strategy;

/// The first time that a step lists a state on a mark of its kind.
#[derive(Clone, Copy)]
pub struct FirstArrival {
    pub entry: EntryId,
    pub mark: Mark,
}

pub struct Milestones {
    /// In order of step.
    milestones: Vec<Milestone>,
    arrivals: Vec<FirstArrival>,
    /// How many arrivals there can be. After that, no entry need be looked at for one.
    kinds_of_mark: usize,
    steps_seen: u64,
}

impl Milestones {
    pub fn new(kinds_of_mark: usize) -> Self {
        Self {
            milestones: Vec::new(),
            arrivals: Vec::new(),
            kinds_of_mark,
            steps_seen: 0,
        }
    }

    /// Looks through the steps that have been completed since the last call.
    pub fn catch_up(&mut self, puzzle: &impl Painter, strategy: Strategy, history: &History) {
        for step in self.steps_seen..history.step_count() {
            self.note_step(puzzle, strategy, history, step);
        }
        self.steps_seen = history.step_count();
    }

    fn note_step(
        &mut self,
        puzzle: &impl Painter,
        strategy: Strategy,
        history: &History,
        step: u64,
    ) {
        let entries = history.entries();
        let mut listed = history
            .listing(step)
            .map(|number| history.listed_entry(number));
        let goal = history
            .goal()
            .filter(|&goal| history.listing_step(goal) == Some(step));
        if self.arrivals.len() < self.kinds_of_mark || goal.is_some() {
            for entry in listed.clone() {
                self.note_arrival(puzzle, history, step, entry);
                if goal == Some(entry) {
                    self.milestones.push(Milestone {
                        step,
                        symbol: '◆',
                        hue: Hue::Plain,
                    });
                }
            }
        }
        if strategy.reenters() && listed.any(|entry| entries.is_revisit(entry)) {
            self.milestones.push(Milestone {
                step,
                symbol: '+',
                hue: Hue::Alert,
            });
        }
    }

    fn note_arrival(
        &mut self,
        puzzle: &impl Painter,
        history: &History,
        step: u64,
        entry: EntryId,
    ) {
        if let Some(mark) = puzzle.mark_of(history.entries().state(entry))
            && let Some(emblem) = mark.emblem()
            && self.arrivals.iter().all(|earlier| earlier.mark != mark)
        {
            self.arrivals.push(FirstArrival { entry, mark });
            self.milestones.push(Milestone {
                step,
                symbol: emblem.letter,
                hue: emblem.hue,
            });
        }
    }

    pub fn arrivals_among(&self, entries: Range<EntryId>) -> impl Iterator<Item = FirstArrival> {
        self.arrivals
            .iter()
            .copied()
            .filter(move |arrival| entries.contains(&arrival.entry))
    }

    /// The first at or after `step`.
    pub fn from(&self, step: u64) -> Option<Milestone> {
        self.milestones.get(self.count_before(step)).copied()
    }

    /// The last before `step`.
    pub fn before(&self, step: u64) -> Option<Milestone> {
        self.milestones[..self.count_before(step)].last().copied()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.milestones.as_slice())
    }

    fn count_before(&self, step: u64) -> usize {
        self.milestones
            .partition_point(|milestone| milestone.step < step)
    }
}
