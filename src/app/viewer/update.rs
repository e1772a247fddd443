//! How each of the viewer's actions changes it.

use super::action::ViewerAction;
use super::dialogs::{algorithm_menu, export_prompt, format_menu, place_prompt, rival_menu};
use super::state::{SidePanes, Viewer};
use crate::app::map_window::{MapWindow, ZoomStep};
use crate::app::metrics::ViewMetrics;
use crate::app::notice::Notice;
use crate::app::request::Request;
use crate::app::target::Target;
use crate::app::way::Way;
use crate::grid::{Direction, Pos};
use crate::messages::{lesson, predict};
use crate::program::is_log;
use crate::scene::{LayerId, Readiness};

impl Viewer {
    pub(in crate::app) fn update(
        &mut self,
        action: ViewerAction,
        metrics: ViewMetrics,
    ) -> Option<Request> {
        use ViewerAction::*;

        let window = self.window(metrics.map_room);
        // A scrolled source goes back to the line at work at any other key.
        let scrolled = std::mem::take(&mut self.source_scroll);
        match action {
            // The parts of a step, and where two runs differ, both lie ahead.
            ToggleFineSteps | GoToDifference if self.is_predicting() => {
                return Some(Request::Notify(Notice::info(predict::FUTURE_IS_HIDDEN)));
            }
            NextMilestone(Way::Forward) if self.is_predicting() => {
                return self.skip_ahead().map(Request::Notify);
            }

            TogglePlay => self.toggle_play(),
            Reverse => self.reverse(),
            Step(way) => {
                self.waiting_for = None;
                self.playback.step(way, &self.runs);
            }
            First => return self.go_to(Target::Step(0)).map(Request::Notify),
            Last => return self.go_to(Target::End).map(Request::Notify),
            Seek(step) => return self.go_to(Target::Step(step)).map(Request::Notify),
            NextMilestone(way) => {
                self.waiting_for = None;
                return self.go_to_milestone(way).map(Request::Notify);
            }
            GoToDifference => return self.go_to_difference().map(Request::Notify),
            ChangeSpeed(way) => self.playback.change_speed(way, self.runs.progress()),
            ToggleFineSteps => {
                self.playback.at.part = self.playback.at.part.xor(Some(0));
                self.pane_turns = 0;
                if self.side_panes == SidePanes::Hidden {
                    self.side_panes = SidePanes::Automatic;
                }
            }

            Pan(direction) => self.camera.pan(direction, window),
            CentreOn(pos) => self.camera.centre_on(pos),
            Zoom(step) => self.zoom_on_what_matters(step, window),
            ZoomAt(step, anchor) => self.camera.zoom(step, anchor, window),
            Fit => self.camera.fit(),
            ToggleFollow if self.camera.follows => self.camera.centre_on(window.centre()),
            ToggleFollow => self.camera.follows = true,

            MoveCursor(direction) => self.move_cursor(direction, window),
            Inspect(pos) => self.inspect(self.size().clamp(pos)),
            ToggleBreakpoint => return Some(Request::Notify(self.toggle_breakpoint())),
            NextVisit(way) => self.next_visit(way),
            NextLayer(way) => self.next_layer(way),
            ToggleLayer(layer) if self.selection.layer == Some(layer) => self.choose_layer(None),
            ToggleLayer(layer) => self.choose_layer(Some(layer)),
            ScrollSource(way) => {
                let wanted = scrolled + way.choose(-1, 1);
                self.source_scroll = wanted.clamp(-metrics.source_above, metrics.source_below);
            }
            NextPane => {
                // The first press only shows the panes, if they are hidden.
                self.pane_turns += usize::from(metrics.has_side_panes);
                self.side_panes = SidePanes::Shown;
            }
            ToggleSidePanes if metrics.has_side_panes => self.side_panes = SidePanes::Hidden,
            ToggleSidePanes => self.side_panes = SidePanes::Shown,

            TogglePrediction if self.is_predicting() => self.stop_predicting(),
            TogglePrediction => {
                self.playback.stop();
                return self.start_predicting().map(Request::Notify);
            }
            Mark => {
                return self
                    .toggle_mark(self.selection.cursor?, window)
                    .map(Request::Notify);
            }
            MarkAt(pos) => return self.toggle_mark(pos, window).map(Request::Notify),
            DragMarkTo(pos) => return self.drag_mark(pos, window).map(Request::Notify),
            Reveal => return self.reveal_or_go_on(window).map(Request::Notify),
            NextMiss(way) => return self.next_miss(way, window).map(Request::Notify),

            AskPlace => return Some(Request::ask(place_prompt(self))),
            AskAlgorithm => return Some(Request::ask(algorithm_menu(self))),
            AskRival => return Some(Request::ask(rival_menu(self))),
            AskFormat => return Some(Request::ask(format_menu(self))),
            Export => return Some(Request::ask(export_prompt(self))),
            AddScene
                if self
                    .program_paths()
                    .into_iter()
                    .flatten()
                    .any(|path| !is_log(path)) =>
            {
                return Some(Request::Notify(Notice::error(lesson::NO_PROGRAMS)));
            }
            AddScene => {
                self.playback.stop();
                return Some(Request::AddScene);
            }
            Browse => return Some(Request::Browse),
            OpenExample => return self.example().map(Request::Watch),
            Edit => return Some(Request::Edit),
            Back => return self.back(),
        }
        None
    }

