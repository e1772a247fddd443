//! The layers that one route passes through. Of a crowd of waves, the picture follows these.

use std::ops::Range;

use crate::history::{Entries, EntryId, FirstVisits};
use crate::search::Tag;

/// The route's stay in one layer.
struct Stay {
    tag: Tag,
    /// The route's first entry in it.
    arrival: EntryId,
    /// The first entry of the whole layer on each cell.
    first_visits: FirstVisits,
}

/// It is worked out once, a slice at a time, so that a seek from one layer to another is instant.
pub struct Trail {
    /// In the route's order.
    stays: Vec<Stay>,
    entries_seen: EntryId,
    entries: EntryId,
}

impl Trail {
    /// `arrivals` are the route's first entries in each of its layers.
    pub fn new(entries: &Entries, arrivals: impl Iterator<Item = EntryId>) -> Self {
        let stay = |arrival| Stay {
            tag: entries.tag(arrival),
            arrival,
            first_visits: FirstVisits::new(entries.size()),
        };
        Self {
            stays: arrivals.map(stay).collect(),
            entries_seen: 0,
            entries: entries.len(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.entries_seen == self.entries
    }

    /// Looks through at most `count` more entries.
    pub fn advance(&mut self, entries: &Entries, count: usize) {
        let rest = &entries.tags()[self.entries_seen as usize..];
        for run in rest[..count.min(rest.len())].chunk_by(|a, b| a == b) {
            let first = self.entries_seen;
            self.entries_seen += run.len() as EntryId;
            if let Some(stay) = self.stays.iter_mut().find(|stay| stay.tag == run[0]) {
                for entry in first..self.entries_seen {
                    stay.first_visits.insert(entries.pos(entry), entry);
                }
            }
        }
    }

    /// The layer that the route has come to when the entries before `end` have been pushed.
    pub fn layer_at(&self, end: EntryId) -> Option<Tag> {
        let stay = self.stays.iter().rfind(|stay| stay.arrival < end)?;
        Some(stay.tag)
    }

    /// The one of these entries, if any, by which the route comes into another layer.
    pub fn arrival_among(&self, entries: &Range<EntryId>) -> Option<EntryId> {
        let mut arrivals = self.stays.iter().map(|stay| stay.arrival);
        arrivals.find(|arrival| entries.contains(arrival))
    }

    pub fn first_visits(&self, tag: Tag) -> Option<&FirstVisits> {
        let stay = self.stays.iter().find(|stay| stay.tag == tag)?;
        Some(&stay.first_visits)
    }
}
