//! Where each step of a search ends.

use std::ops::Range;

use super::entries::{Entries, EntryId};
use super::pops::PopId;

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
    pops: Vec<PopId>,
    /// Under [`Clock::Expansions`] there are as many steps as states, and these are not kept: such
    /// a step ends just before a pop, so it has all that the pops up to there have pushed.
    pushes: Option<Vec<EntryId>>,
}

impl Steps {
    pub fn new(clock: Clock) -> Self {
        Self {
            pops: Vec::new(),
            pushes: (clock == Clock::Levels).then(Vec::new),
        }
    }

    pub fn push(&mut self, end: Counts) {
        self.pops.push(end.pops);
        if let Some(pushes) = &mut self.pushes {
            pushes.push(end.pushes);
        }
    }

    /// Makes the last step end there; or the first, if there is none.
    pub fn extend_last(&mut self, end: Counts) {
        self.pops.pop();
        self.pushes.as_mut().and_then(Vec::pop);
        self.push(end);
    }

    pub fn len(&self) -> u64 {
        self.pops.len() as u64
    }

    /// A step past the last is empty: it begins and ends where the last one ends.
    pub fn pops_before(&self, step: u64) -> PopId {
        self.last_before(step).map_or(0, |last| self.pops[last])
    }

    pub fn pushes_before(&self, step: u64, entries: &Entries) -> EntryId {
        self.last_before(step).map_or(0, |last| match &self.pushes {
            Some(pushes) => pushes[last],
            None => entries.count_after(self.pops[last]),
        })
    }

    pub fn of_push(&self, entry: EntryId, entries: &Entries) -> u64 {
        match &self.pushes {
            Some(pushes) => pushes.partition_point(|&end| end <= entry) as u64,
            None => {
                self.pops
                    .partition_point(|&end| end < entries.pops_before(entry)) as u64
            }
        }
    }

    pub fn of_pop(&self, pop: PopId) -> u64 {
        self.pops.partition_point(|&end| end <= pop) as u64
    }

    pub fn bytes(&self) -> usize {
        (self.pops.len() + self.pushes.as_ref().map_or(0, Vec::len)) * size_of::<u32>()
    }

    fn last_before(&self, step: u64) -> Option<usize> {
        (step.min(self.len()) as usize).checked_sub(1)
    }
}
