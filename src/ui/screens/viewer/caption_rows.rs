//! How many rows each part of the text under the maps gets.

use super::warnings::{runs_to_warn_of, warnings};
use crate::app::Viewer;
use crate::ui::geometry::{VERY_WIDE, saturate};
use crate::ui::theme::Theme;

#[derive(Clone, Copy, Debug)]
pub struct CaptionRows {
    pub wrong_line: u16,
    pub legend: u16,
    /// For the warnings; or, while the user predicts, for the question and the misses.
    pub kept: u16,
    pub narration: u16,
}

impl CaptionRows {
    const PREDICTING: Self = Self {
        wrong_line: 0,
        legend: 1,
        kept: 1,
        narration: 3,
    };

    /// They are the same at every step, whether or not a warning is due yet.
    pub fn wanted(viewer: &Viewer, theme: Theme, width: u16) -> Self {
        if viewer.is_predicting() {
            return Self::PREDICTING;
        }
        let has_mistake = viewer.runs.iter().any(|run| run.info().flaw.is_some());
        let has_much_to_tell = viewer.has_layers() || viewer.is_comparing();
        let warnings = warnings(
            &runs_to_warn_of(viewer),
            true,
            theme,
            width.saturating_sub(2),
        );
        Self {
            wrong_line: u16::from(viewer.is_comparing() && has_mistake && !viewer.has_program()),
            legend: 1 + u16::from(has_much_to_tell && width < VERY_WIDE),
            kept: saturate(warnings.len()),
            narration: 1 + u16::from(
                viewer.is_comparing()
                    || viewer.has_program()
                    || (has_much_to_tell && width < VERY_WIDE),
            ),
        }
    }

    pub fn total(self) -> u16 {
        self.wrong_line + self.legend + self.kept + self.narration
    }

    /// One row each for the legend and the narration, and all the rest.
    pub fn least(self) -> u16 {
        self.wrong_line + self.kept + 2
    }

    /// Shares out fewer rows than are wanted, to the most needed first.
    pub fn within(self, mut rows: u16) -> Self {
        let mut take = |wanted: u16| {
            let taken = wanted.min(rows);
            rows -= taken;
            taken
        };
        let [narration, legend] = [take(1), take(1)];
        let [wrong_line, kept] = [take(self.wrong_line), take(self.kept)];
        Self {
            wrong_line,
            kept,
            legend: legend + take(self.legend - 1),
            narration: narration + take(self.narration - 1),
        }
    }
}
