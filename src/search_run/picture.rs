//! The picture of a search at a moment, and what its colours mean.

use super::brush::{Brush, FirstEntries};
use super::layers::Subject;
use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::{Pos, Size};
use crate::history::{Clock, EntryId, FirstVisits, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::{
    CellGrid, Hue, Label, LayerId, Layers, Moment, Picture, Readiness, Role, Selection, Sign,
};
use crate::search::{Aim, OpenSet};

/// The colours of a cell that has been entered once, twice, and so on. The last is for the rest.
const HUES_BY_ENTRIES: [Hue; 4] = [Hue::Base, Hue::nth(0), Hue::nth(1), Hue::nth(2)];

/// A cell shows the lowest tag among this many of its newest visits. More are a crowd anyway.
const MOST_COMPARED: usize = 16;

impl<P: Painter + Narrator> Picture for SearchRun<P> {
    fn size(&self) -> Size {
        self.history().entries().size()
    }

    fn paint(&self, at: Moment, selection: Selection, cell_grid: &mut CellGrid) {
        self.paint_snapshot(&self.snapshot(at), selection, cell_grid);
    }

    fn meaning(&self, at: Moment, selection: Selection, sign: Sign) -> Message {
        let subject = self.subject(&self.snapshot(at), selection.layer);
        let has_open_set = P::AIM == Aim::Goal && self.history().clock() == Clock::Expansions;
        match (sign, subject) {
            (Sign::Wave(_), _) if let Some(name) = self.puzzle.own_name(sign) => name,
            (Sign::Wave(_), _) if has_open_set && !self.has_several_waves() => words::CLOSED,
            (Sign::Ground { is_reached: true }, _) if has_open_set => words::CLOSED,
            (Sign::Wave(hue), _) if has_open_set => {
                words::closed_with(&self.name_of_wave(hue, subject))
            }
            (Sign::Wave(hue), _) => self.name_of_wave(hue, subject),
            (Sign::Role(Role::Frontier), _) if has_open_set => words::OPEN,
            (Sign::Role(Role::Quiet), Subject::Followed(_)) => words::OTHER_WAVES,
            (Sign::Numbers, Subject::Heat(id)) => words::numbers_are(&self.puzzle.layer_name(id)),
            (Sign::Numbers, Subject::Entries) => words::NUMBERS_ARE_ENTRIES,
            _ if let Some(name) = self.puzzle.own_name(sign) => name,
            (Sign::Role(Role::Floor), _) => words::NOT_REACHED,
            _ => sign.usual_meaning(),
        }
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
        self.puzzle.layering().is_some().then_some(self)
    }

    fn prepare(&mut self, at: Moment, selection: Selection, work: usize) -> Readiness {
        let snapshot = self.snapshot(at);
        let needs = self.needs(&snapshot, selection);
        self.prepare_for(needs, work)
    }

    fn hide_future(&mut self, is_hidden: bool) {
        self.hides_future = is_hidden;
    }
}

impl<P: Painter> SearchRun<P> {
    pub fn paint_snapshot(
        &self,
        snapshot: &Snapshot<'_>,
        selection: Selection,
        cell_grid: &mut CellGrid,
    ) {
        let subject = self.subject(snapshot, selection.layer);
        let mut brush = Brush {
            cell_grid,
            snapshot,
        };
        brush.walls(self.puzzle.drawn_walls(), &self.wall_density);
        brush.ground(|pos| self.puzzle.ground(pos));
        if matches!(subject, Subject::Route | Subject::Followed(_)) {
            let all = self.first_visits(None);
            let firsts = brush.first_entries(|region| all.any_before(snapshot.end(), region));
            brush.reached(&firsts, |_| Role::Quiet, Role::Wall);
        }
        if subject != Subject::Route {
            self.paint_waves(subject, &mut brush);
        }
        if snapshot.shows_popped() {
            brush.popped(self.tag_of(selection.layer));
        }
        if snapshot.is_final {
            self.paint_unreached(cell_grid);
        }
        self.landmarks.paint(&self.puzzle, |_| true, cell_grid);

        let layer = subject.layer().filter(|_| selection.layer.is_some());
        if let Some(inspected) = self.inspected(snapshot, selection) {
            let label = |entry| Some(self.label(entry, subject));
            self.paint_route(inspected, layer, label, cell_grid);
        } else if let Some(goal) = snapshot.goal() {
            // Numbers would break the answer's line.
            self.paint_route(goal, layer, |_| None, cell_grid);
        }
    }

    /// The area reached, the wake, the frontier and the numbers.
    pub(super) fn paint_waves(&self, subject: Subject, brush: &mut Brush<'_>) {
        let snapshot = brush.snapshot;
        let layer = subject.layer();
        let first_visits = self.first_visits(layer);
        let firsts = brush.first_entries(|region| first_visits.any_before(snapshot.end(), region));

        brush.reached(
            &firsts,
            |first| self.role_of_reached(snapshot, first, subject),
            self.puzzle.entered_wall(),
        );
        if !snapshot.is_final && !matches!(subject, Subject::Heat(_) | Subject::Entries) {
            brush.wake(self.tag_of(layer));
        }
        if snapshot.shows_frontier() {
            self.paint_frontier(layer, &firsts, brush);
        }
        brush.labels(|pos| Some(self.label(self.labelled_entry(snapshot, pos, layer)?, subject)));
    }

    pub(super) fn paint_frontier(
        &self,
        layer: Option<LayerId>,
        firsts: &FirstEntries,
        brush: &mut Brush<'_>,
    ) {
        let end = brush.snapshot.end();
        let newest = |pos| self.latest_in(layer, pos, end);
        brush.frontier(self.tag_of(layer), firsts, newest, |entry| {
            self.frontier_role(entry)
        });
    }

    /// The first entry of that layer on each cell.
    fn first_visits(&self, layer: Option<LayerId>) -> &FirstVisits {
        let of_layer = layer.and_then(|tag| {
            let chosen = self
                .chosen_layer
                .as_ref()
                .and_then(|scan| scan.first_visits(tag));
            chosen.or_else(|| self.trail.as_ref()?.scan.first_visits(tag))
        });
        of_layer.unwrap_or(self.history().entries().first_visits())
    }

    /// Of two waves that reach a cell in the same step, the later layer's lies on top.
    fn topmost_visit(&self, snapshot: &Snapshot<'_>, pos: Pos) -> Option<EntryId> {
        let history = self.history();
        let mut visits = history.entries().visits(pos, snapshot.end()).peekable();
        if P::SHOWS_LOWEST_TAG {
            let newest = visits.take(MOST_COMPARED);
            return newest.min_by_key(|&entry| history.entries().tag(entry));
        }
        let newest = visits.next()?;
        let few_layers = self
            .tag_layers
            .as_ref()
            .filter(|layers| !layers.is_crowded());
        let Some(layers) = few_layers.filter(|_| visits.peek().is_some()) else {
            return Some(newest);
        };
        let step = history.push_step(newest);
        let together = visits.take_while(|&entry| history.push_step(entry) == step);
        let place = |&entry: &EntryId| layers.place(history.entries().tag(entry));
        together.chain([newest]).max_by_key(place)
    }

    /// The look of the cell on which that entry lies.
    fn role_of_reached(&self, snapshot: &Snapshot<'_>, entry: EntryId, subject: Subject) -> Role {
        let entries = self.history().entries();
        let newest = || {
            self.topmost_visit(snapshot, entries.pos(entry))
                .unwrap_or(entry)
        };
        match subject {
            Subject::Heat(layer) => {
                let gauge = self.puzzle.gauge(entries.state(newest()), layer);
                let heat =
                    (gauge.remaining * u64::from(Role::HOTTEST)).div_ceil(gauge.whole.max(1));
                Role::Heat(heat as u8)
            }
            _ if self.strategy.reenters() && self.tag_layers.is_none() => {
                let again = entries.count_revisits(entries.pos(entry), snapshot.end());
                Role::reached(HUES_BY_ENTRIES[again.min(HUES_BY_ENTRIES.len() - 1)])
            }
            Subject::AllWaves if self.has_several_waves() => Role::reached(self.hue(newest())),
            _ => Role::reached(self.hue(entry)),
        }
    }

    /// The colour of an entry's wave.
    fn hue(&self, entry: EntryId) -> Hue {
        let tag = self.history().entries().tag(entry);
        self.tag_layers
            .as_ref()
            .map_or(self.puzzle.hue(tag), |layers| layers.hue(tag))
    }

    fn name_of_wave(&self, hue: Hue, subject: Subject) -> Message {
        let Some(layers) = &self.tag_layers else {
            return match HUES_BY_ENTRIES.iter().position(|&other| other == hue) {
                _ if self.heat_maps().is_none() => words::REACHED,
                None | Some(0) => words::ENTERED_ONCE,
                Some(1) => words::ENTERED_TWICE,
                Some(place) if place + 1 < HUES_BY_ENTRIES.len() => words::entered_times(place + 1),
                Some(place) => words::entered_at_least(place + 1),
            };
        };
        let only_one = || layers.with_hue(hue).filter(|_| !layers.is_crowded());
        match subject.layer().or_else(only_one) {
            Some(tag) => self.puzzle.layer_name(tag),
            None => words::WAVES,
        }
    }

    fn frontier_role(&self, entry: EntryId) -> Role {
        if self.strategy.reenters() && self.history().entries().is_revisit(entry) {
            Role::Reentered
        } else {
            Role::Frontier
        }
    }

    /// The entry whose number a cell shows: its newest in the layer, or the topmost of all.
    fn labelled_entry(
        &self,
        snapshot: &Snapshot<'_>,
        pos: Pos,
        layer: Option<LayerId>,
    ) -> Option<EntryId> {
        if layer.is_none() {
            return self.topmost_visit(snapshot, pos);
        }
        // A cell may have thousands of visits in other layers, so they are looked through last.
        let first = self.first_visits(layer).at(pos);
        let first = first.filter(|&entry| entry < snapshot.end())?;
        match self.strategy.open_set() {
            OpenSet::Queue => Some(first),
            OpenSet::Stack | OpenSet::Heap(_) => self.latest_in(layer, pos, snapshot.end()),
        }
    }

    fn label(&self, entry: EntryId, subject: Subject) -> Label {
        let entries = self.history().entries();
        let state = entries.state(entry);
        match subject {
            Subject::Heat(layer) => Label::Number(self.puzzle.gauge(state, layer).remaining),
            Subject::Entries => Label::Number(entries.count_visits(state.pos, entry + 1) as u64),
            _ => self.puzzle.label(state, || self.history().depth(entry)),
        }
    }

    fn paint_unreached(&self, cell_grid: &mut CellGrid) {
        let Some(distances) = self.recorder.distances() else {
            return;
        };
        let is_exact = cell_grid.block() == 1;
        cell_grid.for_each(|region, view| {
            if view.role == Role::Floor {
                let distance = distances.in_region(region);
                view.role = self
                    .puzzle
                    .unreached(is_exact.then_some(region.from), distance);
            }
        });
        // One such cell decides the answer, so it must show even in a block that has been reached.
        for &pos in &self.left_out {
            if let Some(view) = cell_grid.view_at(pos) {
                view.role = self.puzzle.unreached(Some(pos), distances.at(pos));
            }
        }
    }
}
