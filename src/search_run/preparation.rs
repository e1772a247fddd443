//! What a picture needs that is too much to keep for every picture, and too slow to find in one
//! frame: a chosen layer, a long route, or what keeps the search from a far cell.

use super::layer_scan::LayerScan;
use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::Pos;
use crate::history::{EntryId, Snapshot};
use crate::scene::{Percent, Readiness, Selection};
use crate::search::Tag;

#[derive(Clone, Copy)]
pub struct Needs {
    /// It is needed up to entry `end`.
    layer: Option<Tag>,
    end: EntryId,
    /// The entry whose route is drawn.
    inspected: Option<EntryId>,
    /// The cursor's cell, if the search never gets there.
    unreached: Option<Pos>,
}

impl<P: Painter> SearchRun<P> {
    pub fn needs(&self, snapshot: &Snapshot<'_>, selection: Selection) -> Needs {
        let is_unreached = |&pos: &Pos| !self.history().entries().reached().get(pos);
        Needs {
            layer: self.tag_of(selection.layer),
            end: snapshot.end(),
            inspected: self.inspected(snapshot, selection),
            unreached: selection.cursor.filter(is_unreached),
        }
    }

    pub fn prepare_for(&mut self, needs: Needs, work: usize) -> Readiness {
        if let Some(percent) = self.gather_layer(needs.layer, needs.end, work) {
            return Readiness::GatheringLayer(percent);
        }
        let route = needs
            .inspected
            .and_then(|entry| self.learn_route(entry, work));
        let obstacle = needs
            .unreached
            .and_then(|pos| self.seek_obstacle(pos, work));
        route
            .or(obstacle)
            .map_or(Readiness::Ready, Readiness::TracingRoute)
    }

    /// The visit whose route is drawn. Someone who predicts moves the cursor to mark cells, and a
    /// route would hide them.
    pub(super) fn inspected(
        &self,
        snapshot: &Snapshot<'_>,
        selection: Selection,
    ) -> Option<EntryId> {
        match selection.visit {
            _ if self.hides_future => None,
            0 => self.latest_in(selection.layer, selection.cursor?, snapshot.end()),
            older => {
                let visits = self.visits_at_cursor(snapshot, selection);
                visits.get(older).or(visits.last()).copied()
            }
        }
    }

    /// Tells how far it has got, unless it is done.
    fn gather_layer(&mut self, tag: Option<Tag>, end: EntryId, work: usize) -> Option<Percent> {
        let entries = self.recorder.history().entries();
        let is_of_trail = |tag| {
            let trail = self
                .trail
                .as_ref()
                .filter(|trail| trail.is_complete(entries));
            trail.is_some_and(|trail| trail.scan.first_visits(tag).is_some())
        };
        let wanted = tag.filter(|&tag| !is_of_trail(tag));
        self.chosen_layer
            .take_if(|scan| wanted.is_none_or(|tag| scan.first_visits(tag).is_none()));
        let tag = wanted?;
        let layers = self.tag_layers.as_ref()?;
        let first = layers.get(tag).map_or(entries.len(), |layer| layer.entry);
        let scan = self
            .chosen_layer
            .get_or_insert_with(|| LayerScan::new(entries, [tag], first));
        let end = end.min(layers.runs_of(entries, tag).next()?.end);
        scan.advance(entries, end, work);
        let seen = scan.entries_seen();
        (seen < end).then(|| Percent::of(seen.saturating_sub(first), end.saturating_sub(first)))
    }
}
