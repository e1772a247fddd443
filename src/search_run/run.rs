//! A search as a run: its recording. `picture` paints it, and `explanation` explains it.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::landmarks::Landmarks;
use super::milestones::Milestones;
use super::obstacle::{Obstacle, find_obstacle};
use super::painter::{LayerKind, Painter};
use super::tag_layers::TagLayers;
use super::trail::Trail;
use super::verdict::{JudgedMove, judge_moves, latest_like};
use crate::grid::{Density, Order, Pos};
use crate::history::{EntryId, FirstVisits, History, Recorder, Snapshot};
use crate::scene::{
    LayerId, Milestone, Moment, Recording, RecordingStatus, RunInfo, RunProgress, Selection,
};
use crate::search::{Aim, OpenSet, Strategy};

/// The trail looks through this many entries in the time that it takes to record one.
const TRAIL_SPEED: usize = 8;

/// Zoomed out, at most this many of the cells that are left out are painted.
const MOST_LEFT_OUT: usize = 4096;

/// A cell, and what keeps the search from it.
type KnownObstacle<Refusal> = (Pos, Option<Obstacle<Refusal>>);

pub struct SearchRun<P: Painter> {
    pub(super) puzzle: P,
    info: RunInfo,
    /// The strategy that the source follows, or is taken to.
    pub(super) strategy: Strategy,
    pub(super) order: Order,
    pub(super) recorder: Recorder<P>,
    pub(super) wall_density: Density,
    pub(super) landmarks: Landmarks,
    pub(super) milestones: Milestones,
    /// For a puzzle whose layers are [`LayerKind::ByTag`].
    pub(super) tag_layers: Option<TagLayers>,
    /// For a crowd of such layers, once the search has ended.
    pub(super) trail: Option<Trail>,
    /// Where every cell is to be reached, a sample of those that are not, once the search has ended.
    pub(super) left_out: Vec<Pos>,
    pub(super) hides_future: bool,
    /// Finding one may take a walk across the map, and every frame asks for the cursor's.
    latest_obstacle: Cell<Option<KnownObstacle<P::Refusal>>>,
}

impl<P: Painter> SearchRun<P> {
    /// The recorder may have any source, so long as it tries the neighbours in that order.
    pub fn new(info: RunInfo, recorder: Recorder<P>, strategy: Strategy, order: Order) -> Self {
        let puzzle = recorder.rules().clone();
        let has_tag_layers = puzzle
            .layering()
            .is_some_and(|layering| layering.kind == LayerKind::ByTag);
        let landmarks = Landmarks::of(&puzzle);
        let mut run = Self {
            info,
            strategy,
            order,
            recorder,
            wall_density: Density::of(puzzle.drawn_walls()),
            milestones: Milestones::new(landmarks.count_kinds() + puzzle.kinds_of_own_marks()),
            tag_layers: has_tag_layers
                .then(|| TagLayers::new(puzzle.walls().size(), landmarks.spare_hues())),
            landmarks,
            trail: None,
            left_out: Vec::new(),
            hides_future: false,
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
    pub fn moves_from(&self, from: EntryId) -> [JudgedMove<P::Refusal>; 4] {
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

    /// Two runs' rules may differ, so their tags say nothing of each other until they are spelled out.
    pub(super) fn spell_out(&self, entry: EntryId) -> P::State {
        self.puzzle.spell_out(self.history().entries().state(entry))
    }

    pub(super) fn cost(&self, entry: EntryId) -> u32 {
        let history = self.history();
        let state = history.entries().state(entry);
        self.puzzle.cost(state, history.depth(entry) as u32)
    }

    pub(super) fn estimate(&self, entry: EntryId) -> u32 {
        self.puzzle.estimate(self.history().entries().state(entry))
    }

    pub(super) fn is_in_layer(&self, entry: EntryId, layer: Option<LayerId>) -> bool {
        let tag = layer.filter(|_| self.tag_layers.is_some());
        tag.is_none_or(|tag| self.history().entries().tag(entry) == tag)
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
    pub fn visits_at_cursor(
        &self,
        snapshot: &Snapshot<'_>,
        selection: Selection,
    ) -> impl Iterator<Item = EntryId> + use<'_, P> {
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
            let item = |entry| self.puzzle.mark_of(history.entries().state(entry))?.item();
            layers.catch_up(history, item);
        }
    }

    /// Chooses the route to follow through a crowd of waves: the answer's, or else that of the last entry.
    fn begin_trail(&mut self) {
        if !self.tag_layers.as_ref().is_some_and(TagLayers::is_crowded) {
            return;
        }
        let history = self.recorder.history();
        let entries = history.entries();
        let legs = self.legs_to(history.goal().unwrap_or(entries.len() - 1));
        let bytes = self.bytes() + legs.len() * FirstVisits::bytes_for(entries.size());
        if let Some(layers) = &mut self.tag_layers
            && self.recorder.has_room_for(bytes)
        {
            for leg in &legs {
                layers.set_hue(entries.tag(leg.first), leg.hue);
            }
            self.trail = Some(Trail::new(entries, legs.iter().map(|leg| leg.first)));
        }
    }

    fn find_left_out(&self) -> Vec<Pos> {
        if P::AIM != Aim::EveryCell {
            return Vec::new();
        }
        let entries = self.history().entries();
        let open = self.puzzle.walls().clone().inverted();
        let is_left_out = |&pos: &Pos| {
            entries.first_visits().at(pos).is_none() && self.puzzle.mark(pos).is_none()
        };
        let most = open.count().saturating_sub(entries.len() as usize);
        let stride = most.div_ceil(MOST_LEFT_OUT).max(1);
        open.positions()
            .filter(is_left_out)
            .step_by(stride)
            .collect()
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
            if self.recorder.status() == RecordingStatus::Done {
                self.begin_trail();
                self.left_out = self.find_left_out();
            }
        }
        if let Some(trail) = &mut self.trail {
            let count = work.saturating_sub(done).saturating_mul(TRAIL_SPEED);
            trail.advance(self.recorder.history().entries(), count);
        }
    }

    fn progress(&self) -> RunProgress {
        let mut progress = self.recorder.progress();
        if self
            .trail
            .as_ref()
            .is_some_and(|trail| !trail.is_complete())
        {
            progress.status = RecordingStatus::Recording;
        }
        progress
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

    fn visits_to(&self, pos: Pos, steps: RangeInclusive<u64>) -> Vec<Moment> {
        let history = self.history();
        let steps = *steps.start()..=self.progress().recorded.min(*steps.end());
        let visits = history.entries().visits(pos, history.entries().len());
        let mut moments: Vec<Moment> = visits
            .filter_map(|entry| history.moment_of(entry))
            .collect();
        moments.retain(|moment| steps.contains(&moment.newest_step()));
        moments
    }
}
