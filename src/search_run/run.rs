//! A search as a run: its recording. `picture` paints it, and `explanation` explains it.

use std::cell::Cell;

use super::landmarks::Landmarks;
use super::milestones::Milestones;
use super::obstacle::{Obstacle, find_obstacle};
use super::painter::{LayerKind, Painter};
use super::tag_layers::TagLayers;
use super::verdict::{JudgedMove, judge_moves, latest_like};
use crate::grid::{Density, Order, Pos};
use crate::history::{EntryId, History, Recorder, Snapshot};
use crate::scene::{
    LayerId, Milestone, Moment, Recording, RecordingStatus, RunInfo, RunProgress, Selection,
};
use crate::search::{OpenSet, Strategy};

/// A cell, and what keeps the search from it.
type KnownObstacle<Refusal> = (Pos, Option<Obstacle<Refusal>>);

pub struct SearchRun<P: Painter> {
    pub(super) puzzle: P,
    info: RunInfo,
    /// The strategy that the source follows, or is taken to.
    pub(super) strategy: Strategy,
    order: Order,
    pub(super) recorder: Recorder<P>,
    pub(super) wall_density: Density,
    pub(super) landmarks: Landmarks,
    pub(super) milestones: Milestones,
    /// For a puzzle whose layers are [`LayerKind::ByTag`].
    pub(super) tag_layers: Option<TagLayers>,
    /// Finding one may take a walk across the map, and every frame asks for the cursor's.
    latest_obstacle: Cell<Option<KnownObstacle<P::Refusal>>>,
}

impl<P: Painter> SearchRun<P> {
    /// The recorder may have any source, so long as it tries the neighbours in that order.
    pub fn new(info: RunInfo, recorder: Recorder<P>, strategy: Strategy, order: Order) -> Self {
        let puzzle = recorder.rules().clone();
        let has_tag_layers = P::LAYERING.is_some_and(|layering| layering.kind == LayerKind::ByTag);
        let landmarks = Landmarks::of(&puzzle);
        let mut run = Self {
            info,
            strategy,
            order,
            recorder,
            wall_density: Density::of(puzzle.walls()),
            milestones: Milestones::new(landmarks.kinds),
            landmarks,
            tag_layers: has_tag_layers.then(|| TagLayers::new(puzzle.walls().size())),
            latest_obstacle: Cell::new(None),
            puzzle,
        };
        run.catch_up();
        run
    }

    pub fn history(&self) -> &History {
        self.recorder.history()
    }

    pub(super) fn snapshot(&self, at: Moment) -> Snapshot<'_> {
        self.history().snapshot(at, self.progress().last)
    }

    /// Each move out of an expanded entry, in the order tried.
    pub fn moves(&self, from: EntryId) -> [JudgedMove<P::Refusal>; 4] {
        judge_moves(&self.puzzle, self.history(), from, self.order.directions())
    }

    /// For a run that is done, the moves to a cell when only walls count, without the free ones.
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        self.recorder.distances()?.at(pos)
    }

    /// For a run that is done, what keeps it from a cell that it never reaches.
    pub fn obstacle(&self, pos: Pos) -> Option<Obstacle<P::Refusal>> {
        if let Some((known, obstacle)) = self.latest_obstacle.get()
            && known == pos
        {
            return obstacle;
        }
        let distances = self.recorder.distances()?;
        let obstacle = find_obstacle(
            &self.puzzle,
            self.history(),
            distances,
            self.order.directions(),
            pos,
        );
        self.latest_obstacle.set(Some((pos, obstacle)));
        obstacle
    }

    pub(super) fn is_in_layer(&self, entry: EntryId, layer: Option<LayerId>) -> bool {
        let tag = layer.filter(|_| self.tag_layers.is_some());
        tag.is_none_or(|tag| self.history().entries().tag(entry) == tag)
    }

    /// The layer, if it is a heat map.
    pub(super) fn heat_map(&self, layer: Option<LayerId>) -> Option<LayerId> {
        layer.filter(|_| self.tag_layers.is_none())
    }

    /// The step at which a newer entry for the same state was taken, if one has been by now.
    pub(super) fn overtaken_at(&self, snapshot: &Snapshot<'_>, entry: EntryId) -> Option<u64> {
        if self.strategy.open_set() == OpenSet::Queue {
            return None;
        }
        let history = self.history();
        let state = history.entries().state(entry);
        let newest = latest_like(&self.puzzle, history, state, snapshot.end())?;
        let is_overtaken = newest != entry && !snapshot.is_waiting(newest);
        history.listing_step(newest).filter(|_| is_overtaken)
    }

    /// The visits so far to the cursor's cell, newest first.
    pub(super) fn visits_at_cursor(
        &self,
        snapshot: &Snapshot<'_>,
        selection: Selection,
    ) -> impl Iterator<Item = EntryId> {
        let end = snapshot.end();
        let cursor = selection.cursor.into_iter();
        let visits = cursor.flat_map(move |pos| self.history().entries().visits(pos, end));
        visits.filter(move |&entry| self.is_in_layer(entry, selection.layer))
    }

    fn catch_up(&mut self) {
        let history = self.recorder.history();
        self.milestones
            .catch_up(&self.puzzle, self.strategy, history);
        if let Some(layers) = &mut self.tag_layers {
            layers.catch_up(history.entries());
        }
    }

    /// The memory taken besides the recorder's.
    fn bytes(&self) -> usize {
        self.milestones.bytes() + self.tag_layers.as_ref().map_or(0, TagLayers::bytes)
    }
}

impl<P: Painter> Recording for SearchRun<P> {
    fn info(&self) -> &RunInfo {
        &self.info
    }

    fn record(&mut self, work: usize) {
        let mut done = 0;
        while done < work && self.recorder.status() == RecordingStatus::Recording {
            done += self.recorder.advance(self.bytes());
            self.catch_up();
        }
    }

    fn progress(&self) -> RunProgress {
        self.recorder.progress()
    }

    fn parts(&self, step: u64) -> u64 {
        if step < self.progress().recorded {
            self.history().parts(step)
        } else {
            1
        }
    }

    fn milestone_from(&self, step: u64) -> Option<Milestone> {
        self.milestones.from(step)
    }

    fn milestone_before(&self, step: u64) -> Option<Milestone> {
        self.milestones.before(step)
    }
}
