//! The room that a report has.

use std::io::{self, IsTerminal};

use unicode_width::UnicodeWidthStr;

use crate::messages::Message;

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub cols: usize,
    rows: usize,
}

impl Screen {
    /// Whoever reads a file or a pipe has at least this.
    const LEAST: Self = Self { cols: 80, rows: 24 };

    pub fn of_output() -> Self {
        let size = io::stdout().is_terminal().then(crossterm::terminal::size);
        match size {
            Some(Ok((cols, rows))) => Self {
                cols: Self::LEAST.cols.max(cols.into()),
                rows: Self::LEAST.rows.max(rows.into()),
            },
            _ => Self::LEAST,
        }
    }

    /// Long lines wrap, and the prompt takes a row after them.
    pub fn fits(self, lines: &[Message]) -> bool {
        let rows_of = |line: &Message| line.to_string().width().div_ceil(self.cols).max(1);
        lines.iter().map(rows_of).sum::<usize>() < self.rows
    }
}
