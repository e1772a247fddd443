//! The viewer while the user predicts: it hides the future, takes marks, and reveals them.

use super::prediction::{self, Prediction, Reveal};
use super::state::Viewer;
use crate::app::line::line;
use crate::app::map_window::MapWindow;
use crate::app::notice::Notice;
use crate::app::target::Target;
use crate::app::way::Way;
use crate::grid::Pos;
use crate::messages::{app, predict as words};
use crate::scene::{CellGrid, Guess, Quiz};

/// What can be read.
impl Viewer {
    pub fn is_predicting(&self) -> bool {
        self.prediction.is_some()
    }

    /// The first run is the one to predict.
    pub fn quiz(&self) -> Option<&dyn Quiz> {
        self.runs.first().quiz().filter(|_| self.is_predicting())
    }

    pub fn step_asked(&self) -> Option<u64> {
        self.quiz()?.step_asked(self.playback.at.step)
    }

    /// The marks for the step that is asked.
    pub fn marks(&self) -> impl Iterator<Item = Pos> {
        let guess = self.prediction.as_ref().zip(self.step_asked());
        guess
            .into_iter()
            .flat_map(|(prediction, asked)| prediction.marks(asked))
    }

    /// How the guess at the step on show has turned out, until the next is begun.
    pub fn reveal(&self) -> Option<&Reveal> {
        let reveal = self.prediction.as_ref()?.reveal.as_ref();
        reveal.filter(|reveal| reveal.step == self.playback.at.step)
    }

    pub(super) fn paint_prediction(&self, cell_grid: &mut CellGrid) {
        match self.reveal() {
            Some(reveal) => reveal.paint(cell_grid),
            None => prediction::paint(self.marks(), Guess::Marked, cell_grid),
        }
    }
}

/// What changes it.
impl Viewer {
    /// The cursor is there from the start, so that the inspector's coming does not move the map.
    pub(super) fn start_predicting(&mut self) -> Option<Notice> {
        let had_program = self.has_program();
        self.prediction = Some(Prediction::default());
        self.playback.at.part = None;
        if had_program {
            self.restart();
        }
        self.runs.hide_future(true);
        let cursor = self.selection.cursor.or(self.focus());
        self.selection.cursor = Some(cursor.unwrap_or(Pos::new(0, 0)));
        self.pane_turns = 0;
        had_program.then(|| Notice::info(words::PROGRAM_IS_SET_ASIDE))
    }

    pub(super) fn stop_predicting(&mut self) {
        self.prediction = None;
        self.selection.cursor = None;
        self.runs.hide_future(false);
        if self.has_program() {
            self.restart();
        }
    }

    /// Esc takes the marks off, and then ends the predicting.
    pub(super) fn back_from_predicting(&mut self) {
        match (self.marks().count(), &mut self.prediction) {
            (1.., Some(prediction)) => prediction.clear_marks(),
            _ => self.stop_predicting(),
        }
    }

    /// A drag that begins here goes on doing the same.
    pub(super) fn toggle_mark(&mut self, pos: Pos, window: MapWindow) -> Option<Notice> {
        let is_marked = self.marks().any(|mark| mark == pos);
        self.prediction.as_mut()?.is_adding = !is_marked;
        self.inspect(self.size().clamp(pos));
        self.drag_mark(pos, window)
    }

    pub(super) fn drag_mark(&mut self, pos: Pos, window: MapWindow) -> Option<Notice> {
        let pos = self.size().clamp(pos);
        let from = self.selection.cursor.unwrap_or(pos);
        self.inspect(pos);
        self.playback.stop();
        if window.zoom.block() > 1 {
            return Some(Notice::info(words::ZOOM_IN_TO_MARK));
        }
        let asked = self.step_asked()?;
        let prediction = self.prediction.as_mut()?;
        for passed in line(from, pos) {
            prediction.set_mark(asked, passed, prediction.is_adding);
        }
        None
    }

    /// Reveals the guess; or, after that, asks the next question.
    pub(super) fn reveal_or_go_on(&mut self, window: MapWindow) -> Option<Notice> {
        if self.reveal().is_some() {
            self.prediction.as_mut()?.reveal = None;
            return None;
        }
        let asked = self.step_asked()?;
        if asked > self.runs.progress().recorded || self.waiting_for.is_some() {
            return Some(Notice::info(words::NOT_RECORDED));
        }
        let quiz = self.runs.first().quiz()?;
        let first_miss = self.prediction.as_mut()?.reveal(asked, quiz).misses.first();
        if let Some(&(pos, _)) = first_miss {
            self.inspect_in_view(pos, window);
        }
        self.go_to(Target::Step(asked))
    }

    pub(super) fn next_miss(&mut self, way: Way, window: MapWindow) -> Option<Notice> {
        let Some(reveal) = self.reveal().filter(|reveal| !reveal.misses.is_empty()) else {
            return Some(Notice::info(words::NO_MISS));
        };
        let now = self.selection.cursor.and_then(|pos| reveal.place_of(pos));
        let (pos, _) = reveal.misses[now.map_or(0, |now| way.around(now, reveal.misses.len()))];
        self.inspect_in_view(pos, window);
        None
    }

    /// Stops just before the next interesting step, so that it is the one to predict.
    pub(super) fn skip_ahead(&mut self) -> Option<Notice> {
        // The next step is skipped too, unless its question is still to be put.
        let ahead = if self.reveal().is_some() { 1 } else { 2 };
        let next = self.quiz()?.interesting_from(self.playback.at.step + ahead);
        match next {
            Some(step) => {
                self.prediction.as_mut()?.reveal = None;
                self.go_to(Target::Step(step - 1))
            }
            None if self.is_recording() => Some(Notice::info(app::NO_LATER_EVENT_YET)),
            None => Some(Notice::info(app::NO_LATER_EVENT)),
        }
    }
}
