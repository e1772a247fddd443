//! Breaks text into lines before it is drawn, since a layout must know how many there will be.

use ratatui::text::Line;

use super::theme::{Ink, Theme};
use crate::messages::Message;
use crate::text::wrapped;

/// Lines of at most `width` columns.
pub fn wrap(message: &Message, theme: Theme, ink: Ink, width: u16) -> Vec<Line<'static>> {
    let lines = wrapped(message.text(theme.language), width.into()).into_iter();
    lines.map(|line| theme.span(ink, line).into()).collect()
}

/// The columns that the widest of the lines takes.
pub fn widest<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> usize {
    lines.into_iter().map(Line::width).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: u16) -> Vec<String> {
        let lines = wrap(&Message::verbatim(text), Theme::PLAIN, Ink::Text, width);
        lines.iter().map(Line::to_string).collect()
    }

    #[test]
    fn words_stay_whole_and_a_caret_keeps_its_column() {
        assert_eq!(
            wrapped("one two three\n  ^", 7),
            ["one two", "three", "  ^"]
        );
        assert_eq!(wrapped("use --max-memory", 13), ["use", "--max-memory"]);
    }

    #[test]
    fn a_long_word_is_broken_by_columns() {
        assert_eq!(
            wrapped("abcdefgh 한글한", 4),
            ["abcd", "efgh", "한글", "한"]
        );
    }

    #[test]
    fn no_text_takes_no_line() {
        assert!(wrapped("", 10).is_empty());
    }
}
