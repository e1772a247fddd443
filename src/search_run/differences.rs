//! Goes through two searches step by step, and notes where they differ. It reads only their
//! histories, so it does not matter where those came from.

use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::{Pos, Size};
use crate::history::EntryId;
use crate::storage::{PackedList, PlaceList};

/// An entry that a step lists on one side, with no match on the other.
#[derive(Clone, Copy)]
pub struct Unmatched {
    pub side: usize,
    pub entry: EntryId,
    pub step: u64,
}

pub struct Differences {
    /// Whether step k means the same on both sides. If not, only the ends are compared.
    pub is_in_step: bool,
    /// For each step compared so far, how many cells one side has reached and the other not.
    counts: PackedList,
    /// The same, part of the way through the next.
    count: u32,
    /// How many of each side's listed entries have been looked at.
    listed_seen: [u32; 2],
    /// The cells that one side reaches before the other, in order, and the step of each.
    pub leads: PlaceList,
    lead_steps: PackedList,
    pub first_cell: Option<Unmatched>,
    pub first_state: Option<Unmatched>,
}

impl Differences {
    pub fn new(size: Size, is_in_step: bool) -> Self {
        Self {
            is_in_step,
            counts: PackedList::default(),
            count: 0,
            listed_seen: [0; 2],
            leads: PlaceList::new(size),
            lead_steps: PackedList::default(),
            first_cell: None,
            first_state: None,
        }
    }

    /// How many steps have been compared.
    pub fn steps(&self) -> u64 {
        self.counts.len().into()
    }

    pub fn count_at(&self, step: u64) -> u32 {
        self.counts.get(step as u32)
    }

    /// How many of the leads have been taken by that step.
    pub fn leads_by(&self, step: u64) -> u32 {
        self.lead_steps.count_below(step as u32 + 1)
    }

    pub fn bytes(&self) -> usize {
        self.counts.bytes() + self.leads.bytes() + self.lead_steps.bytes()
    }

    /// Goes on towards step `last`, for about `work` entries.
    pub fn advance<P: Painter>(&mut self, sides: &[SearchRun<P>; 2], last: u64, mut work: usize) {
        while self.steps() <= last {
            let step = self.steps();
            for side in 0..2 {
                let [ours, theirs] = [&sides[side], &sides[1 - side]];
                let their_step = theirs.history().listing(step);
                for number in self.listed_seen[side]..ours.history().listing(step).end {
                    if work == 0 {
                        return;
                    }
                    work -= 1;
                    self.listed_seen[side] += 1;
                    let entry = ours.history().listed_entry(number);
                    let listed = Unmatched { side, entry, step };
                    let pos = ours.history().entries().pos(entry);
                    if ours.first_listed().at(pos) == Some(number) {
                        match theirs.first_listed().at(pos) {
                            Some(first) if first < their_step.start => self.count -= 1,
                            Some(first) if first < their_step.end => {}
                            later => self.note_lead(listed, pos, later.is_some()),
                        }
                    }
                    let is_open = self.first_cell.is_none() && self.first_state.is_none();
                    if self.is_in_step && is_open && !has_match(ours, theirs, listed) {
                        self.first_state = Some(listed);
                    }
                }
            }
            self.counts.push(self.count);
        }
    }

    fn note_lead(&mut self, listed: Unmatched, pos: Pos, is_reached_later: bool) {
        self.count += 1;
        self.first_cell.get_or_insert(listed);
        // Out of step, a lead says nothing unless the other side never arrives.
        if self.is_in_step || !is_reached_later {
            self.leads.extend([pos]);
            self.lead_steps.push(listed.step as u32);
        }
    }
}

/// Whether the other side's step lists the same state.
fn has_match<P: Painter>(ours: &SearchRun<P>, theirs: &SearchRun<P>, listed: Unmatched) -> bool {
    let Unmatched { entry, step, .. } = listed;
    let state = ours.spell_out(entry);
    let is_same = |other| theirs.spell_out(other) == state;
    // Mostly the two list their states in the same order.
    let place = entry - ours.history().listed_by(step).start;
    let pos = ours.history().entries().pos(entry);
    theirs
        .history()
        .listed_by(step)
        .nth(place as usize)
        .is_some_and(is_same)
        || theirs
            .history()
            .visits_listed(pos, step..=step)
            .any(is_same)
}
