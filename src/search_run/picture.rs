//! The picture of a search at a moment, and of each of its layers.

use super::brush::Brush;
use super::legend;
use super::narrator::Narrator;
use super::painter::{LayerKind, Leftovers, Painter};
use super::run::SearchRun;
use crate::grid::{Pos, Size};
use crate::history::{Clock, EntryId, FirstVisits, Snapshot};
use crate::messages::Message;
use crate::scene::{
    CellGrid, Hue, Label, Layer, LayerId, Layers, LegendEntry, Mark, Moment, Picture, Role,
    Selection, TintedText,
};
use crate::search::OpenSet;

impl<P: Painter + Narrator> Picture for SearchRun<P> {
    fn size(&self) -> Size {
        self.history().entries().size()
    }

    fn paint(&self, at: Moment, selection: Selection, cell_grid: &mut CellGrid) {
        let snapshot = &self.snapshot(at);
        let layer = selection.layer;
        let is_shown = |entry| self.is_in_layer(entry, layer);
        let first_visits = self.first_visits(layer);
        let earliest = |region| first_visits.any_before(snapshot.end(), region);
        let heat_map = self.heat_map(layer);

        let mut brush = Brush {
            cell_grid,
            snapshot,
        };
        brush.walls(self.puzzle.walls(), &self.wall_density);
        match heat_map {
            Some(layer) => brush.reached(earliest, |first| self.heat(snapshot, first, layer)),
            None => brush.reached(earliest, |_| Role::Reached(Role::OLDEST)),
        }
        if snapshot.is_final {
            self.paint_leftovers(brush.cell_grid);
        } else if heat_map.is_none() {
            brush.wake(is_shown);
        }
        if snapshot.shows_frontier() {
            brush.frontier(earliest, is_shown, |entry| self.frontier_role(entry));
        }
        brush.labels(
            |pos| self.labelled_entry(snapshot, pos, layer),
            |entry| self.label(entry, heat_map),
        );
        self.landmarks.paint(&self.puzzle, brush.cell_grid);

        let chosen = self
            .visits_at_cursor(snapshot, selection)
            .take(selection.visit + 1)
            .last();
        if let Some(entry) = chosen.or(snapshot.goal()) {
            brush.route(
                entry,
                |entry| self.item_taken(entry),
                |entry| self.label(entry, None),
            );
        }
        if snapshot.shows_popped() {
            brush.popped(is_shown);
        }
    }

    fn legend(&self, at: Moment, selection: Selection) -> Vec<LegendEntry> {
        legend::of(self, &self.snapshot(at), selection)
    }

    fn focus(&self, at: Moment) -> Option<Pos> {
        let snapshot = self.snapshot(at);
        let is_single = at.part.is_some() || self.history().clock() == Clock::Expansions;
        let popped = snapshot.last_popped().filter(|_| is_single);
        // The first entry of each level descends from an early entry of the level before, so
        // following it gives a steady path, where the middle of a ring would stand still.
        let entry = snapshot
            .goal()
            .or(popped)
            .or_else(|| snapshot.waiting().next())
            .or(snapshot.last_popped())?;
        Some(self.history().entries().pos(entry))
    }

    fn layers(&self) -> Option<&dyn Layers> {
        P::LAYERING.is_some().then_some(self)
    }

    fn prepare(&mut self, layer: Option<LayerId>) {
        if let Some(layers) = &mut self.tag_layers {
            layers.prepare(self.recorder.history().entries(), layer);
        }
    }
}

impl<P: Painter> Layers for SearchRun<P> {
    fn title(&self) -> Message {
        P::LAYERING
            .map(|layering| layering.title)
            .unwrap_or_default()
    }

    fn name_of_all(&self) -> Message {
        P::LAYERING
            .map(|layering| layering.name_of_all)
            .unwrap_or_default()
    }

    fn name(&self, layer: LayerId) -> Vec<TintedText> {
        self.puzzle.layer_name(layer)
    }

    fn list(&self, at: Moment) -> Vec<Layer> {
        match &self.tag_layers {
            Some(layers) => layers.list(&self.snapshot(at)),
            None => (0..heat_maps::<P>())
                .map(|id| Layer { id, waiting: None })
                .collect(),
        }
    }

    fn has(&self, layer: LayerId) -> bool {
        match &self.tag_layers {
            Some(layers) => layers.has(layer),
            None => layer < heat_maps::<P>(),
        }
    }

