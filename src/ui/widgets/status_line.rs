//! The viewer's status line: the step, the timeline, how the recording stands, and the speed.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::button_row::ButtonRow;
use super::timeline::Timeline;
use crate::app::{Prediction, Viewer, ViewerAction};
use crate::messages::{predict, ui as words};
use crate::scene::RecordingStatus;
use crate::text::{compact, pad};
use crate::ui::geometry::{padded, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

const PART_WIDTH: usize = 14;
const SPEED_WIDTH: u16 = 8;

pub struct StatusLine<'a> {
    pub viewer: &'a Viewer,
    pub theme: Theme,
}

impl StatusLine<'_> {
    /// Each piece is padded to its widest, so that the timeline holds still under the mouse.
    fn position(&self) -> ButtonRow {
        let playback = self.viewer.playback;
        let progress = self.viewer.runs.progress();
        let unit = self.viewer.step_name();
        let is_hidden = self.viewer.is_predicting() && progress.last != Some(playback.at.step);
        let at = |step| match progress.last.filter(|_| !is_hidden) {
            Some(last) => words::position(&unit, step, last),
            None => words::position_in_unknown(&unit, step),
        };
        let icon = if playback.playing {
            playback.way.choose("◀ ", "▶ ")
        } else {
            "‖ "
        };
        let longest = if is_hidden {
            playback.at.step
        } else {
            progress.end()
        };
        let widest = self.theme.text(at(longest)).width();
        let position = pad(self.theme.text(at(playback.at.step)), widest) + "  ";

        let mut row = ButtonRow::new(self.theme);
        row.button(Ink::Active, icon, ViewerAction::TogglePlay);
        row.button(Ink::Strong, position, ViewerAction::AskPlace);
        if playback.at.part.is_some() {
            // The side with more fine steps is the one that sets the pace.
            let sides = self.viewer.sides().into_iter().rev();
            let pacer = sides.max_by_key(|side| side.run.parts(playback.at.step));
            let side = self
                .viewer
                .program_side()
                .or(pacer)
                .unwrap_or(self.viewer.first_side());
            let part = pad(self.theme.text(side.run.part_name(side.at)), PART_WIDTH);
            row.button(Ink::Active, part, ViewerAction::ToggleFineSteps);
        }
        row
    }

    fn recording(&self) -> Span<'static> {
        let progress = self.viewer.runs.progress();
        match progress.status {
            RecordingStatus::Recording if progress.last.is_none() => {
                let text = words::recording(&compact(progress.states as f64));
                self.theme
                    .span(Ink::Faint, format!("┄┄ {}", self.theme.text(text)))
            }
            // Bombs are recorded past the map's own second, which is no loss until one goes there.
            RecordingStatus::Stopped
                if progress.last.is_none_or(|last| last > progress.recorded) =>
            {
                let text = format!(" {}", self.theme.text(words::OUT_OF_MEMORY));
                self.theme.span(Ink::Bad, text)
            }
            _ => Span::default(),
        }
    }

    /// It stands in place of the timeline and the speed, which both tell how long the run is.
    fn score(&self, prediction: &Prediction) -> ButtonRow {
        let (right, all) = prediction.score();
        let mut row = ButtonRow::new(self.theme);
        row.text(Ink::Accent, predict::score(right, all));
        if self.viewer.step_asked().is_some() {
            row.text(Ink::Faint, " · ");
            match self.viewer.marks().count() {
                0 => row.text(Ink::Faint, predict::PREDICTING),
                marks => row.text(Ink::Text, predict::marks(marks)),
            }
        }
        row
    }

    fn speed(&self) -> Span<'static> {
        let speed = self.viewer.playback.speed(self.viewer.runs.progress());
        self.theme.span(Ink::Faint, words::speed(&compact(speed)))
    }
}

impl StatefulWidget for &StatusLine<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let mut position = self.position();
        if let Some(prediction) = &self.viewer.prediction {
            position.append(self.score(prediction));
            return position.render(padded(area), buf, targets);
        }
        let recording = self.recording();
        let [position_area, rest] =
            Layout::horizontal([Length(saturate(position.width())), Fill(1)]).areas(padded(area));
        let has_speed = rest.width >= 2 * SPEED_WIDTH;
        let [timeline_area, recording_area, speed_area] = Layout::horizontal([
            Fill(1),
            Length(saturate(recording.width())),
            Length(if has_speed { SPEED_WIDTH } else { 0 }),
        ])
        .areas(rest);

        position.render(position_area, buf, targets);
        let timeline = Timeline {
            runs: &self.viewer.runs,
            step: self.viewer.playback.at.step,
            theme: self.theme,
        };
        timeline.render(timeline_area, buf, targets);
        recording.render(recording_area, buf);
        let speed = self.speed().into_right_aligned_line();
        speed.render(speed_area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    fn status(step: u64, width: u16) -> String {
        let viewer = &viewer("decoy", step);
        let theme = PLAIN;
        let drawn = draw_clickable(&StatusLine { viewer, theme }, width, 1);
        drawn.rows().remove(0)
    }

    #[test]
    fn the_timeline_holds_still_as_the_step_grows_a_digit() {
        assert_eq!(status(9, 41), " ‖ step 9/16   ━━━a━━━━b●─B────◆     2/s");
        assert_eq!(status(10, 41), " ‖ step 10/16  ━━━a━━━━b━●B────◆     2/s");
    }

    #[test]
    fn a_narrow_line_drops_the_speed_first() {
        assert_eq!(status(0, 21), " ‖ step 0/16   ●abB◆");
    }
}
