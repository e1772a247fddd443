//! The legend: samples of cells, and what they mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::map::CellSample;
use crate::app::Zoom;
use crate::scene::LegendEntry;
use crate::ui::geometry::{padded, saturate};
use crate::ui::theme::{Ink, Theme};

/// One row, with as many whole entries as fit. What lies beyond them stays, so it can lie on the
/// border of a box.
pub struct Legend<'a> {
    pub entries: &'a [LegendEntry],
    /// That of the map which it explains.
    pub zoom: Zoom,
    pub theme: Theme,
}

impl Widget for &Legend<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Legend { zoom, theme, .. } = *self;
        let area = padded(area);
        let mut x = area.x;
        for entry in self.entries {
            // The text leaves blanks for the samples, which are then drawn over them.
            let samples_width = usize::from(CellSample::WIDTH) * entry.samples.len();
            let gap = if entry.samples.is_empty() { "" } else { " " };
            let text = format!(" {:samples_width$}{gap}{} ", "", entry.meaning);
            let text = theme.span(Ink::Faint, text);
            let place = Rect::new(x, area.y, saturate(text.width()), area.height);
            if place.right() > area.right() {
                break;
            }
            text.render(place, buf);
            let columns = (x + 1..).step_by(CellSample::WIDTH.into());
            for (view, x) in entry.samples.iter().zip(columns) {
                CellSample { view, zoom, theme }.render(Rect { x, ..place }, buf);
            }
            x = place.right();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Message;
    use crate::scene::Role;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn an_entry_shows_whole_or_not_at_all_by_its_columns() {
        let legend = Legend {
            entries: &[
                LegendEntry::roles(&[Role::Frontier], Message::verbatim("next")),
                LegendEntry::roles(&[Role::Wall], Message::verbatim("벽")),
            ],
            zoom: Zoom::Large(1),
            theme: PLAIN,
        };
        assert_eq!(draw(&legend, 18, 1).rows(), ["  ◆  next  ▒▒ 벽"]);
        assert_eq!(draw(&legend, 17, 1).rows(), ["  ◆  next"]);
    }
}
