//! The route to an entry: its legs, one for each layer that it passes through, and its line.

use super::painter::Painter;
use super::run::SearchRun;
use crate::history::EntryId;
use crate::scene::{CellGrid, Emblem, Hue, Label, LayerId, RouteMove};
use crate::search::moves_back;

/// A stretch of a route on which it picks nothing up.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// The start, or the entry that has picked something up.
    pub first: EntryId,
    /// The next leg's first, or the route's last.
    pub last: EntryId,
    pub hue: Hue,
}

impl<P: Painter> SearchRun<P> {
    /// In the order walked.
    pub(super) fn legs_to(&self, last: EntryId) -> Vec<Leg> {
        let history = self.history();
        let Some(layers) = self.tag_layers.as_ref().filter(|layers| layers.count() > 1) else {
            return Vec::new();
        };
        let tag = |entry| history.entries().tag(entry);
        let mut legs: Vec<Leg> = Vec::new();
        for first in history.lineage(last) {
            if history
                .parent(first)
                .is_some_and(|parent| tag(parent) == tag(first))
            {
                continue;
            }
            let hue = match self.item_at(first) {
                // In a crowd, a layer's colour is that of whichever item first led to it.
                Some(item) if layers.is_crowded() => item.hue,
                _ => layers.hue(tag(first)),
            };
            let last = legs.last().map_or(last, |later| later.first);
            legs.push(Leg { first, last, hue });
        }
        legs.reverse();
        legs
    }

    pub(super) fn item_at(&self, entry: EntryId) -> Option<Emblem> {
        self.puzzle
            .mark_of(self.history().entries().state(entry))?
            .item()
    }

    /// Paints the moves that lead to `last`; with a `layer`, only those made in it. Each cell on
    /// the way gets the label of its last pass.
    pub(super) fn paint_route(
        &self,
        last: EntryId,
        layer: Option<LayerId>,
        label: impl Fn(EntryId) -> Option<Label>,
        cell_grid: &mut CellGrid,
    ) {
        let history = self.history();
        let entries = history.entries();
        let legs = self.legs_to(last);
        let region = cell_grid.region();
        let has_line = cell_grid.side() > 1;
        let has_labels = cell_grid.shows_labels();
        let pass = |cell_grid: &mut CellGrid, pos, entry: EntryId, hue| {
            if let Some(view) = cell_grid.view_at(pos).filter(|view| view.route.is_none()) {
                view.route = Some(hue);
                view.label = has_labels.then(|| label(entry)).flatten();
            }
        };

        for leg in &legs {
            let state = entries.state(leg.first);
            if let Some(view) = cell_grid.view_at(state.pos) {
                view.mark = view.mark.or(self.puzzle.mark_of(state));
            }
        }

        let mut reached = last;
        for mover in history.lineage(last).skip(1) {
            let leg = legs
                .partition_point(|leg| leg.first <= mover)
                .checked_sub(1);
            // A lone wave's route lies on that wave, so it cannot have its colour.
            let hue = match leg {
                Some(leg) if layer.is_none() => legs[leg].hue,
                _ => Hue::Plain,
            };
            let origin = entries.pos(mover);
            let mut to = entries.pos(reached);
            if self.is_in_layer(mover, layer) {
                for (from, _) in moves_back(origin, to) {
                    pass(cell_grid, to, reached, hue);
                    if has_line && (region.contains(from) || region.contains(to)) {
                        let leg = leg.unwrap_or(0);
                        cell_grid.route.push(RouteMove { from, to, leg, hue });
                    }
                    to = from;
                }
                if entries.is_start(mover) {
                    pass(cell_grid, origin, mover, hue);
                }
            }
            reached = mover;
        }
    }
}
