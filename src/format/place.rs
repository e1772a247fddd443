//! A place in a text, with enough of its line to show it.

use unicode_width::UnicodeWidthStr;

use crate::messages::Message;
use crate::text::escaped;

/// How many characters of a long line to show on each side of the place.
const CONTEXT: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters from 1.
    pub column: usize,
    /// The line around the place, safe to print.
    excerpt: String,
    /// How many screen columns of the excerpt come before the place.
    indent: usize,
}

impl Place {
    /// Byte `offset` of the whole text.
    pub fn new(text: &str, offset: usize) -> Self {
        let (above, below) = text.split_at(offset);
        let (line, before) = (1..).zip(lines(above)).last().unwrap_or((1, ""));
        let after = lines(below).next().unwrap_or_default();
        let chars_before = before.chars().count();
        let hidden = chars_before.saturating_sub(CONTEXT);
        let head: String = before.chars().skip(hidden).collect();
        let tail: String = after.chars().take(CONTEXT).collect();

        let mut excerpt = String::new();
        if hidden > 0 {
            excerpt += "...";
        }
        excerpt += &escaped(&head);
        let indent = excerpt.width();
        excerpt += &escaped(&tail);
        if tail.len() < after.len() {
            excerpt += "...";
        }
        Self {
            line,
            column: chars_before + 1,
            excerpt,
            indent,
        }
    }

    /// The lines that follow an error's own: the excerpt, and a caret under the place.
    fn with_caret(&self) -> String {
        if self.excerpt.is_empty() {
            return String::new();
        }
        format!("\n{}\n{}^", self.excerpt, " ".repeat(self.indent))
    }

    /// `LINE:COLUMN: problem`, and the line with a caret.
    pub fn before(&self, problem: &Message) -> Message {
        problem.map(|text| format!("{}:{}: {text}{}", self.line, self.column, self.with_caret()))
    }

    /// For what concerns the whole text.
    pub fn start() -> Self {
        Self::new("", 0)
    }
}

/// Splits at LF, CRLF or a lone CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
            return Some(text);
        };
        let ending = match text.as_bytes()[end..] {
            // Writing CRLF through a Windows text stream doubles the CR.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        rest = Some(&text[end + ending..]);
        Some(&text[..end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_counts_characters_and_an_indent_counts_screen_columns() {
        let place = Place::new("a\r\nb\r한\t?\nc", 9);
        assert_eq!((place.line, place.column, place.indent), (3, 3, 4));
        assert_eq!(place.excerpt, r"한\t?");
    }

    #[test]
    fn a_long_line_is_cut_on_both_sides() {
        let place = Place::new(&"#".repeat(200), 100);
        assert_eq!(place.excerpt, format!("...{}...", "#".repeat(2 * CONTEXT)));
        assert_eq!((place.column, place.indent), (101, 3 + CONTEXT));
    }
}
