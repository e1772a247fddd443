//! One line of typed text. It draws no cursor: the terminal's own goes at [`TextField::cursor`].

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::Input;

use crate::text::escaped;
use crate::ui::geometry::{first_row, saturate};
use crate::ui::theme::{Ink, Theme};

const SIGN: &str = "> ";
/// The columns kept free after the cursor, where an input method composes a wide character.
const SPARE: u16 = 2;

pub struct TextField {
    /// What was typed, with whatever a terminal would act on written out as an escape.
    shown: Input,
    ink: Ink,
    theme: Theme,
}

impl TextField {
    pub fn new(input: &Input, ink: Ink, theme: Theme) -> Self {
        let before_cursor: String = input.value().chars().take(input.cursor()).collect();
        let cursor = escaped(&before_cursor).chars().count();
        let shown = Input::new(escaped(input.value())).with_cursor(cursor);
        Self { shown, ink, theme }
    }

    /// It is `None` if `area` has no room for text.
    pub fn cursor(&self, area: Rect) -> Option<Position> {
        let [_, text] = Self::areas(area);
        let column = self.shown.visual_cursor().saturating_sub(self.scroll(text));
        let position = Position::new(text.x.saturating_add(saturate(column)), text.y);
        text.contains(position).then_some(position)
    }

    fn areas(area: Rect) -> [Rect; 2] {
        Layout::horizontal([Length(2), Fill(1)]).areas(first_row(area))
    }

    /// The columns that have scrolled off to the left.
    fn scroll(&self, text: Rect) -> usize {
        let room = text.width.saturating_sub(SPARE);
        self.shown.visual_scroll(room.into())
    }
}

impl Widget for &TextField {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [sign, text] = TextField::areas(area);
        self.theme.span(Ink::Accent, SIGN).render(sign, buf);
        Paragraph::new(self.theme.span(self.ink, self.shown.value()))
            .scroll((0, saturate(self.scroll(text))))
            .render(text, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw};

    /// The row, and the cursor's column.
    fn shown(input: &Input) -> (String, u16) {
        let field = TextField::new(input, Ink::Text, PLAIN);
        let drawn = draw(&field, 12, 1);
        let cursor = field.cursor(drawn.buffer.area).unwrap();
        (drawn.rows().remove(0), cursor.x)
    }

    #[test]
    fn the_cursor_counts_columns() {
        assert_eq!(shown(&"a한글".into()), ("> a한글".to_owned(), 7));
        let inside = Input::from("a한글").with_cursor(2);
        assert_eq!(shown(&inside), ("> a한글".to_owned(), 5));
    }

    #[test]
    fn long_text_scrolls_to_keep_the_cursor_in_view() {
        assert_eq!(shown(&"0123456789ab".into()), ("> 456789ab".to_owned(), 10));
        assert_eq!(shown(&"가나다라마바a".into()), ("> 라마바a".to_owned(), 9));
    }

    #[test]
    fn a_control_character_is_written_out_and_the_cursor_follows() {
        assert_eq!(shown(&"a\x1b".into()), (r"> a\x1b".to_owned(), 7));
    }
}
