//! A fault in a map, with its place.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::text::escaped;

/// How many characters of a long line to show on each side of the fault.
const CONTEXT: usize = 32;

/// Why a text is no map. It prints as `LINE:COLUMN: message`, then the line with a caret, with
/// control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: usize,
    column: usize,
    message: String,
    excerpt: String,
    caret: usize,
}

impl ReadError {
    /// A fault at byte `offset` of `source`, which is line number `line`.
    pub(super) fn new(
        line: usize,
        source: &str,
        offset: usize,
        message: impl Into<String>,
    ) -> Self {
        let (before, after) = source.split_at(offset);
        let column = before.chars().count();
        let shown: String = before
            .chars()
            .skip(column.saturating_sub(CONTEXT))
            .collect();
        let head = format!(
            "{}{}",
            if column > CONTEXT { "..." } else { "" },
            escaped(&shown)
        );
        let tail: String = after.chars().take(CONTEXT).collect();
        let excerpt = format!(
            "{head}{}{}",
            escaped(&tail),
            if tail.len() < after.len() { "..." } else { "" }
        );
        Self {
            line,
            column: column + 1,
            message: escaped(&message.into()),
            excerpt,
            caret: head.width(),
        }
    }

    pub(crate) fn at_start(message: impl Into<String>) -> Self {
        Self::new(1, "", 0, message)
    }

    /// The same place, another complaint.
    pub(super) fn saying(&self, message: String) -> Self {
        Self {
            message,
            ..self.clone()
        }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, and what was expected. The wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)?;
        if !self.excerpt.is_empty() {
            write!(f, "\n{}\n{:caret$}^", self.excerpt, "", caret = self.caret)?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {}
