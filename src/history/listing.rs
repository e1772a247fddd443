//! What each step of a history lists, pushes and pops.
//!
//! The entries that steps list, as a trace does, are numbered in that order. A cell is reached
//! once a step has listed an entry on it.

use std::ops::{Range, RangeInclusive};

use super::ids::EntryId;
use super::log::{Fate, History};
use super::steps::{Clock, StepPops};
use crate::grid::Pos;

impl History {
    /// How many steps are complete.
    pub fn step_count(&self) -> u64 {
        self.steps.len()
    }

    /// The numbers of the entries that a step lists; none for a step past the last.
    pub fn listing(&self, step: u64) -> Range<u32> {
        match &self.expansions {
            None => self.pushes_of(step),
            Some(expansions) => {
                let listed = self.steps.len().min(expansions.taken.len().into());
                step.min(listed) as u32..(step + 1).min(listed) as u32
            }
        }
    }

    pub fn listed_entry(&self, number: u32) -> EntryId {
        match &self.expansions {
            Some(expansions) => self.pops.entry(expansions.taken.get(number)),
            None => number,
        }
    }

    /// The entries themselves. Under either clock they follow one another.
    pub fn listed_by(&self, step: u64) -> Range<EntryId> {
        let numbers = self.listing(step);
        if numbers.is_empty() {
            return 0..0;
        }
        let first = self.listed_entry(numbers.start);
        first..first + numbers.len() as EntryId
    }

    /// How many entries are listed, or are about to be by a level that is still being pushed.
    pub fn count_listed(&self) -> u32 {
        match self.clock() {
            Clock::Levels => self.entries().len(),
            Clock::Expansions => self.listing(self.step_count()).start,
        }
    }

    /// The entries on a cell that those steps list, newest first.
    pub fn visits_listed(
        &self,
        pos: Pos,
        steps: RangeInclusive<u64>,
    ) -> impl Iterator<Item = EntryId> {
        let (first, last) = steps.into_inner();
        let pops = self.steps.pops_before(first)..self.steps.pops_before(last + 1);
        let oldest = match self.clock() {
            Clock::Levels => self.pushes_of(first).start,
            Clock::Expansions => 0,
        };
        let is_listed = move |&entry: &EntryId| {
            self.clock() == Clock::Levels
                || self
                    .pops
                    .of_entry(entry)
                    .is_some_and(|pop| pops.contains(&pop))
                    && matches!(self.fate(entry), Fate::Expanded | Fate::Goal)
        };
        let visits = self.entries().visits(pos, self.pushes_of(last).end);
        visits
            .take_while(move |&entry| entry >= oldest)
            .filter(is_listed)
    }

    /// The entries that a step pushes.
    pub fn pushes_of(&self, step: u64) -> Range<EntryId> {
        let before = |step| self.steps.pushes_before(step, self.entries());
        before(step)..before(step + 1)
    }

    pub(super) fn pops_of(&self, step: u64) -> StepPops {
        let all = self.steps.pops_before(step)..self.steps.pops_before(step + 1);
        let mut restarts = self.restarts.iter().cloned();
        let dropped = restarts.find(|dropped| dropped.start > all.start && dropped.end <= all.end);
        StepPops {
            dropped: dropped.unwrap_or(all.end..all.end),
            all,
        }
    }
}
