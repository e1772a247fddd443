//! The judge's own output, with a few remarks beside it or below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::panel::panel;
use crate::app::RunView;
use crate::messages::ui as words;
use crate::scene::{Hue, Output};
use crate::ui::geometry::{inside, last_row, padded, saturate, size_of};
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

/// Remarks go beside the grid if it leaves them this many columns.
const NARROWEST_REMARKS: u16 = 20;
const GAP: u16 = 2;

pub struct OutputPane<'a> {
    pub side: RunView<'a>,
    pub theme: Theme,
}

impl OutputPane<'_> {
    fn row(&self, row: &str, blank: char) -> Line<'static> {
        let ink = |c| {
            if c == blank {
                Ink::Faint
            } else {
                Ink::Hue(Hue::Base)
            }
        };
        row.chars()
            .map(|c| self.theme.span(ink(c), c.to_string()))
            .collect()
    }

    /// As many whole remarks as fit in that many rows.
    fn remarks(&self, output: &Output, width: u16, rows: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for remark in &output.remarks {
            let wrapped = wrap(remark, self.theme, Ink::Text, width);
            if lines.len() + wrapped.len() <= usize::from(rows) {
                lines.extend(wrapped);
            }
        }
        lines
    }
}

impl Widget for &OutputPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let OutputPane { side, theme } = *self;
        let inner = padded(inside(area));
        let whole = side.run.size();
        let output = side.run.output(side.at, size_of(inner));
        panel(theme, [theme.span(Ink::Strong, &output.title)], area).render(area, buf);

        let mut grid = inner;
        let mut place = inner;
        let beside = saturate(whole.cols).saturating_add(GAP);
        let remarks;
        if inner.width.saturating_sub(beside) >= NARROWEST_REMARKS {
            place.x += beside;
            place.width -= beside;
            remarks = self.remarks(&output, place.width, place.height);
        } else {
            // A grid that is cut anyway can spare two more rows.
            let spare = inner.height.checked_sub(saturate(whole.rows));
            remarks = self.remarks(
                &output,
                inner.width,
                spare.unwrap_or(2.min(inner.height / 2)),
            );
            place.height = saturate(remarks.len());
            grid.height = saturate(whole.rows).min(inner.height - place.height);
            place.y = grid.bottom();
        }
        let rows: Vec<_> = output
            .rows
            .iter()
            .map(|row| self.row(row, output.blank))
            .collect();
        Paragraph::new(rows).render(grid, buf);
        Paragraph::new(remarks).render(place, buf);
        if whole.rows > usize::from(grid.height) || whole.cols > usize::from(grid.width) {
            let note = theme.badge(Ink::Faint, words::top_left_of(whole));
            note.into_right_aligned_line()
                .render(padded(last_row(area)), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw, viewer};

    fn pane(width: u16, height: u16) -> Vec<String> {
        let viewer = viewer("one-bomb", 7);
        let side = viewer.first_side();
        draw(&OutputPane { side, theme: PLAIN }, width, height).rows()
    }

    #[test]
    fn the_grid_is_as_the_judge_writes_it_and_says_when_it_is_cut() {
        let rows = pane(38, 9);
        assert_eq!(rows[1], "│ OOOOOOO  Second 7 is second 3.     │");
        assert!(rows[4].starts_with("│ OO...OO") && !rows[8].contains("top left"));
        assert!(pane(38, 6)[5].contains("top left of 7×7"));
    }
}
