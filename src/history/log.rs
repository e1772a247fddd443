//! The history itself: what a source may report, and what can be asked about an entry.

use std::ops::Range;

use super::entries::Entries;
use super::ids::{EntryId, PopId};
use super::pops::Pops;
use super::steps::{Clock, Counts, Steps};
use crate::grid::{Pos, Size};
use crate::search::{RawState, moves_back};
use crate::storage::{CountList, PackedList};

/// What becomes of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is not popped in the steps recorded.
    Waits,
    /// It is popped, and its moves are tried.
    Expanded,
    /// It is popped and passed over, since its state was expanded before.
    Stale,
    /// A restart throws it away.
    Dropped,
    /// It is popped as the goal, which ends the search.
    Goal,
}

/// What [`Clock::Expansions`] needs besides.
#[derive(Default)]
pub(super) struct Expansions {
    /// The pop by which each step takes its entry.
    pub taken: CountList,
    /// The length of each entry's route.
    depths: PackedList,
}

pub struct History {
    entries: Entries,
    pub(super) pops: Pops,
    pub(super) steps: Steps,
    /// `None` under [`Clock::Levels`].
    pub(super) expansions: Option<Expansions>,
    /// For each restart, the pops that stand for what it dropped. It follows the pop before them.
    pub(super) restarts: Vec<Range<PopId>>,
    /// A bit for each pop, up to the last stale one.
    stale: Vec<u64>,
    goal: Option<EntryId>,
    is_complete: bool,
}

/// What a source reports.
impl History {
    pub fn new(size: Size, clock: Clock) -> Self {
        Self {
            entries: Entries::new(size),
            pops: Pops::default(),
            steps: Steps::new(clock),
            expansions: (clock == Clock::Expansions).then(Expansions::default),
            restarts: Vec::new(),
            stale: Vec::new(),
            goal: None,
            is_complete: false,
        }
    }

    /// Pushes an entry that has no parent. There may be any number, at any time.
    pub fn push_start(&mut self, state: RawState) {
        self.entries.expect_start();
        self.push(state);
    }

    /// Pushes a child of the entry popped last; before any pop, of the latest start.
    pub fn push(&mut self, state: RawState) {
        self.entries
            .extend(std::iter::once((self.pops.len(), state)));
        if self.expansions.is_some() {
            self.add_depth();
        }
    }

    /// For a queue: pushes states, each after popping the oldest entries as far as its parent.
    #[inline]
    pub fn push_from_queue(&mut self, children: impl Iterator<Item = (EntryId, RawState)> + Clone) {
        if self.clock() == Clock::Expansions {
            for (parent, state) in children {
                self.pop_oldest(parent + 1);
                self.push(state);
            }
        } else if let Some((last_parent, _)) = children.clone().last() {
            self.entries
                .extend(children.map(|(parent, state)| (parent + 1, state)));
            self.pop_oldest(last_parent + 1);
        }
    }

    /// Pops any entry that waits, to expand it.
    pub fn pop(&mut self, entry: EntryId) {
        self.end_expansion();
        if let Some(expansions) = &mut self.expansions {
            expansions.taken.push(self.pops.len());
        }
        self.pops.push(entry);
    }

    /// For a queue: pops the oldest entries, until `count` have been popped in all.
    #[inline]
    pub fn pop_oldest(&mut self, count: PopId) {
        match self.clock() {
            Clock::Levels => self.pops.extend_in_order(count),
            Clock::Expansions => {
                for entry in self.pops.len()..count {
                    self.pop(entry);
                }
            }
        }
    }

    /// Pops an entry, and passes over it.
    pub fn pop_stale(&mut self, entry: EntryId) {
        self.end_expansion();
        let pop = self.pops.len() as usize;
        self.stale.resize(pop / 64 + 1, 0);
        self.stale[pop / 64] |= 1 << (pop % 64);
        self.pops.push(entry);
    }

    /// Drops every entry that waits, but for the newest.
    pub fn restart(&mut self) {
        let first = self.pops.len();
        let dropped: Vec<EntryId> = self.pops.waiting(self.entries.len() - 1, first).collect();
        for entry in dropped {
            self.pops.push(entry);
        }
        self.restarts.push(first..self.pops.len());
    }

    /// Names the entry whose route is the answer.
    pub fn set_goal(&mut self, entry: EntryId) {
        self.goal = Some(entry);
    }

    /// A level has been pushed in full. Under [`Clock::Levels`], that ends a step.
    pub fn end_level(&mut self) {
        if self.clock() == Clock::Levels {
            self.steps.push(self.counts());
        }
    }

