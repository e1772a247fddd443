//! Where each step of a search ends.

use std::ops::Range;

use super::entries::Entries;
use super::ids::{EntryId, PopId};
use crate::storage::CountList;

/// What makes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// A step pops a whole level, and lists the entries that this pushes.
    Levels,
    /// A step lists the one entry that it takes and expands.
    Expansions,
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub pushes: EntryId,
    pub pops: PopId,
}

/// The pops that a step makes. Those that stand for what a restart drops do not count.
#[derive(Clone, Default)]
pub struct StepPops {
    pub all: Range<PopId>,
    pub dropped: Range<PopId>,
}

impl StepPops {
    pub fn single(pop: PopId) -> Self {
        Self {
            all: pop..pop + 1,
            dropped: pop + 1..pop + 1,
        }
    }

    pub fn len(&self) -> u32 {
        (self.all.len() - self.dropped.len()) as u32
    }

    /// The pop that has `earlier` of the step's pops before it.
    pub fn nth(&self, earlier: u32) -> PopId {
        let pop = self.all.start + earlier;
        if pop < self.dropped.start {
            pop
        } else {
            pop + self.dropped.len() as u32
        }
    }
}

/// The counts at the end of each complete step.
pub struct Steps {
    /// Of all but the last step.
    pops: CountList,
    /// Under [`Clock::Expansions`] there are as many steps as states, and these are not kept: such
    /// a step ends just before a pop, so it has all that the pops up to there have pushed.
    pushes: Option<CountList>,
    /// It is kept apart, since the end of the search may extend it.
    last: Option<Counts>,
}

impl Steps {
    pub fn new(clock: Clock) -> Self {
        Self {
            pops: CountList::default(),
            pushes: (clock == Clock::Levels).then(CountList::default),
            last: None,
        }
    }

    pub fn push(&mut self, end: Counts) {
        let Some(before) = self.last.replace(end) else {
            return;
        };
        self.pops.push(before.pops);
        if let Some(pushes) = &mut self.pushes {
            pushes.push(before.pushes);
        }
    }

    /// Makes the last step end there; or the first, if there is none.
    pub fn extend_last(&mut self, end: Counts) {
        self.last = Some(end);
    }

    pub fn len(&self) -> u64 {
        u64::from(self.pops.len()) + u64::from(self.last.is_some())
    }

    /// A step past the last is empty: it begins and ends where the last one ends.
    pub fn pops_before(&self, step: u64) -> PopId {
        match step {
            0 => 0,
            _ if step >= self.len() => self.last.unwrap_or_default().pops,
            _ => self.pops.get(step as u32 - 1),
        }
    }

    pub fn pushes_before(&self, step: u64, entries: &Entries) -> EntryId {
        match (step, &self.pushes) {
            (0, _) => 0,
            _ if step >= self.len() => self.last.unwrap_or_default().pushes,
            (_, Some(pushes)) => pushes.get(step as u32 - 1),
            (_, None) => entries.count_after(self.pops_before(step)),
        }
    }

    pub fn of_push(&self, entry: EntryId, entries: &Entries) -> u64 {
        match &self.pushes {
            _ if self.last.is_some_and(|last| last.pushes <= entry) => self.len(),
            Some(pushes) => pushes.count_below(entry + 1).into(),
            None => self.pops.count_below(entries.pops_before(entry)).into(),
        }
    }

    pub fn of_pop(&self, pop: PopId) -> u64 {
        if self.last.is_some_and(|last| last.pops <= pop) {
            return self.len();
        }
        self.pops.count_below(pop + 1).into()
    }

    pub fn bytes(&self) -> usize {
        self.pops.bytes() + self.pushes.as_ref().map_or(0, CountList::bytes)
    }
}
