//! Lines that say so when they are cut short. ratatui's own widgets cut in silence.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::wide_characters::clear_over_text;
use crate::ui::geometry::first_row;
use crate::ui::theme::{Ink, Theme};

/// One line to a row, with an ellipsis on each that is too wide.
pub struct ClippedLines<'a> {
    pub lines: &'a [Line<'a>],
    pub theme: Theme,
}

impl Widget for &ClippedLines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.lines.iter().zip(area.rows()) {
            draw_clipped(line, row, buf, self.theme);
        }
    }
}

/// Draws one line at the top of `area`, with an ellipsis if it is too wide.
pub fn draw_clipped(line: &Line<'_>, area: Rect, buf: &mut Buffer, theme: Theme) {
    let row = first_row(area);
    line.render(row, buf);
    mark_if_cut(line.width(), row, buf, theme);
}

/// Ends a row with an ellipsis, if text of `width` columns has been cut to fit it.
pub fn mark_if_cut(width: usize, row: Rect, buf: &mut Buffer, theme: Theme) {
    if width > usize::from(row.width)
        && let Some(last) = row.columns().next_back()
    {
        clear_over_text(last, buf);
        theme.span(Ink::Faint, "…").render(last, buf);
    }
}

/// The line in at most `width` columns, for a widget that would cut it without a sign.
pub fn clipped(line: Line<'static>, width: u16, theme: Theme) -> Line<'static> {
    if line.width() <= usize::from(width) {
        return line;
    }
    let mut kept = Line::default();
    for grapheme in line.styled_graphemes(Style::default()) {
        let span = Span::styled(grapheme.symbol.to_owned(), grapheme.style);
        if kept.width() + span.width() >= usize::from(width) {
            break;
        }
        kept.push_span(span);
    }
    kept.push_span(theme.span(Ink::Faint, "…"));
    kept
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
