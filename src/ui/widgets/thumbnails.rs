//! A pane of small maps, each under a caption. Only those in view are painted.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::ellipsis::ClippedLines;
use super::map::{MapView, Samples};
use super::panel::panel;
use super::tiling::{TileShape, Tiling};
use crate::app::{Action, MapWindow};
use crate::grid::Size;
use crate::messages::{Message, ui as words};
use crate::scene::CellGrid;
use crate::ui::geometry::{centred, first_row, inside, padded, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

/// The maps shrink to let this many show at once.
const MOST_WANTED: usize = 6;

/// What such a pane shows.
pub trait Thumbnails {
    fn title(&self) -> Message;
    fn shape(&self) -> TileShape;
    fn count(&self) -> usize;
    /// The one that must be in view.
    fn current(&self) -> usize;
    /// Forms of its caption, the fullest first.
    fn captions(&self, index: usize) -> Vec<Line<'static>>;
    fn paint(&self, index: usize, cells: &mut CellGrid);
    fn on_click(&self, index: usize) -> Option<Action>;
    /// What leads to it from the one before.
    fn arrow(&self, _index: usize) -> Option<Span<'static>> {
        None
    }
}

pub struct ThumbnailGrid<T> {
    pub thumbnails: T,
    pub theme: Theme,
}

impl<T: Thumbnails> ThumbnailGrid<T> {
    /// Gives samples of what the small maps show, for the legend.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) -> Samples {
        let Self { thumbnails, theme } = self;
        let inner = padded(inside(area));
        let count = thumbnails.count();
        let shape = thumbnails.shape();
        let tiling = Tiling::fitting(shape, count.clamp(2, MOST_WANTED), inner);
        let page = tiling.page(thumbnails.current(), count);

        let mut title = vec![theme.span(Ink::Strong, thumbnails.title())];
        if !page.is_empty() && page.len() < count {
            let range = words::page(page.start + 1, page.end, count);
            title.push(theme.after_dot(Ink::Faint, range));
        }
        panel(*theme, title, area).render(area, buf);

        let window = MapWindow::whole(shape.map, tiling.zoom);
        let mut samples = Samples::default();
        for (index, slot) in page.clone().zip(tiling.slots(page.len(), inner)) {
            self.render_caption(index, first_row(slot), buf);
            let picture = Rect::new(
                slot.x,
                slot.y + 1,
                saturate(window.characters().cols),
                slot.height,
            )
            .intersection(slot);
            let mut cells = window.cell_grid();
            thumbnails.paint(index, &mut cells);
            let view = MapView {
                is_thumbnail: true,
                ..MapView::new(&cells, window, *theme)
            };
            StatefulWidget::render(&view, picture, buf, &mut samples);
            if index + 1 < page.end && slot.right() < inner.right() - 1 {
                self.render_arrow(index + 1, picture, slot, buf);
            }
            if let Some(action) = thumbnails.on_click(index) {
                targets.add_button(slot, action);
            }
        }
        samples
    }

    fn render_caption(&self, index: usize, row: Rect, buf: &mut Buffer) {
        let captions = self.thumbnails.captions(index);
        let fitting = captions
            .iter()
            .position(|caption| caption.width() <= usize::from(row.width));
        let first = fitting.unwrap_or(captions.len().saturating_sub(1));
        let lines = &captions[first..];
        let theme = self.theme;
        ClippedLines { lines, theme }.render(row, buf);
    }

    /// It stands between a picture and the end of its slot, if there is room.
    fn render_arrow(&self, index: usize, picture: Rect, slot: Rect, buf: &mut Buffer) {
        let gap = Rect::new(
            picture.right(),
            picture.y,
            slot.right() + 1 - picture.right(),
            picture.height,
        );
        if let Some(arrow) = self.thumbnails.arrow(index)
            && arrow.width() + 2 <= usize::from(gap.width)
        {
            let place = centred(gap, Size::new(1, arrow.width()));
            arrow.render(place, buf);
        }
    }
}
