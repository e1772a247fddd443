//! A map as it is written, with no run on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::map::MapView;
use crate::app::{MapWindow, Zoom};
use crate::puzzle::Draft;
use crate::scene::{CellGrid, Mark, Role};
use crate::ui::geometry::{centred, size_of};
use crate::ui::theme::Theme;

/// The whole of it, as large as fits, in the middle of its area.
pub struct DraftPreview<'a> {
    pub draft: &'a Draft,
    pub theme: Theme,
}

pub fn draft_cells(draft: &Draft, window: MapWindow) -> CellGrid {
    let mut cells = window.cell_grid();
    cells.for_each(|block, view| {
        // A block of cells shows its first, unless it holds the start.
        let start = draft.start.filter(|&start| block.contains(start));
        *view = draft.look(start.unwrap_or(block.from));
    });
    for (pos, mark) in draft.corners().zip([Mark::Start, Mark::Exit]) {
        if let Some(view) = cells.view_at(pos).filter(|view| view.role != Role::Wall) {
            view.mark = Some(mark);
        }
    }
    cells
}

impl Widget for &DraftPreview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = self.draft.size();
        let window = MapWindow::whole(size, Zoom::fitting(size, size_of(area)));
        let cells = draft_cells(self.draft, window);
        MapView::new(&cells, window, self.theme).render(centred(area, window.characters()), buf);
    }
}
