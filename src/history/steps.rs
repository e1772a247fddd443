//! Where each step of a search ends.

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
