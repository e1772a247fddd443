//! The top row of the viewer and the editor: which map this is, what is asked of it, and by whom.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::button_row::ButtonRow;
use super::ellipsis::clipped;
use crate::app::Action;
use crate::grid::Size;
use crate::messages::{Message, ui as words};
use crate::scene::{Note, Tone};
use crate::ui::geometry::{padded, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

const GAP: &str = "  ";
/// A long name is cut to make room for the question, but not to less than this.
const SHORTEST_NAME: usize = 12;

pub struct Header<'a> {
    pub name: Message,
    pub question: Message,
    /// What follows the question, whatever the width.
    pub details: &'a [Message],
    pub size: Size,
    /// Who asks; or, for a user's program, how it has fared.
    pub judge: Note,
    /// What a click on the program's name does.
    pub back: Action,
    pub theme: Theme,
}

impl Header<'_> {
    /// What gives way is the size, then the program's name, and then the end of the map's.
    fn left_part(&self, width: usize) -> ButtonRow {
        let theme = self.theme;
        let mut details = String::new();
        for detail in self.details {
            details += &format!(" · {}", theme.text(detail));
        }
        let question = theme.text(&self.question);
        let name = Line::from(theme.text(&self.name));
        let program = format!("{}{GAP}", theme.text(words::PROGRAM));
        let size = format!("{GAP}{}", theme.text(words::size(self.size)));
        let room = width.saturating_sub(GAP.len() + question.width() + details.width());

        let mut row = ButtonRow::new(self.theme);
        if program.width() + name.width() <= room {
            row.button(Ink::Accent, program.as_str(), self.back);
        }
        let has_size = program.width() + name.width() + size.width() <= room;
        let name = clipped(name, saturate(room.max(SHORTEST_NAME)), self.theme);
        row.text(Ink::Strong, format!("{name}{GAP}"));
        row.text(Ink::Text, question);
        row.text(Ink::Calm, details);
        if has_size {
            row.text(Ink::Faint, size);
        }
        row
    }
}

impl StatefulWidget for &Header<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let area = padded(area);
        let judge = self.theme.span(
            self.judge.tone.into(),
            format!("{GAP}{}", self.theme.text(&self.judge.text)),
        );
        let parts = if self.judge.tone == Tone::Faint { 3 } else { 2 };
        let mut width = area.width;
        if parts * judge.width() <= usize::from(area.width) {
            width -= saturate(judge.width());
            judge.into_right_aligned_line().render(area, buf);
        }
        self.left_part(width.into())
            .render(Rect { width, ..area }, buf, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable};

    fn header(width: u16) -> Drawn {
        let header = Header {
            name: Message::verbatim("a-long-name.txt"),
            question: Message::verbatim("How far?"),
            details: &[words::UNSAVED],
            size: Size::new(2, 3),
            judge: Note::new(Tone::Faint, Message::verbatim("BOJ 1")),
            back: Action::Quit,
            theme: PLAIN,
        };
        draw_clickable(&header, width, 1)
    }

    #[test]
    fn the_question_and_the_judge_are_the_last_to_give_way() {
        let rows = [60, 55, 50, 42].map(|width| header(width).rows().remove(0));
        let expected = [
            " gridscope  a-long-name.txt  How far? · unsaved  2×3  BOJ 1",
            " gridscope  a-long-name.txt  How far? · unsaved  BOJ 1",
            " a-long-name.txt  How far? · unsaved        BOJ 1",
            " a-long-name.…  How far? · unsaved  BOJ 1",
        ];
        assert_eq!(rows, expected);
        assert_eq!(header(60).button_at(1, 0), Some(Action::Quit));
    }
}
