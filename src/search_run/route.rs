//! The route to an entry: its legs, one for each layer that it passes through, and its line.

use super::painter::Painter;
use super::run::SearchRun;
use super::stretches::{Stretch, gate_bit};
use crate::grid::{Pos, Region};
use crate::history::{Entries, EntryId};
use crate::scene::{CellGrid, Emblem, Hue, Label, LayerId, Mark, Percent, RouteMove};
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
    pub(super) fn stretches_to(&self, last: EntryId) -> Option<Vec<Stretch>> {
        self.stretches.to(&self.puzzle, self.history(), last)
    }

    pub(super) fn learn_route(&mut self, last: EntryId, work: usize) -> Option<Percent> {
        self.stretches
            .learn(&self.puzzle, self.recorder.history(), last, work)
    }

    /// In the order walked. A long route has none until it has been learnt.
    pub(super) fn legs_to(&self, last: EntryId) -> Vec<Leg> {
        let history = self.history();
        let layers = self
            .tag_layers
            .as_ref()
            .filter(|_| self.has_several_waves());
        let Some((layers, stretches)) = layers.and_then(|it| Some((it, self.stretches_to(last)?)))
        else {
            return Vec::new();
        };
        let tag = |entry| history.entries().tag(entry);
        let start = stretches.last().map_or(last, |stretch| stretch.first);
        let changing = stretches.into_iter().filter(|stretch| stretch.changes_tag);
        let begins_leg = |&entry: &EntryId| history.parent(entry).map(tag) != Some(tag(entry));
        let firsts = changing
            .flat_map(|stretch| stretch.entries(self.history()))
            .filter(begins_leg);
        let mut legs: Vec<Leg> = Vec::new();
        for first in firsts.chain([start]) {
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

    fn item_at(&self, entry: EntryId) -> Option<Emblem> {
        self.puzzle
            .mark_of(self.history().entries().state(entry))?
            .item()
    }

    /// The letters of the gates that a leg passes, each once, in the order passed. `route` is the
    /// one that it is a leg of.
    pub(super) fn gates_on(&self, leg: Leg, route: &[Stretch]) -> Vec<char> {
        let mut letters = Vec::new();
        let mut passed = 0;
        for &stretch in route.iter().rev() {
            if stretch.gates & !passed == 0
                || stretch.last <= leg.first
                || stretch.first >= leg.last
            {
                continue;
            }
            let on_leg = stretch
                .entries(self.history())
                .filter(|&it| it > leg.first && it <= leg.last);
            for entry in Vec::from_iter(on_leg).into_iter().rev() {
                if let Some(Mark::Gate(gate)) =
                    self.puzzle.mark(self.history().entries().pos(entry))
                    && !letters.contains(&gate.letter)
                {
                    letters.push(gate.letter);
                    passed |= gate_bit(gate.letter);
                }
            }
        }
        letters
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
        for leg in &legs {
            let state = entries.state(leg.first);
            if let Some(view) = cell_grid.view_at(state.pos) {
                view.mark = view.mark.or(self.puzzle.mark_of(state));
            }
        }

        let mut pen = Pen { cell_grid, label };
        for stretch in self.stretches_to(last).unwrap_or_default() {
            let is_of_another_layer =
                || !stretch.changes_tag && !self.is_in_layer(stretch.first, layer);
            if !pen.has_work_in(stretch.bounds) || is_of_another_layer() {
                continue;
            }
            let mut reached = Stop::of(entries, stretch.last);
            for mover in history.lineage(stretch.last).skip(1) {
                let from = Stop::of(entries, mover);
                if self.is_in_layer(mover, layer) {
                    let leg = legs
                        .partition_point(|leg| leg.first <= mover)
                        .checked_sub(1);
                    // A lone wave's route lies on that wave, so it cannot have its colour.
                    let hue = match leg {
                        Some(leg) if layer.is_none() => legs[leg].hue,
                        _ => Hue::Plain,
                    };
                    pen.draw(from.pos, reached, leg.unwrap_or(0), hue);
                    if mover == stretch.first && entries.is_start(mover) {
                        pen.pass(from, hue);
                    }
                }
                if mover == stretch.first {
                    break;
                }
                reached = from;
            }
        }
    }
}

/// A cell of a route, and the entry whose label it gets.
#[derive(Clone, Copy)]
struct Stop {
    pos: Pos,
    entry: EntryId,
}

impl Stop {
    fn of(entries: &Entries, entry: EntryId) -> Self {
        let pos = entries.pos(entry);
        Self { pos, entry }
    }
}

/// It draws a route from its end backwards, and never over what it has drawn.
struct Pen<'a, Labeller> {
    cell_grid: &'a mut CellGrid,
    label: Labeller,
}

impl<Labeller: Fn(EntryId) -> Option<Label>> Pen<'_, Labeller> {
    fn has_line(&self) -> bool {
        self.cell_grid.side() > 1
    }

    /// Whether moves among those cells could change the picture.
    fn has_work_in(&self, cells: Region) -> bool {
        let mut views = self.cell_grid.views_over(cells);
        views.any(|view| self.has_line() || view.route.is_none())
    }

    /// Mostly this is one move, but free ones may come from afar.
    fn draw(&mut self, origin: Pos, mut to: Stop, leg: usize, hue: Hue) {
        if origin.distance(to.pos) > 1
            && !self.has_work_in(Region::of_cell(origin).including(to.pos))
        {
            return;
        }
        let region = self.cell_grid.region();
        for (from, _) in moves_back(origin, to.pos) {
            self.pass(to, hue);
            if self.has_line() && (region.contains(from) || region.contains(to.pos)) {
                let to = to.pos;
                self.cell_grid.route.push(RouteMove { from, to, leg, hue });
            }
            to.pos = from;
        }
    }

    fn pass(&mut self, stop: Stop, hue: Hue) {
        let has_labels = self.cell_grid.shows_labels();
        let view = self.cell_grid.view_at(stop.pos);
        if let Some(view) = view.filter(|view| view.route.is_none()) {
            view.route = Some(hue);
            view.label = has_labels.then(|| (self.label)(stop.entry)).flatten();
        }
    }
}
