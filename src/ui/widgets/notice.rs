//! A notice, or any text that must be read whole.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::wide_characters::clear_over_text;
use crate::app::Notice;
use crate::ui::geometry::{padded, saturate};
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

pub struct NoticeView<'a> {
    pub notice: &'a Notice,
    pub theme: Theme,
}

impl Widget for &NoticeView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ink = if self.notice.is_error {
            Ink::Bad
        } else {
            Ink::Text
        };
        let lines = wrap(&self.notice.text, self.theme, ink, padded(area).width);
        let theme = self.theme;
        GrowingText { lines, theme }.render(area, buf);
    }
}

/// It takes over its area, and grows upwards over the screen if it needs more rows.
pub struct GrowingText {
    pub lines: Vec<Line<'static>>,
    pub theme: Theme,
}

impl Widget for GrowingText {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // A screen too low to give it a row loses the next one.
        let bottom = area.y + area.height.max(1);
        let height = saturate(self.lines.len()).max(area.height).min(bottom);
        let grown = Rect::new(area.x, bottom - height, area.width, height);
        clear_over_text(grown, buf);
        buf.set_style(grown, self.theme.style(Ink::Text));
        Paragraph::new(self.lines).render(padded(grown), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Message;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn a_long_notice_grows_upwards_over_what_was_there() {
        let mut drawn = draw(Paragraph::new("##########\n".repeat(4)), 10, 4);
        let notice = &Notice::info(Message::verbatim("one two three"));
        let theme = PLAIN;
        NoticeView { notice, theme }.render(Rect::new(0, 2, 10, 1), &mut drawn.buffer);
        let rows = ["##########", " one two", " three", "##########"];
        assert_eq!(drawn.rows(), rows);
    }
}
