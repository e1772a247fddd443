//! A map in the middle of a box, with rulers if there is room for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::map::{MapView, Rulers, Samples};
use crate::app::Zoom;
use crate::grid::{Pos, Size};
use crate::ui::geometry::{centred, inside, saturate, size_of};

/// A smaller box gives all of its room to the map.
const SMALLEST_WITH_RULERS: Size = Size::new(5, 16);

/// It is drawn in the area of the box, border and all.
pub struct FramedMap<'a> {
    pub view: MapView<'a>,
    /// The size of the whole map, of which the view may show a part.
    pub map: Size,
    /// Whether the numbers of the columns may lie on the bottom border, for want of a row.
    pub is_border_free: bool,
}

impl FramedMap<'_> {
    /// The characters that a box leaves for the map itself.
    pub fn room(map: Size, area: Rect) -> Size {
        let inner = size_of(inside(area));
        let has_rulers = usize::from(area.height) >= SMALLEST_WITH_RULERS.rows
            && usize::from(area.width) >= SMALLEST_WITH_RULERS.cols;
        let ruler = if has_rulers { Rulers::width(map) } else { 0 };
        Size::new(inner.rows, inner.cols - usize::from(ruler))
    }

    /// The smallest box that holds all of a map at that zoom.
    pub fn box_for(map: Size, zoom: Zoom) -> Size {
        let picture = zoom.characters(map);
        Size::new(
            picture.rows + 2,
            picture.cols + usize::from(Rulers::width(map)) + 2,
        )
    }

    /// Where the map itself is drawn.
    pub fn picture(&self, area: Rect) -> Rect {
        let inner = inside(area);
        let size = self.view.window.characters();
        let left = if self.has_rulers(area) {
            Rulers::width(self.map)
        } else {
            0
        };
        let above = u16::from(left > 0 && size.rows < usize::from(inner.height));
        let with_rulers = Size::new(
            size.rows + usize::from(above),
            size.cols + usize::from(left),
        );
        let whole = centred(inner, with_rulers);
        Rect::new(
            whole.x + left,
            whole.y + above,
            whole.width - left,
            whole.height - above,
        )
    }

    fn has_rulers(&self, area: Rect) -> bool {
        let size = self.view.window.characters();
        let inner = inside(area);
        let has_a_row = self.is_border_free || saturate(size.rows) < inner.height;
        has_a_row
            && !inner.is_empty()
            && saturate(size.cols) + Rulers::width(self.map) <= inner.width
    }
}

impl StatefulWidget for &FramedMap<'_> {
    type State = Samples;

    fn render(self, area: Rect, buf: &mut Buffer, samples: &mut Samples) {
        let view = &self.view;
        let picture = self.picture(area);
        StatefulWidget::render(view, picture, buf, samples);
        if !self.has_rulers(area) {
            return;
        }
        let marked: Vec<Pos> = view.cursor.iter().chain(view.named).copied().collect();
        let has_a_row_above = picture.y > inside(area).y;
        let rulers = Rulers {
            window: view.window,
            row: if has_a_row_above {
                picture.y - 1
            } else {
                area.bottom() - 1
            },
            marked: &marked,
            theme: view.theme,
        };
        rulers.render(picture, buf);
    }
}