    pub(in crate::app) fn toggle_play(&mut self) {
        self.waiting_for = None;
        if self.playback.playing {
            self.playback.playing = false;
        } else {
            self.play(self.playback.way);
        }
    }

    fn reverse(&mut self) {
        self.waiting_for = None;
        if self.playback.playing && self.playback.way == Way::Backward {
            self.play(Way::Forward);
        } else {
            self.play(Way::Backward);
        }
    }

    fn back(&mut self) -> Option<Request> {
        // A map that opens as a comparison is left as one.
        let chose_rival = self.rival.is_some() && self.map.origin.suggested_rival().is_none();
        if !self.is_predicting() && self.dismiss_program_work() {
            return None;
        }
        if self.waiting_for.is_some() {
            self.waiting_for = None;
        } else if matches!(self.readiness, Readiness::GatheringLayer(_))
            && self.selection.layer.is_some()
        {
            self.choose_layer(None);
        } else if self.is_predicting() {
            self.back_from_predicting();
        } else if self.selection.cursor.is_some() {
            self.selection.cursor = None;
        } else if chose_rival || self.programs[1].is_some() {
            self.set_rival(None);
        } else {
            return Some(Request::CloseViewer);
        }
        None
    }

    /// Zooms on the cursor; or, from the whole map, on the action; or else on the centre.
    fn zoom_on_what_matters(&mut self, step: ZoomStep, window: MapWindow) {
        let shows_all = window.region.size() == self.size();
        let focus = self.focus().filter(|_| shows_all);
        let subject = self.selection.cursor.or(focus);
        let subject = subject.filter(|&pos| window.region.contains(pos));
        let anchor = subject.unwrap_or(window.centre());
        self.camera.zoom(step, anchor, window);
        if let Some(pos) = subject.filter(|_| !self.camera.follows) {
            self.camera.centre_on(pos);
        }
    }

    /// The first press only shows the cursor. Each later one moves it by one cell view.
    fn move_cursor(&mut self, direction: Direction, window: MapWindow) {
        let cursor = match self.selection.cursor {
            Some(mut cursor) => {
                for _ in 0..window.zoom.block() {
                    cursor = self.size().neighbour(cursor, direction).unwrap_or(cursor);
                }
                cursor
            }
            None => {
                let focus = self.focus().filter(|&pos| window.region.contains(pos));
                focus.unwrap_or(window.centre())
            }
        };
        self.inspect_in_view(cursor, window);
    }

    pub(super) fn inspect_in_view(&mut self, pos: Pos, window: MapWindow) {
        self.inspect(pos);
        self.camera.reveal(pos, window);
    }

    pub(super) fn inspect(&mut self, pos: Pos) {
        // A new cursor brings the inspector to the front, even if the panes were hidden.
        if self.selection.cursor.is_none() {
            self.pane_turns = 0;
            if self.side_panes == SidePanes::Hidden {
                self.side_panes = SidePanes::Automatic;
            }
        }
        self.selection.cursor = Some(pos);
        self.selection.visit = 0;
    }

    fn next_visit(&mut self, way: Way) {
        let side = self.leading_side();
        let visits = side.run.visits(side.at, side.selection);
        let now = self.selection.visit.min(visits.saturating_sub(1));
        self.selection.visit = way.around(now, visits);
    }

    /// Goes round the layers as their pane lists them, by way of the picture of them all.
    fn next_layer(&mut self, way: Way) {
        let side = self.first_side();
        let Some(list) = side.run.layers().map(|layers| layers.list(side.at)) else {
            return;
        };
        // The picture of them all is choice 0.
        let index = self.selection.layer.and_then(|layer| list.index_of(layer));
        let choice = way.around(index.map_or(0, |index| index + 1), list.count() + 1);
        let layer = choice.checked_sub(1).map(|index| list.get(index).id);
        drop(list);
        self.choose_layer(layer);
    }

    pub(super) fn choose_layer(&mut self, layer: Option<LayerId>) {
        self.selection.layer = layer;
        self.selection.visit = 0;
    }
}
