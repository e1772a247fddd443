//! A pane of notes: the inspector, the moves of a pop, or the legs of a route.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::panel::panel;
use crate::scene::{Bullet, Note, NoteList};
use crate::ui::geometry::{inside, last_row, padded, saturate};
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

pub struct NotePane<'a> {
    pub list: &'a NoteList,
    pub theme: Theme,
}

impl NotePane<'_> {
    /// The rows that it needs at that width, border and all.
    pub fn height(&self, width: u16) -> u16 {
        saturate(self.lines(width.saturating_sub(2)).len()).saturating_add(2)
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        self.list
            .notes
            .iter()
            .flat_map(|note| self.lines_of(note, width))
            .collect()
    }

    /// A note that wraps hangs under its first word.
    fn lines_of(&self, note: &Note, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let mut lead = match note.bullet {
            None => Span::default(),
            Some(Bullet::Blank) => theme.span(Ink::Text, " "),
            Some(Bullet::Current) => theme.span(Ink::Active, "▸"),
            Some(Bullet::Line(hue)) => theme.span(Ink::Hue(hue), " ━ "),
        };
        let indent = theme.span(Ink::Text, " ".repeat(lead.width()));
        let room = width.saturating_sub(saturate(lead.width()));
        let mut lines = wrap(&note.text, theme, note.tone.into(), room);
        for line in &mut lines {
            line.spans
                .insert(0, std::mem::replace(&mut lead, indent.clone()));
        }
        lines
    }
}

impl Widget for &NotePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let title = theme.span(Ink::Strong, &self.list.title);
        Paragraph::new(self.lines(inside(area).width))
            .block(panel(theme, [title], area))
            .render(area, buf);
        if self.height(area.width) > area.height {
            let border = padded(last_row(area));
            theme
                .span(Ink::Faint, " … ")
                .into_right_aligned_line()
                .render(border, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Message;
    use crate::scene::Tone;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn a_note_hangs_under_its_first_word_and_the_border_says_if_more_follow() {
        let note =
            Note::new(Tone::Plain, Message::verbatim("one two (3, 4)")).after(Bullet::Current);
        let list = &NoteList {
            title: Message::verbatim("Hi"),
            notes: vec![note.clone(), note],
        };
        let rows = [
            "╭ Hi ─────────╮",
            "│▸one two     │",
            "│ (3, 4)      │",
            "╰────────── … ╯",
        ];
        assert_eq!(draw(&NotePane { list, theme: PLAIN }, 15, 4).rows(), rows);
    }
}
