//! The steps worth stopping at: the first state on each kind of mark, re-entries, and the goal.

use std::ops::Range;

use super::painter::Painter;
use crate::history::{EntryId, History};
use crate::scene::{Hue, Mark, Milestone};
use crate::search::Strategy;
use crate::storage::PackedList;

/// The first time that a step lists a state on a mark of its kind.
#[derive(Clone, Copy)]
pub struct FirstArrival {
    pub entry: EntryId,
    pub mark: Mark,
}

pub struct Milestones {
    arrivals: Vec<FirstArrival>,
    /// How many arrivals there can be. After that, no entry need be looked at for one.
    kinds_of_mark: usize,
    /// The arrivals and the goal, each with its entry.
    of_entries: Vec<(Milestone, EntryId)>,
    has_goal: bool,
    /// The steps that enter a cell again. Of two milestones at one step, these come last.
    reentries: PackedList,
    listed_seen: u32,
    steps_seen: u64,
}

impl Milestones {
    pub fn new(kinds_of_mark: usize) -> Self {
        Self {
            arrivals: Vec::new(),
            kinds_of_mark,
            of_entries: Vec::new(),
            has_goal: false,
            reentries: PackedList::default(),
            listed_seen: 0,
            steps_seen: 0,
        }
    }

    /// Looks through what has been recorded since the last call.
    pub fn catch_up(&mut self, puzzle: &impl Painter, strategy: Strategy, history: &History) {
        if self.arrivals.len() < self.kinds_of_mark {
            for number in self.listed_seen..history.count_listed() {
                self.note_arrival(puzzle, history, history.listed_entry(number));
            }
            self.listed_seen = history.count_listed();
        }
        if let Some(goal) = history.goal().filter(|_| !self.has_goal) {
            self.has_goal = self.add(history, goal, '◆', Hue::Plain);
        }
        if strategy.reenters() {
            for step in self.steps_seen..history.step_count() {
                if history
                    .entries()
                    .count_revisits_among(history.listed_by(step))
                    > 0
                {
                    self.reentries.push(step as u32);
                }
            }
            self.steps_seen = history.step_count();
        }
    }

    fn note_arrival(&mut self, puzzle: &impl Painter, history: &History, entry: EntryId) {
        if let Some(mark) = puzzle.mark_of(history.entries().state(entry))
            && let Some(emblem) = mark.emblem()
            && self.arrivals.iter().all(|earlier| earlier.mark != mark)
        {
            self.arrivals.push(FirstArrival { entry, mark });
            self.add(history, entry, emblem.letter, emblem.hue);
        }
    }

    /// Tells whether a step lists the entry yet.
    fn add(&mut self, history: &History, entry: EntryId, symbol: char, hue: Hue) -> bool {
        let Some(step) = history.listing_step(entry) else {
            return false;
        };
        self.of_entries
            .push((Milestone { step, symbol, hue }, entry));
        self.of_entries
            .sort_by_key(|&(milestone, entry)| (milestone.step, entry));
        true
    }

    pub fn arrivals_among(&self, entries: Range<EntryId>) -> impl Iterator<Item = FirstArrival> {
        self.arrivals
            .iter()
            .copied()
            .filter(move |arrival| entries.contains(&arrival.entry))
    }

    /// The first at or after `step`.
    pub fn from(&self, step: u64) -> Option<Milestone> {
        let later = self.around(step).filter(|milestone| milestone.step >= step);
        later.min_by_key(|milestone| milestone.step)
    }

    /// The last before `step`.
    pub fn before(&self, step: u64) -> Option<Milestone> {
        let earlier = self.around(step).filter(|milestone| milestone.step < step);
        earlier.max_by_key(|milestone| milestone.step)
    }

    pub fn bytes(&self) -> usize {
        self.reentries.bytes()
    }

    /// Those of entries, and then the nearest re-entry on either side.
    fn around(&self, step: u64) -> impl Iterator<Item = Milestone> {
        let earlier = self
            .reentries
            .count_below(step.try_into().unwrap_or(u32::MAX));
        let nearest = earlier.saturating_sub(1)..self.reentries.len().min(earlier + 1);
        let reentry = |place| Milestone {
            step: self.reentries.get(place).into(),
            symbol: '+',
            hue: Hue::Alert,
        };
        let of_entries = self.of_entries.iter().map(|&(milestone, _)| milestone);
        of_entries.chain(nearest.map(reentry))
    }
}
