//! A search as a run, and all that is kept about it. `recording` fills it, `picture` paints it, and
//! `explanation` explains it.

use std::cell::Cell;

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
use crate::scene::{Moment, Recording, RunInfo};
use crate::search::{OpenSet, Strategy};

/// What only a run that is compared with another keeps.
pub(super) struct Compared {
    /// Under [`Clock::Expansions`], the first step to expand each cell.
    pub first_expanded: Option<FirstVisits>,
    listed_seen: u32,
    /// Its share of the comparison's own memory.
    pub bytes: usize,
}

pub struct SearchRun<P: Painter> {
    pub(super) puzzle: P,
    pub(super) info: RunInfo,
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
    pub(super) is_concluded: bool,
    /// The layer that the user has chosen, unless it is one of the trail's.
    pub(super) chosen_layer: Option<LayerScan>,
    pub(super) stretches: Stretches,
    /// Finding one may take a walk across the map, and every frame asks for the cursor's.
    pub(super) latest_obstacle: Cell<Option<(Pos, ObstacleSearch<P::Refusal>)>>,
    pub(super) compared: Option<Compared>,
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

    pub(super) fn catch_up(&mut self) {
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
}
