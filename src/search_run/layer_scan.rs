//! Some layers at full detail: the first entry of each on every cell. They are gathered in one pass
//! over the history, a slice at a time, so that every later frame of them is cheap.

use rustc_hash::FxHashMap;

use crate::history::{Entries, EntryId, FirstVisits};
use crate::search::Tag;

/// The pass looks through this many entries in the time that it takes to record one.
const SPEED: usize = 4;

pub struct LayerScan {
    layers: FxHashMap<Tag, FirstVisits>,
    entries_seen: EntryId,
}

impl LayerScan {
    /// None of those tags occurs before entry `first`.
    pub fn new(entries: &Entries, tags: impl IntoIterator<Item = Tag>, first: EntryId) -> Self {
        let empty = |tag| (tag, FirstVisits::new(entries.size()));
        Self {
            layers: tags.into_iter().map(empty).collect(),
            entries_seen: first,
        }
    }

    pub fn entries_seen(&self) -> EntryId {
        self.entries_seen
    }

    /// Goes on towards entry `end`, for about `work` states' worth.
    pub fn advance(&mut self, entries: &Entries, end: EntryId, work: usize) {
        let mut room = work.saturating_mul(SPEED);
        for run in entries.tags().runs(self.entries_seen..end) {
            if room == 0 {
                return;
            }
            let Some(first_visits) = self.layers.get_mut(&run.tag) else {
                self.entries_seen = run.entries.end;
                room -= 1;
                continue;
            };
            for entry in run.entries.take(room) {
                first_visits.insert(entries.pos(entry), entry);
                self.entries_seen = entry + 1;
                room -= 1;
            }
        }
    }

    pub fn first_visits(&self, tag: Tag) -> Option<&FirstVisits> {
        self.layers.get(&tag)
    }

    pub fn bytes(&self) -> usize {
        self.layers.values().map(FirstVisits::bytes).sum()
    }
}