    fn paint_thumbnail(&self, at: Moment, layer: LayerId, cell_grid: &mut CellGrid) {
        let snapshot = &self.snapshot(at);
        let is_shown = |entry| self.is_in_layer(entry, Some(layer));
        let role = |entry| self.frontier_role(entry);
        let mut brush = Brush {
            cell_grid,
            snapshot,
        };
        brush.walls(self.puzzle.walls(), &self.wall_density);
        if let Some(layers) = &self.tag_layers {
            let earliest = layers.sketch(layer);
            brush.reached(&earliest, |_| Role::Reached(3));
            brush.frontier(&earliest, is_shown, role);
        } else {
            let earliest = |region| self.first_visits(None).any_before(snapshot.end(), region);
            brush.reached(earliest, |first| self.heat(snapshot, first, layer));
            if snapshot.shows_frontier() {
                brush.frontier(earliest, is_shown, role);
            }
        }
    }
}

fn heat_maps<P: Painter>() -> u32 {
    match P::LAYERING.map(|layering| layering.kind) {
        Some(LayerKind::Heat(count)) => count,
        Some(LayerKind::ByTag) | None => 0,
    }
}

impl<P: Painter> SearchRun<P> {
    /// The first entry of that layer on each cell.
    fn first_visits(&self, layer: Option<LayerId>) -> &FirstVisits {
        let layers = self.tag_layers.as_ref();
        let detail = layers
            .zip(layer)
            .and_then(|(layers, tag)| layers.detail(tag));
        detail.unwrap_or(self.history().entries().first_visits())
    }

    /// The best that the cell of `first` has seen of what the heat map shows.
    fn heat(&self, snapshot: &Snapshot<'_>, first: EntryId, layer: LayerId) -> Role {
        let entries = self.history().entries();
        let best = entries
            .visits(entries.pos(first), snapshot.end())
            .next()
            .unwrap_or(first);
        let gauge = self.puzzle.gauge(entries.state(best), layer);
        let heat = (gauge.remaining * u64::from(Role::HOTTEST)).div_ceil(gauge.whole.max(1));
        Role::Heat(heat as u8)
    }

    fn frontier_role(&self, entry: EntryId) -> Role {
        if self.strategy.reenters() && self.history().entries().is_revisit(entry) {
            Role::Reentered
        } else {
            Role::Frontier
        }
    }

    /// The entry whose number a cell shows: its newest in the layer.
    fn labelled_entry(
        &self,
        snapshot: &Snapshot<'_>,
        pos: Pos,
        layer: Option<LayerId>,
    ) -> Option<EntryId> {
        let is_tag_layer = layer.is_some() && self.tag_layers.is_some();
        if is_tag_layer && self.strategy.open_set() == OpenSet::Queue {
            // A queue enters a state once, and a cell may have thousands of visits in other layers.
            let first = self.first_visits(layer).at(pos);
            return first.filter(|&entry| entry < snapshot.end());
        }
        let mut visits = self.history().entries().visits(pos, snapshot.end());
        visits.find(|&entry| self.is_in_layer(entry, layer))
    }

    fn label(&self, entry: EntryId, heat_map: Option<LayerId>) -> Label {
        let state = self.history().entries().state(entry);
        match heat_map {
            Some(layer) => Label::Number(Label::digits(self.puzzle.gauge(state, layer).remaining)),
            None => self.puzzle.label(state, || self.history().depth(entry)),
        }
    }

    /// The colour of the item that the move to this entry picks up, if it picks one up.
    fn item_taken(&self, entry: EntryId) -> Option<Hue> {
        let entries = self.history().entries();
        if entries.tag(entry) == entries.tag(self.history().parent(entry)?) {
            return None;
        }
        match self.puzzle.mark(entries.pos(entry))? {
            Mark::Item(emblem) => Some(emblem.hue),
            Mark::Start | Mark::Exit | Mark::Gate(_) => None,
        }
    }

    /// Tells the cells never reached apart: cut off, kept out by the rules, or missed by a mistake.
    fn paint_leftovers(&self, cell_grid: &mut CellGrid) {
        let (Some(Leftovers { role, .. }), Some(distances)) =
            (P::LEFTOVERS, self.recorder.distances())
        else {
            return;
        };
        let is_exact = cell_grid.block() == 1;
        cell_grid.for_each(|region, view| {
            if view.role == Role::Floor {
                view.role = match distances.any_before(u32::MAX, region) {
                    None => Role::CutOff,
                    Some(distance)
                        if is_exact && self.puzzle.is_within_reach(region.from, distance) =>
                    {
                        Role::Missed
                    }
                    Some(_) => role,
                };
            }
        });
    }
}
