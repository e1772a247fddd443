//! The picture of a map.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cursor::draw_cursor;
use super::half_block::half_block;
use super::large_cell::{LargeCellPainter, Square};
use crate::app::{MapWindow, Zoom};
use crate::grid::Pos;
use crate::scene::CellGrid;
use crate::ui::geometry::{position_in, saturate};
use crate::ui::theme::Theme;

/// It is drawn from the top left of its area, which clips it.
pub struct MapView<'a> {
    /// The views of the cells in `window`.
    pub cells: &'a CellGrid,
    pub window: MapWindow,
    pub cursor: Option<Pos>,
    pub theme: Theme,
}

impl MapView<'_> {
    fn render_large(&self, tall: usize, area: Rect, buf: &mut Buffer) {
        let views = self.cells.views();
        let first = self.window.region.from;
        let mut painter = LargeCellPainter::new(self.theme);
        for at in views.size().positions() {
            // The squares belong to the map, so that they do not flicker in a pan.
            let square = if (first.row + at.row + first.col + at.col) % 2 == 1 {
                Square::Light
            } else {
                Square::Dark
            };
            let corner = position_in(area, Pos::new(at.row * tall, at.col * 2 * tall));
            let place = Rect::new(corner.x, corner.y, saturate(2 * tall), saturate(tall));
            painter.paint(&views[at], square, place.intersection(area), buf);
        }
    }

    fn render_small(&self, area: Rect, buf: &mut Buffer) {
        let views = self.cells.views();
        let upper_rows = (0..views.size().rows).step_by(2);
        for (row, y) in upper_rows.zip(area.top()..area.bottom()) {
            for (col, x) in (0..views.size().cols).zip(area.left()..area.right()) {
                let upper = &views[Pos::new(row, col)];
                let lower = views.get(Pos::new(row + 1, col));
                half_block(upper, lower, self.theme).put((x, y), buf);
            }
        }
    }
}

impl Widget for &MapView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let zoom = self.window.zoom;
        match zoom {
            Zoom::Large(tall) => self.render_large(tall, area, buf),
            Zoom::Small(_) => self.render_small(area, buf),
        }
        if let Some(character) = self.cursor.and_then(|pos| self.window.character_of(pos)) {
            draw_cursor(position_in(area, character), zoom, self.theme, area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;
    use crate::grid::Size;
    use crate::scene::{CellView, Label, Mark, Role};
    use crate::ui::testing::{Drawn, PLAIN, draw};

    const WALL: CellView = CellView::of(Role::Wall);
    const FLOOR: CellView = CellView::of(Role::Floor);
    const FRONTIER: CellView = CellView::of(Role::Frontier);

    fn map(rows: &[&[CellView]], zoom: Zoom, cursor: Option<Pos>, theme: Theme) -> Drawn {
        let window = MapWindow::whole(Size::new(rows.len(), rows[0].len()), zoom);
        let mut cells = window.cell_grid();
        cells.for_each(|region, view| *view = rows[region.from.row][region.from.col]);
        let view = MapView {
            cells: &cells,
            window,
            cursor,
            theme,
        };
        let size = window.characters();
        draw(&view, saturate(size.cols), saturate(size.rows))
    }

    fn labelled(label: Label, tall: usize) -> Vec<String> {
        let view = CellView {
            label: Some(label),
            ..CellView::of(Role::Reached(0))
        };
        map(&[&[view]], Zoom::Large(tall), None, Theme::COLOUR).rows()
    }

    #[test]
    fn without_colour_glyphs_tell_the_cells_apart() {
        let row = [CellView::marked(Mark::Exit), WALL, FRONTIER];
        let rows = |tall| map(&[&row], Zoom::Large(tall), None, PLAIN).rows();
        assert_eq!(rows(1), ["⌂ ▒▒◆"]);
        assert_eq!(rows(2), ["exit▒▒▒▒ ◆", "    ▒▒▒▒"]);
    }

    #[test]
    fn a_label_takes_the_clearest_form_that_fits_or_none() {
        assert_eq!(labelled(Label::LeftRight(1, 2), 2), [" ←1", " →2"]);
        assert_eq!(labelled(Label::LeftRight(1, 2), 4)[1], " ←1 2→");
        assert_eq!(labelled(Label::Number(123), 2), ["123", ""]);
        assert_eq!(labelled(Label::Number(1234), 2), ["", ""]);
    }

    #[test]
    fn zoomed_out_a_character_holds_two_cells() {
        let rows: [&[CellView]; 2] = [&[WALL, WALL, FLOOR, WALL], &[WALL, FLOOR, WALL, FRONTIER]];
        assert_eq!(map(&rows, Zoom::Small(1), None, PLAIN).rows(), ["█▀▄◆"]);

        let coloured = map(&rows, Zoom::Small(1), None, Theme::COLOUR);
        let cell = &coloured.buffer[(3, 0)];
        assert_eq!(cell.symbol(), "▀");
        assert_eq!([cell.fg, cell.bg], [240, 220].map(Color::Indexed));
    }

    #[test]
    fn the_cursor_brackets_its_cell_and_hides_nothing() {
        let rows = |zoom| map(&[&[FLOOR, FRONTIER]], zoom, Some(Pos::new(0, 1)), PLAIN).rows();
        assert_eq!(rows(Zoom::Large(2)), ["    ┌◆ ┐", "    └  ┘"]);
        assert_eq!(rows(Zoom::Large(1)), ["  ◆]"]);
        assert_eq!(rows(Zoom::Small(1)), [" +"]);
    }
}
