//! Finds the entries of one wave: on a cell, or among those of a step. The cost of each question is
//! bounded, though a cell or a step may have millions.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::Pos;
use crate::history::{EntryId, Snapshot};
use crate::scene::{LayerId, Selection};
use crate::search::{RawState, Tag};

/// The waves of a step are told apart only if its entries make no more runs of equal tags.
pub const MOST_RUNS: u32 = 1 << 14;

/// Rules that take several tags for the same state never make more visits to a cell than this.
const MOST_VISITS_BY_CLASS: usize = 256;

impl<P: Painter> SearchRun<P> {
    /// The tag of the only entries that a layer shows, if it leaves any out.
    pub(super) fn tag_of(&self, layer: Option<LayerId>) -> Option<Tag> {
        layer.filter(|_| self.tag_layers.is_some())
    }

    pub(super) fn is_in_layer(&self, entry: EntryId, layer: Option<LayerId>) -> bool {
        self.tag_of(layer)
            .is_none_or(|tag| self.history().entries().tag(entry) == tag)
    }

    /// The newest of a layer's entries on a cell, before `end`.
    pub(super) fn latest_in(
        &self,
        layer: Option<LayerId>,
        pos: Pos,
        end: EntryId,
    ) -> Option<EntryId> {
        let entries = self.history().entries();
        let mut visits = entries.visits(pos, end);
        let Some((layers, tag)) = self.tag_layers.as_ref().zip(layer) else {
            return visits.next();
        };
        // Either the cell has few visits, or the layer has few entries.
        let layer = layers.get(tag)?;
        if entries.count_visits(pos, end) <= layer.size as usize {
            let mut possible = visits.take_while(|&entry| entry >= layer.entry);
            return possible.find(|&entry| entries.tag(entry) == tag);
        }
        let mut of_layer = layers.runs_of(entries, tag).flat_map(Range::rev);
        of_layer.find(|&entry| entry < end && entries.pos(entry) == pos)
    }

    /// The newest entry before `end` that the rules take for the same state.
    pub(super) fn latest_like(&self, state: RawState, end: EntryId) -> Option<EntryId> {
        let entries = self.history().entries();
        if self.tag_layers.is_some() && entries.count_visits(state.pos, end) > MOST_VISITS_BY_CLASS
        {
            return self.latest_in(Some(state.tag), state.pos, end);
        }
        let class = self.puzzle.class(state.tag);
        let mut visits = entries.visits(state.pos, end);
        visits.find(|&entry| self.puzzle.class(entries.tag(entry)) == class)
    }

    /// The visits so far to the cursor's cell, newest first.
    pub fn visits_at_cursor(&self, snapshot: &Snapshot<'_>, selection: Selection) -> Vec<EntryId> {
        let Some(pos) = selection.cursor else {
            return Vec::new();
        };
        if self.tag_of(selection.layer).is_none() {
            return self
                .history()
                .entries()
                .visits(pos, snapshot.end())
                .collect();
        }
        let before = |&end: &EntryId| self.latest_in(selection.layer, pos, end);
        std::iter::successors(before(&snapshot.end()), before).collect()
    }

    /// The tags of some entries, each once, in the order in which they come; unless that is too
    /// much work.
    pub(super) fn waves_of(&self, entries: Range<EntryId>) -> Option<Vec<Tag>> {
        let tags = self.history().entries().tags();
        if tags.count_runs(entries.clone()) > MOST_RUNS {
            return None;
        }
        let mut seen = FxHashSet::default();
        let runs = tags.runs(entries).map(|run| run.tag);
        Some(runs.filter(|&tag| seen.insert(tag)).collect())
    }

    /// The runs of those entries that are of one wave, or else all of them as one run.
    pub(super) fn wave_among(
        &self,
        entries: Range<EntryId>,
        wave: Option<Tag>,
    ) -> Vec<Range<EntryId>> {
        let Some(tag) = wave else {
            return vec![entries];
        };
        let runs = self.history().entries().tags().runs(entries);
        runs.filter(|run| run.tag == tag)
            .map(|run| run.entries)
            .collect()
    }
}
