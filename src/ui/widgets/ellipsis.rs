//! Lines that say so when they are cut short. ratatui's own widgets cut in silence.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::ui::theme::{Ink, Theme};

/// One line to a row, with an ellipsis on each that is too wide.
pub struct ClippedLines<'a> {
    pub lines: &'a [Line<'a>],
    pub theme: Theme,
}

impl Widget for &ClippedLines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.lines.iter().zip(area.rows()) {
            line.render(row, buf);
            mark_if_cut(line.width(), row, buf, self.theme);
        }
    }
}

/// Ends a row with an ellipsis, if text of `width` columns has been cut to fit it.
pub fn mark_if_cut(width: usize, row: Rect, buf: &mut Buffer, theme: Theme) {
    if width > usize::from(row.width)
        && let Some(last) = row.columns().next_back()
    {
        theme.span(Ink::Faint, "…").render(last, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn only_a_line_that_is_too_wide_ends_in_an_ellipsis() {
        let lines = &["12345", "123456", "한글한"].map(Line::from);
        let theme = PLAIN;
        let drawn = draw(&ClippedLines { lines, theme }, 5, 3);
        assert_eq!(drawn.rows(), ["12345", "1234…", "한글…"]);
    }
}
