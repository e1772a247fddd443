//! Where each step of a search ends.

use std::ops::Range;

use super::entries::EntryId;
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
#[derive(Default)]
pub struct Steps(Vec<Counts>);

impl Steps {
    pub fn push(&mut self, end: Counts) {
        self.0.push(end);
    }

    pub fn extend_last(&mut self, end: Counts) {
        if let Some(last) = self.0.last_mut() {
            *last = end;
        }
    }

    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    /// A step past the last is empty: it begins and ends where the last one ends.
    pub fn start(&self, step: u64) -> Counts {
        match step.min(self.len()) {
            0 => Counts::default(),
            step => self.0[step as usize - 1],
        }
    }

    pub fn end(&self, step: u64) -> Counts {
        self.start(step + 1)
    }

    pub fn of_push(&self, entry: EntryId) -> u64 {
        self.0.partition_point(|end| end.pushes <= entry) as u64
    }

    pub fn of_pop(&self, pop: PopId) -> u64 {
        self.0.partition_point(|end| end.pops <= pop) as u64
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
