//! A search as a run: its recording. `picture` paints it, and `explanation` explains it.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::landmarks::Landmarks;
use super::layer_scan::LayerScan;
use super::milestones::Milestones;
use super::obstacle::ObstacleSearch;
use super::painter::{LayerKind, Painter};
use super::stretches::Stretches;
use super::tag_layers::TagLayers;
use super::trail::Trail;
use crate::grid::{Density, Order, Pos};
use crate::history::{Clock, EntryId, FirstVisits, History, Recorder, Snapshot};
use crate::scene::{Milestone, Moment, Recording, RecordingStatus, RunInfo, RunProgress};
use crate::search::{Aim, OpenSet, Strategy};

/// Zoomed out, at most this many of the cells that are left out are painted.
const MOST_LEFT_OUT: usize = 4096;

/// Of a cell's visits, this many of the earliest and of the latest are given to a breakpoint.
const MOST_VISITS_AT_EACH_END: usize = 2048;

/// The picture does not follow a route through more layers than this.
const MOST_LEGS_FOLLOWED: usize = 256;

/// What only a run that is compared with another keeps.
struct Compared {
    /// Under [`Clock::Expansions`], the first step to expand each cell.
    first_expanded: Option<FirstVisits>,
    listed_seen: u32,
    /// Its share of the comparison's own memory.
    bytes: usize,
}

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
    /// Whether all that waits for the search's end has been begun.
    is_concluded: bool,
    /// The layer that the user has chosen, unless it is one of the trail's.
    pub(super) chosen_layer: Option<LayerScan>,
    pub(super) stretches: Stretches,
    /// Finding one may take a walk across the map, and every frame asks for the cursor's.
    pub(super) latest_obstacle: Cell<Option<(Pos, ObstacleSearch<P::Refusal>)>>,
    compared: Option<Compared>,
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
            tag_layers: has_tag_layers.then(|| TagLayers::new(landmarks.spare_hues())),
            landmarks,
            trail: None,
            left_out: Vec::new(),
            hides_future: false,
            is_concluded: false,
            chosen_layer: None,
            stretches: Stretches::default(),
            latest_obstacle: Cell::new(None),
            compared: None,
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

    /// For a run that is done, the moves to a cell when only walls count, without the free ones.
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        self.recorder.distances()?.at(pos)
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

    /// The step at which a newer entry for the same state was taken, if one has been by now.
    pub(super) fn overtaken_at(&self, snapshot: &Snapshot<'_>, entry: EntryId) -> Option<u64> {
        if self.strategy.open_set() == OpenSet::Queue {
            return None;
        }
        let history = self.history();
        let state = history.entries().state(entry);
        let newest = self.latest_like(state, snapshot.end())?;
        let is_overtaken = newest != entry && !snapshot.is_waiting(newest);
        history.listing_step(newest).filter(|_| is_overtaken)
    }

    /// From now on it keeps [`Self::first_listed`], and leaves that many bytes to the comparison.
    pub(super) fn be_compared(&mut self, bytes: usize) {
        let history = self.recorder.history();
        let compared = self.compared.get_or_insert_with(|| Compared {
            first_expanded: (history.clock() == Clock::Expansions)
                .then(|| FirstVisits::new(history.entries().size())),
            listed_seen: 0,
            bytes,
        });
        compared.bytes = bytes;
        self.catch_up();
    }

    /// The number of the first entry listed on each cell, and in each block of cells.
    pub(super) fn first_listed(&self) -> &FirstVisits {
        let first_expanded = self
            .compared
            .as_ref()
            .and_then(|it| it.first_expanded.as_ref());
        first_expanded.unwrap_or(self.history().entries().first_visits())
    }

    fn catch_up(&mut self) {
        let history = self.recorder.history();
        self.milestones
            .catch_up(&self.puzzle, self.strategy, history);
        if let Some(layers) = &mut self.tag_layers {
            let item = |entry| self.puzzle.mark_of(history.entries().state(entry))?.item();
            layers.catch_up(history, item);
        }
        if let Some(compared) = &mut self.compared
            && let Some(first_expanded) = &mut compared.first_expanded
        {
            for number in compared.listed_seen..history.count_listed() {
                first_expanded.insert(history.entries().pos(history.listed_entry(number)), number);
            }
            compared.listed_seen = history.count_listed();
        }
    }

    /// Once the search has ended, learns the route that the last picture needs: the answer's, or in
    /// a crowd of waves that of the last entry.
    fn conclude(&mut self, work: usize) {
        let is_crowded = self.tag_layers.as_ref().is_some_and(TagLayers::is_crowded);
        let last_entry = is_crowded.then(|| self.history().entries().len() - 1);
        if let Some(last) = self.history().goal().or(last_entry) {
            if self.learn_route(last, work).is_some() {
                return;
            }
            if is_crowded {
                self.begin_trail(last);
            }
        }
        self.left_out = self.find_left_out();
        self.is_concluded = true;
    }

    fn begin_trail(&mut self, last: EntryId) {
        let legs = self.legs_to(last);
        let entries = self.recorder.history().entries();
        if let Some(layers) = self
            .tag_layers
            .as_mut()
            .filter(|_| legs.len() <= MOST_LEGS_FOLLOWED)
        {
            for leg in &legs {
                layers.set_hue(entries.tag(leg.first), leg.hue);
            }
            self.trail = Some(Trail::new(
                entries,
                legs.iter().map(|leg| leg.first).collect(),
            ));
        }
    }

    /// A trail for which there is no room is given up.
    fn advance_trail(&mut self, work: usize) {
        let entries = self.recorder.history().entries();
        if let Some(trail) = self.trail.as_mut().filter(|it| !it.is_complete(entries)) {
            trail.scan.advance(entries, entries.len(), work);
            let bytes = trail.scan.bytes();
            if !self.recorder.has_room_for(self.bytes() + bytes) {
                self.trail = None;
            }
        }
    }

    fn find_left_out(&self) -> Vec<Pos> {
        if P::AIM != Aim::EveryCell {
            return Vec::new();
        }
        let open = self.puzzle.walls().clone().inverted();
        let mut left_out = open.without(self.history().entries().reached());
        if let Some(marked) = self.puzzle.special_cells() {
            left_out = left_out.without(marked);
        }
        left_out.sample(MOST_LEFT_OUT)
    }

    /// The memory taken besides the recorder's and the trail's, or kept free for what a key may ask.
    fn bytes(&self) -> usize {
        // No layer covers more cells than the whole search does.
        let chosen_layer = self.history().entries().first_visits().bytes();
        let layers = self
            .tag_layers
            .as_ref()
            .map_or(0, |it| it.bytes() + chosen_layer);
        let compared = self.compared.as_ref().map_or(0, |compared| {
            compared.bytes
                + compared
                    .first_expanded
                    .as_ref()
                    .map_or(0, FirstVisits::bytes)
        });
        self.milestones.bytes() + self.stretches.bytes() + layers + compared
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
        if self.recorder.status() == RecordingStatus::Done && !self.is_concluded {
            self.conclude(work);
        }
        self.advance_trail(work.saturating_sub(done));
    }

    fn progress(&self) -> RunProgress {
        let status = match self.recorder.status() {
            RecordingStatus::Done if !self.is_concluded => RecordingStatus::Recording,
            status => status,
        };
        let history = self.history();
        let newest = history.step_count() - 1;
        let is_gathering = |trail: &Trail| !trail.is_complete(history.entries());
        RunProgress {
            status: match &self.trail {
                Some(trail) if is_gathering(trail) => RecordingStatus::Recording,
                _ => status,
            },
            recorded: match status {
                // The newest step looks different if it proves to be the last, so it waits.
                RecordingStatus::Recording => newest.saturating_sub(1),
                RecordingStatus::Done | RecordingStatus::Stopped => newest,
            },
            last: (status == RecordingStatus::Done).then_some(newest),
            period: None,
            states: history.entries().len().into(),
        }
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
        let mut visits: Vec<EntryId> = history.visits_listed(pos, steps).collect();
        if visits.len() > 2 * MOST_VISITS_AT_EACH_END {
            visits.drain(MOST_VISITS_AT_EACH_END..visits.len() - MOST_VISITS_AT_EACH_END);
        }
        visits
            .into_iter()
            .filter_map(|entry| history.moment_of(entry))
            .collect()
    }
}
