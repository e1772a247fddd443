//! Breaks text into lines before it is drawn, since a layout must know how many there will be.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};

use crate::messages::Message;

const UNBREAKABLE: char = '\u{a0}';

/// Lines of at most `width` columns. A name with a hyphen in it, such as a flag, stays whole.
pub fn wrap(message: &Message, style: Style, width: u16) -> Vec<Line<'static>> {
    // Two columns hold any character.
    let options = Options::new(width.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    let text = keep_cells_whole(&message.to_string());
    text.lines()
        .flat_map(|line| textwrap::wrap(line, &options))
        .map(|line| Span::styled(line.replace(UNBREAKABLE, " "), style).into())
        .collect()
}

/// A cell such as `(3, 4)` is never broken at its blank.
fn keep_cells_whole(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for c in text.chars() {
        let is_after_a_row = |before: &str| {
            let row = before.strip_suffix(',').unwrap_or_default();
            row.trim_end_matches(|c: char| c.is_ascii_digit())
                .ends_with('(')
        };
        kept.push(if c == ' ' && is_after_a_row(&kept) {
            UNBREAKABLE
        } else {
            c
        });
    }
    kept
}

/// The columns that the widest of the lines takes.
pub fn widest<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> usize {
    lines.into_iter().map(Line::width).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: u16) -> Vec<String> {
        let lines = wrap(&Message::verbatim(text), Style::new(), width);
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
