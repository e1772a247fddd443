//! One cell on its own, for a palette.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::view::MapView;
use crate::app::{MapWindow, Zoom};
use crate::grid::Size;
use crate::scene::CellView;
use crate::ui::theme::Theme;

/// It is a map of one cell, so it looks as such a cell does on a map.
pub struct Swatch<'a> {
    pub view: &'a CellView,
    pub theme: Theme,
}

impl Swatch<'_> {
    pub const WIDTH: u16 = 2;
}

impl Widget for &Swatch<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let window = MapWindow::whole(Size::new(1, 1), Zoom::Large(Swatch::WIDTH.into()));
        let mut cells = window.cell_grid();
        cells.for_each(|_, view| *view = *self.view);
        Widget::render(&MapView::new(&cells, window, self.theme), area, buf);
    }
}