    /// The search has ended.
    pub(super) fn complete(&mut self) {
        self.end_expansion();
        // Pops that push nothing make no step of their own, so the last step takes them in. With no
        // start, there is a step 0 that lists nothing.
        self.steps.extend_last(self.counts());
        self.is_complete = true;
    }

    fn add_depth(&mut self) {
        let parent = self.parent(self.entries.len() - 1);
        if let Some(Expansions { depths, .. }) = &mut self.expansions {
            depths.push(parent.map_or(0, |parent| depths.get(parent) + 1));
        }
    }

    /// Under [`Clock::Expansions`], a step ends when the search turns to the next entry.
    fn end_expansion(&mut self) {
        if let Some(expansions) = &self.expansions
            && u64::from(expansions.taken.len()) > self.steps.len()
        {
            self.steps.push(self.counts());
        }
    }

    fn counts(&self) -> Counts {
        Counts {
            pushes: self.entries.len(),
            pops: self.pops.len(),
        }
    }
}

/// Questions about an entry.
impl History {
    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn goal(&self) -> Option<EntryId> {
        self.goal
    }

    pub fn parent(&self, entry: EntryId) -> Option<EntryId> {
        if self.entries.is_start(entry) {
            return None;
        }
        match self.entries.pops_before(entry) {
            0 => self.entries.latest_start(entry),
            pops => Some(self.pops.entry(pops - 1)),
        }
    }

    /// The cell before the entry's on its route. That is its parent's, unless free moves lie between.
    pub fn came_from(&self, entry: EntryId) -> Option<Pos> {
        let parent = self.entries.pos(self.parent(entry)?);
        let (before, _) = moves_back(parent, self.entries.pos(entry)).next()?;
        Some(before)
    }

    /// The entry, its parent, and so on back to a start.
    pub fn lineage(&self, entry: EntryId) -> impl Iterator<Item = EntryId> {
        std::iter::successors(Some(entry), |&entry| self.parent(entry))
    }

    /// The entries pushed while this one was expanded.
    pub fn pushed_by(&self, entry: EntryId) -> Range<EntryId> {
        match self.pops.of_entry(entry) {
            Some(pop) => self.entries.count_after(pop)..self.entries.count_after(pop + 1),
            None => self.entries.len()..self.entries.len(),
        }
    }

    pub fn fate(&self, entry: EntryId) -> Fate {
        let Some(pop) = self.pops.of_entry(entry) else {
            return Fate::Waits;
        };
        // The latest pop may not have pushed all its children yet.
        if !self.is_complete && pop >= self.steps.pops_before(self.steps.len()) {
            Fate::Waits
        } else if self.restarts.iter().any(|dropped| dropped.contains(&pop)) {
            Fate::Dropped
        } else if self
            .stale
            .get(pop as usize / 64)
            .is_some_and(|word| word >> (pop % 64) & 1 == 1)
        {
            Fate::Stale
        } else if self.goal == Some(entry) {
            Fate::Goal
        } else {
            Fate::Expanded
        }
    }

    /// Whether the search restarted from the last child of this entry.
    pub fn causes_restart(&self, entry: EntryId) -> bool {
        let next_pop = self.pops.of_entry(entry).map(|pop| pop + 1);
        self.fate(entry) == Fate::Expanded
            && self
                .restarts
                .iter()
                .any(|dropped| Some(dropped.start) == next_pop)
    }

    /// The moves of its route; under [`Clock::Levels`], not counting free ones.
    pub fn depth(&self, entry: EntryId) -> u64 {
        match &self.expansions {
            Some(expansions) => expansions.depths.get(entry).into(),
            None => self.push_step(entry),
        }
    }

    pub fn push_step(&self, entry: EntryId) -> u64 {
        self.steps.of_push(entry, &self.entries)
    }

    /// The step that lists the entry, if any does.
    pub fn listing_step(&self, entry: EntryId) -> Option<u64> {
        match (self.clock(), self.fate(entry)) {
            (Clock::Levels, _) => Some(self.push_step(entry)),
            (Clock::Expansions, Fate::Expanded | Fate::Goal) => {
                Some(self.steps.of_pop(self.pops.of_entry(entry)?))
            }
            (Clock::Expansions, Fate::Waits | Fate::Stale | Fate::Dropped) => None,
        }
    }
}

/// Questions about the whole.
impl History {
    #[inline]
    pub fn clock(&self) -> Clock {
        match self.expansions {
            Some(_) => Clock::Expansions,
            None => Clock::Levels,
        }
    }

    pub fn bytes(&self) -> usize {
        let expansions = self.expansions.as_ref().map_or(0, |expansions| {
            expansions.taken.bytes() + expansions.depths.bytes()
        });
        self.entries.bytes()
            + self.pops.bytes()
            + self.steps.bytes()
            + size_of_val(self.stale.as_slice())
            + expansions
    }
}
