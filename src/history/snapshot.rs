//! A search as it stands at one moment of its timeline, whole step or fine.
//!
//! A fine step of a level is one pop, with all that it pushes. A step that expands one entry is
//! cut finer still, into single pops and pushes.

use std::ops::Range;

use super::ids::EntryId;
use super::log::{Fate, History};
use super::pops::Waiting;
use super::steps::{Clock, Counts, StepPops};
use crate::scene::Moment;

#[derive(Clone)]
pub struct Snapshot<'a> {
    pub history: &'a History,
    pub at: Moment,
    /// Whether this is the last step of a search that has ended.
    pub is_final: bool,
    counts: Counts,
    /// The pops that led here: those of a whole step, or the one of a fine step.
    latest_pops: StepPops,
    /// The entries pushed on the way here.
    pub just_pushed: Range<EntryId>,
}

impl History {
    /// How many fine steps lead from `step` to the next, which must be complete.
    pub fn parts(&self, step: u64) -> u64 {
        let pops = u64::from(self.pops_of(step + 1).len());
        let pushes = self.pushes_of(step + 1).len() as u64;
        match self.clock() {
            Clock::Levels => pops,
            Clock::Expansions => pops + pushes,
        }
    }

    /// The fine moment at which a step lists an entry, if any step does.
    pub fn moment_of(&self, entry: EntryId) -> Option<Moment> {
        let step = self.listing_step(entry)?;
        let parent = self
            .parent(entry)
            .filter(|_| self.clock() == Clock::Levels && step > 0);
        let pops = self.pops_of(step);
        let done = parent
            .and_then(|parent| self.pops.of_entry(parent))
            .map(|pop| pop + 1 - pops.all.start);
        Some(match done.filter(|&done| done < pops.len()) {
            Some(done) => Moment {
                step: step - 1,
                part: Some(done.into()),
            },
            None => Moment {
                step,
                part: Some(0),
            },
        })
    }

    /// `last` is the search's last step, if it has ended.
    pub fn snapshot(&self, at: Moment, last: Option<u64>) -> Snapshot<'_> {
        let (just_pushed, latest_pops) = (self.pushes_of(at.step), self.pops_of(at.step));
        let mut snapshot = Snapshot {
            history: self,
            at,
            is_final: last == Some(at.step),
            counts: Counts {
                pushes: just_pushed.end,
                pops: latest_pops.all.end,
            },
            latest_pops,
            just_pushed,
        };
        match at.part {
            Some(0) if at.step > 0 => {
                // The last part of the step before is what led here.
                let whole = snapshot.counts;
                snapshot.go_into(at.step, self.parts(at.step - 1));
                snapshot.counts = whole;
            }
            Some(0) | None => {}
            Some(parts) => snapshot.go_into(at.step + 1, parts),
        }
        snapshot
    }

    /// For a source that has finer steps than a history knows of: the search after that many pushes
    /// and pops.
    pub fn snapshot_after(&self, at: Moment, pushes: EntryId, pops: u32) -> Snapshot<'_> {
        Snapshot {
            history: self,
            at,
            is_final: false,
            counts: Counts { pushes, pops },
            latest_pops: match pops.checked_sub(1) {
                Some(latest) => StepPops::single(latest),
                None => StepPops::default(),
            },
            just_pushed: pushes..pushes,
        }
    }
}

impl Snapshot<'_> {
    /// Moves to where `parts` of `step` are done.
    fn go_into(&mut self, step: u64, parts: u64) {
        let history = self.history;
        let pops = history.pops_of(step);
        let pops_done = (parts as u32).min(pops.len());
        let pop = pops.nth(pops_done - 1);
        self.latest_pops = StepPops::single(pop);
        self.counts.pops = match history.clock() {
            // A pop that restarts the search drops what waits in the same fine step.
            Clock::Levels => pops.nth(pops_done),
            Clock::Expansions => pop + 1,
        };
        self.just_pushed = match history.clock() {
            Clock::Levels => history.pushed_by(history.pops.entry(pop)),
            Clock::Expansions => {
                let pushes_done = parts as u32 - pops_done;
                let end = history.pushes_of(step).start + pushes_done;
                end - pushes_done.min(1)..end
            }
        };
        self.counts.pushes = self.just_pushed.end;
    }

    /// One past the last entry that exists at this moment.
    pub fn end(&self) -> EntryId {
        self.counts.pushes
    }

    /// The step that is done, or under way.
    pub fn newest_step(&self) -> u64 {
        self.at.newest_step()
    }

    /// Whether a fine step has led here.
    pub fn is_fine_step(&self) -> bool {
        self.at.part.is_some() && self.newest_step() > 0
    }

    /// The entry whose route is the answer, if this is the moment that holds the answer.
    pub fn goal(&self) -> Option<EntryId> {
        self.history.goal().filter(|_| self.is_final)
    }

    /// The last level is not drawn as a frontier, but entries that are never taken stay one.
    pub fn shows_frontier(&self) -> bool {
        !self.is_final || self.history.clock() == Clock::Expansions
    }

    /// Whether one popped entry stands for this moment.
    pub fn shows_popped(&self) -> bool {
        let is_single = self.at.part.is_some() || self.history.clock() == Clock::Expansions;
        is_single && !self.is_final
    }

    /// The entries whose popping led to this moment. Of very many, it gives an even sample.
    pub fn just_popped(&self, most: usize) -> impl Iterator<Item = EntryId> {
        let count = self.latest_pops.len();
        let stride = (count as usize).div_ceil(most).max(1);
        (0..count)
            .step_by(stride)
            .map(|earlier| self.history.pops.entry(self.latest_pops.nth(earlier)))
    }

    /// The entries that are the news of this moment: those pushed, or the one that is expanded.
    pub fn just_listed(&self) -> Range<EntryId> {
        match (self.history.clock(), self.last_popped()) {
            (Clock::Levels, _) => self.just_pushed.clone(),
            (Clock::Expansions, Some(popped)) if self.has_expanded(popped) => popped..popped + 1,
            (Clock::Expansions, _) => 0..0,
        }
    }

    pub fn has_expanded(&self, entry: EntryId) -> bool {
        !self.is_waiting(entry) && self.history.fate(entry) == Fate::Expanded
    }

    pub fn last_popped(&self) -> Option<EntryId> {
        let pop = self.latest_pops.nth(self.latest_pops.len().checked_sub(1)?);
        Some(self.history.pops.entry(pop))
    }

    pub fn is_waiting(&self, entry: EntryId) -> bool {
        let pop = self.history.pops.of_entry(entry);
        entry < self.end() && pop.is_none_or(|pop| pop >= self.counts.pops)
    }

    /// Oldest first.
    pub fn waiting(&self) -> Waiting<'_> {
        self.history
            .pops
            .waiting(self.counts.pushes, self.counts.pops)
    }

    /// The entries that are popped after this moment, in that order, as far as is recorded.
    pub fn popped_later(&self) -> impl Iterator<Item = EntryId> {
        let pops = &self.history.pops;
        (self.counts.pops..pops.len()).map(|pop| pops.entry(pop))
    }

    pub fn waiting_count(&self) -> u32 {
        self.counts.pushes - self.counts.pops
    }

    /// The entries that wait, where they are simply the newest, as in a queue.
    pub fn waiting_range(&self) -> Option<Range<EntryId>> {
        self.history
            .pops
            .is_in_push_order()
            .then_some(self.counts.pops..self.counts.pushes)
    }
}
