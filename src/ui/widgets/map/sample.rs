//! One cell on its own, for a legend or a palette.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::half_block::half_block;
use super::large_cell::{LargeCellPainter, Square};
use crate::app::Zoom;
use crate::scene::CellView;
use crate::ui::theme::Theme;

/// It is drawn by the code that draws the map, so it looks as such a cell does at that zoom.
pub struct CellSample<'a> {
    pub view: &'a CellView,
    pub zoom: Zoom,
    pub theme: Theme,
}

impl CellSample<'_> {
    pub const WIDTH: u16 = 2;
}

impl Widget for &CellSample<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = Rect::new(area.x, area.y, CellSample::WIDTH, 1).intersection(area);
        if matches!(self.zoom, Zoom::Small(_)) && self.view.mark.is_none() {
            half_block(self.view, Some(self.view), self.theme).fill(area, buf);
        } else {
            LargeCellPainter::new(self.theme).paint(self.view, Square::Light, area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Role;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn a_sample_follows_the_zoom_and_keeps_its_size() {
        let wall = |zoom| {
            let sample = CellSample {
                view: &CellView::of(Role::Wall),
                zoom,
                theme: PLAIN,
            };
            draw(&sample, 5, 2).rows()
        };
        assert_eq!(wall(Zoom::Large(3)), ["▒▒", ""]);
        assert_eq!(wall(Zoom::Small(1)), ["██", ""]);
    }
}
