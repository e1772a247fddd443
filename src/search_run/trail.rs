//! The layers that one route passes through. Of a crowd of waves, the picture follows these.

use std::ops::Range;

use super::layer_scan::LayerScan;
use crate::history::{Entries, EntryId};

/// Its layers are all gathered beforehand, so that a seek from one to another is instant.
pub struct Trail {
    /// The route's first entry in each of them, in its order.
    arrivals: Vec<EntryId>,
    pub scan: LayerScan,
}

impl Trail {
    pub fn new(entries: &Entries, arrivals: Vec<EntryId>) -> Self {
        let tags = arrivals.iter().map(|&arrival| entries.tag(arrival));
        Self {
            scan: LayerScan::new(entries, tags, 0),
            arrivals,
        }
    }

    pub fn is_complete(&self, entries: &Entries) -> bool {
        self.scan.entries_seen() == entries.len()
    }

    /// The latest arrival among the entries before `end`.
    pub fn arrival_before(&self, end: EntryId) -> Option<EntryId> {
        self.arrivals
            .iter()
            .copied()
            .rfind(|&arrival| arrival < end)
    }

    /// The one of these entries, if any, by which the route comes into another layer.
    pub fn arrival_among(&self, entries: &Range<EntryId>) -> Option<EntryId> {
        self.arrivals
            .iter()
            .copied()
            .find(|arrival| entries.contains(arrival))
    }
}
