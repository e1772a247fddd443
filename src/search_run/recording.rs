//! Records a search and all that follows from its end, a slice at a time, within the memory limit.

use std::ops::RangeInclusive;

use super::painter::Painter;
use super::run::SearchRun;
use super::tag_layers::TagLayers;
use super::trail::Trail;
use crate::grid::Pos;
use crate::history::{EntryId, FirstVisits};
use crate::scene::{Milestone, Moment, Recording, RecordingStatus, RunInfo, RunProgress};
use crate::search::Aim;

/// Zoomed out, at most this many of the cells that are left out are painted.
const MOST_LEFT_OUT: usize = 4096;

/// Of a cell's visits, this many of the earliest and of the latest are given to a breakpoint.
const MOST_VISITS_AT_EACH_END: usize = 2048;

/// The picture does not follow a route through more layers than this.
const MOST_LEGS_FOLLOWED: usize = 256;

impl<P: Painter> SearchRun<P> {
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
