//! The viewer's maps with no boxes and no words, for `export --map-only`.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{MapWindow, Viewer, Zoom};
use crate::grid::Size;
use crate::ui::geometry::{saturate, size_of};
use crate::ui::theme::Theme;
use crate::ui::widgets::{MapView, draw_clipped, run_name};

const GAP: u16 = 2;
const CAPTION_WIDTH: usize = 24;

pub struct MapsAlone<'a> {
    pub viewer: &'a Viewer,
    pub theme: Theme,
}

impl MapsAlone<'_> {
    /// The smallest area within `limit` that holds the maps at the largest zoom that fits.
    pub fn area_within(&self, limit: Rect) -> Rect {
        let count = self.count();
        let gaps = GAP * (count - 1);
        let caption_rows = self.caption_rows();
        let room = Size::new(
            limit.height.saturating_sub(caption_rows).into(),
            (limit.width.saturating_sub(gaps) / count).into(),
        );
        let map = self.viewer.size();
        let picture = Zoom::fitting(map, room).characters(map);
        let caption_width = CAPTION_WIDTH * usize::from(caption_rows);
        let width = saturate(picture.cols.max(caption_width).min(room.cols.max(1)));
        let height = saturate(picture.rows) + caption_rows;
        Rect::new(0, 0, count * width + gaps, height)
    }

    fn count(&self) -> u16 {
        1 + u16::from(self.viewer.is_comparing())
    }

    /// A map needs its run's name if there are two, or if the run cannot be trusted.
    fn caption_rows(&self) -> u16 {
        let has_warning = self.viewer.runs.first().info().warning().is_some();
        u16::from(self.viewer.is_comparing() || has_warning)
    }
}

impl Widget for &MapsAlone<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let MapsAlone { viewer, theme } = *self;
        let columns = Layout::horizontal(vec![Fill(1); self.count().into()]).spacing(GAP);
        let rows = Layout::vertical([Length(self.caption_rows()), Fill(1)]);
        for (side, &column) in viewer.sides().into_iter().zip(columns.split(area).iter()) {
            let [caption, picture] = rows.areas(column);
            let name = Line::from(run_name(side.run.info(), theme));
            draw_clipped(&name, caption, buf, theme);

            let zoom = Zoom::fitting(viewer.size(), size_of(picture));
            let window = MapWindow::whole(viewer.size(), zoom);
            MapView::new(&viewer.paint(side, window), window, theme).render(picture, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw, viewer};

    #[test]
    fn only_the_maps_of_a_comparison_are_named() {
        let limit = Rect::new(0, 0, 60, 10);
        let theme = PLAIN;
        let alone = &viewer("decoy", 0);
        let maps = MapsAlone {
            viewer: alone,
            theme,
        };
        assert_eq!(maps.area_within(limit), Rect::new(0, 0, 26, 9));

        let viewer = &viewer("neighbours", 0);
        let maps = MapsAlone { viewer, theme };
        let area = maps.area_within(limit);
        let captions = format!("{:26}one-by-one (wrong)", "simulate");
        assert_eq!(draw(&maps, area.width, area.height).rows()[0], captions);
    }
}
