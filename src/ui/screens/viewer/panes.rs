//! Draws whichever pane a dock holds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::{RunView, ViewerAction, Way};
use crate::scene::{NoteList, Pane};
use crate::ui::geometry::{first_row, inside};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::Theme;
use crate::ui::widgets::{
    CycleThumbnails, LayerThumbnails, NotePane, OutputPane, Pseudocode, Samples, ThumbnailGrid,
    WaitingTable,
};

pub struct PaneView<'a> {
    pub pane: Pane,
    pub side: RunView<'a>,
    pub theme: Theme,
}

impl PaneView<'_> {
    /// Gives samples of what its small maps show, if it has any.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) -> Samples {
        let Self { pane, side, theme } = *self;
        let RunView { run, at, .. } = side;
        let mut notes = |list: &NoteList| NotePane { list, theme }.render(area, buf);
        let mut samples = Samples::default();
        match pane {
            Pane::Inspector => {
                notes(&self.inspection(area));
                targets.add_button(inside(area), ViewerAction::NextVisit(Way::Forward));
                targets.add_wheel(inside(area), ViewerAction::NextVisit);
            }
            Pane::Moves => notes(&run.moves(at)),
            Pane::Legs => notes(&run.legs(at).unwrap_or_default()),
            Pane::Layers => {
                if let Some(thumbnails) = LayerThumbnails::of(side, theme) {
                    targets.add_wheel(area, ViewerAction::NextLayer);
                    samples = ThumbnailGrid { thumbnails, theme }.draw(area, buf, targets);
                }
            }
            Pane::Cycle => {
                let thumbnails = CycleThumbnails::of(side, theme);
                samples = ThumbnailGrid { thumbnails, theme }.draw(area, buf, targets);
            }
            Pane::Output => OutputPane { side, theme }.render(area, buf),
            Pane::Code => {
                let code = &run.code(at);
                Pseudocode { code, theme }.render(area, buf);
            }
            Pane::Waiting => {
                let list = &run.waiting(at, WaitingTable::capacity(area));
                WaitingTable { list, theme }.render(area, buf);
            }
        }
        targets.add_button(first_row(area), ViewerAction::NextPane);
        samples
    }

    /// The list of visits gets the rows that the rest leaves over.
    fn inspection(&self, area: Rect) -> NoteList {
        let Self { side, theme, .. } = *self;
        let with_visits = |visits: u16| side.run.inspect(side.at, side.selection, visits.into());
        let height = |list: &NoteList| NotePane { list, theme }.height(area.width);
        let spare = area.height.saturating_sub(height(&with_visits(1)));
        let list = with_visits(1 + spare);
        if height(&list) <= area.height {
            return list;
        }
        // Some visits have taken two rows.
        with_visits(1 + spare / 2)
    }
}
