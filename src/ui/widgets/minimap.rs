//! The whole map in a corner of a zoomed one, with a box round the part on show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::map::{Glyph, MapView, brackets};
use super::panel::panel;
use super::wide_characters::clear_over_text;
use crate::app::{MapWindow, RunView, Zoom};
use crate::grid::{Pos, Size};
use crate::scene::Selection;
use crate::ui::geometry::{inside, position_in, saturate};
use crate::ui::targets::{ClickTarget, ClickTargets, MapPlacement};
use crate::ui::theme::{Ink, Theme};

const LARGEST: Size = Size::new(10, 24);
const SMALLEST: Size = Size::new(2, 4);

/// Its area is that of the zoomed map. It takes a bottom corner, if there is room.
pub struct Minimap<'a> {
    pub side: RunView<'a>,
    /// What the zoomed map shows.
    pub shown: MapWindow,
    pub theme: Theme,
}

impl Minimap<'_> {
    fn window(&self, area: Rect) -> Option<MapWindow> {
        let rows = LARGEST.rows.min(usize::from(area.height / 3));
        let cols = LARGEST.cols.min(usize::from(area.width / 3));
        if rows < SMALLEST.rows || cols < SMALLEST.cols {
            return None;
        }
        let map = self.side.run.size();
        let block = Zoom::fitting(map, Size::new(rows, cols)).block();
        Some(MapWindow::whole(map, Zoom::Small(block)))
    }

    /// It moves to the left when the cursor comes its way.
    fn corner(&self, picture: Size, area: Rect) -> Rect {
        let width = saturate(picture.cols) + 2;
        let height = saturate(picture.rows) + 2;
        let centre = self.shown.centre();
        let is_near = |cursor: Pos| cursor.col > centre.col && cursor.row > centre.row;
        let x = if self.side.selection.cursor.is_some_and(is_near) {
            area.x
        } else {
            area.right() - width
        };
        Rect::new(x, area.bottom() - height, width, height)
    }

    fn outline_what_is_shown(&self, map: MapPlacement, buf: &mut Buffer) {
        let place = |pos| {
            let character = map.window.characters_of(pos).map(|cell| cell.from);
            position_in(map.area, character.unwrap_or_default())
        };
        let region = self.shown.region;
        let first = place(region.from);
        let last = place(Pos::new(region.to.row - 1, region.to.col - 1));
        for (corner, symbol) in brackets(first, last) {
            Glyph::new(symbol, self.theme.style(Ink::Strong)).put(corner, buf);
        }
    }
}

impl StatefulWidget for &Minimap<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let Some(window) = self.window(area) else {
            return;
        };
        let theme = self.theme;
        let corner = self.corner(window.characters(), area);
        clear_over_text(corner, buf);
        panel(theme, [], corner).render(corner, buf);

        let mut cells = window.cell_grid();
        let selection = Selection {
            cursor: None,
            ..self.side.selection
        };
        self.side.run.paint(self.side.at, selection, &mut cells);
        // At this size, a landmark's letter would hide too much.
        cells.for_each(|_, view| view.mark = None);
        cells.crowded_marks.clear();
        let area = inside(corner);
        Widget::render(&MapView::new(&cells, window, theme), area, buf);

        let placement = MapPlacement { area, window };
        self.outline_what_is_shown(placement, buf);
        targets.add(corner, ClickTarget::Minimap(placement));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Region;
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable, viewer};

    fn minimap(cursor: Option<Pos>, width: u16, height: u16) -> Drawn {
        let mut viewer = viewer("decoy", 0);
        viewer.selection.cursor = cursor;
        let region = Region {
            from: Pos::new(0, 0),
            to: Pos::new(4, 5),
        };
        let zoom = Zoom::Large(4);
        let minimap = Minimap {
            side: viewer.first_side(),
            shown: MapWindow { zoom, region },
            theme: PLAIN,
        };
        draw_clickable(&minimap, width, height)
    }

    #[test]
    fn it_outlines_the_part_on_show_and_takes_clicks() {
        let drawn = minimap(None, 39, 15);
        let corners = [(25, 9), (29, 9), (25, 10), (29, 10)];
        let symbols = corners.map(|corner| drawn.buffer[corner].symbol());
        assert_eq!(symbols, ["┌", "┐", "└", "┘"]);
        let target = drawn.target_at(30, 12);
        assert!(matches!(target, Some(ClickTarget::Minimap(_))));
    }

    #[test]
    fn it_makes_way_for_the_cursor_and_needs_room() {
        assert!(minimap(Some(Pos::new(3, 4)), 39, 15).rows()[14].starts_with('╰'));
        assert_eq!(minimap(None, 39, 5).rows(), [""; 5]);
    }
}
