//! The steps of a simulation's cycle, as small maps.

use ratatui::text::Line;

use super::thumbnails::Thumbnails;
use super::tiling::TileShape;
use crate::app::{Action, RunView, ViewerAction};
use crate::messages::Message;
use crate::scene::{CellGrid, Cycle};
use crate::ui::theme::{Ink, Theme};

pub struct CycleThumbnails<'a> {
    side: RunView<'a>,
    cycle: Cycle,
    theme: Theme,
}

impl<'a> CycleThumbnails<'a> {
    pub fn of(side: RunView<'a>, theme: Theme) -> Self {
        let cycle = side.run.cycle(side.at);
        Self { side, cycle, theme }
    }
}

impl Thumbnails for CycleThumbnails<'_> {
    fn title(&self) -> Message {
        self.cycle.title.clone()
    }

    fn shape(&self) -> TileShape {
        TileShape::of_cycle(self.side.run.size())
    }

    fn count(&self) -> usize {
        self.cycle.steps.len()
    }

    fn current(&self) -> usize {
        let steps = &self.cycle.steps;
        steps
            .iter()
            .rposition(|step| step.step <= self.side.at.step)
            .unwrap_or(0)
    }

    fn captions(&self, index: usize) -> Vec<Line<'static>> {
        let step = &self.cycle.steps[index];
        let ink = if step.is_current {
            Ink::Selected
        } else {
            Ink::Text
        };
        let line = |caption: &Message| Line::from(self.theme.span(ink, caption.clone()));
        let mut lines: Vec<_> = step.captions.iter().map(line).collect();
        // Two equations would read as one, so the long form needs room for a wider gap.
        if let [long, _, ..] = &mut lines[..] {
            long.push_span(self.theme.span(Ink::Text, " "));
        }
        lines
    }

    fn paint(&self, index: usize, cells: &mut CellGrid) {
        self.side
            .run
            .paint_in_cycle(self.cycle.steps[index].step, cells);
    }

    fn on_click(&self, index: usize) -> Option<Action> {
        Some(ViewerAction::Seek(self.cycle.steps[index].step).into())
    }
}
