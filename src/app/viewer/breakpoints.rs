//! Breakpoints: cells at each visit to which a run that plays comes to a stop.

use std::time::Duration;

use super::state::Viewer;
use crate::app::notice::Notice;
use crate::grid::Pos;
use crate::messages::app as words;
use crate::scene::Moment;

impl Viewer {
    pub(super) fn toggle_breakpoint(&mut self) -> Notice {
        let Some(pos) = self.selection.cursor else {
            return Notice::info(words::BREAKPOINT_NEEDS_A_CELL);
        };
        if self.breakpoints.contains(&pos) {
            self.breakpoints.retain(|&other| other != pos);
            return Notice::info(words::breakpoint_cleared(pos));
        }
        self.breakpoints.push(pos);
        let is_never_visited = !self.is_recording()
            && !self.is_predicting()
            && self.runs.visits_to(pos, 0..=u64::MAX).is_empty();
        Notice::info(if is_never_visited {
            words::breakpoint_never_reached(pos)
        } else {
            words::breakpoint_set(pos)
        })
    }

    /// Lets time pass, and tells whether that changed the screen. However far the playhead has
    /// leapt, it goes back to the first visit on the way.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let from = self.playback.at;
        let way = self.playback.way;
        let has_changed = self.waiting_for.is_none() && self.playback.tick(elapsed, &self.runs);
        let to = self.playback.at;
        if to == from {
            return has_changed;
        }
        let [earlier, later] = way.choose([to, from], [from, to]);
        let mut visits: Vec<Moment> = self
            .breakpoints
            .iter()
            .flat_map(|&pos| self.visits_between(pos, earlier, later))
            .collect();
        visits.retain(|&visit| visit != from);
        visits.sort_by_key(|visit| visit.in_time());
        if let Some(&visit) = way.choose(visits.last(), visits.first()) {
            self.playback.at = visit;
            // The way is kept, so that playing on goes on in it.
            self.playback.playing = false;
            self.playback.way = way;
        }
        true
    }

    /// The breakpoints that are visited at the very moment on show.
    pub fn breakpoints_hit(&self) -> Vec<Pos> {
        let at = self.playback.at;
        let is_hit = |&pos: &Pos| !self.visits_between(pos, at, at).is_empty();
        self.breakpoints.iter().copied().filter(is_hit).collect()
    }

    /// Both ends are included. The visits are as fine as the ends are.
    fn visits_between(&self, pos: Pos, earlier: Moment, later: Moment) -> Vec<Moment> {
        let mut visits = self.runs.visits_to(pos, earlier.step..=later.newest_step());
        if earlier.part.is_none() {
            visits
                .iter_mut()
                .for_each(|visit| *visit = Moment::at(visit.newest_step()));
        }
        visits.retain(|visit| (earlier.in_time()..=later.in_time()).contains(&visit.in_time()));
        visits
    }
}
