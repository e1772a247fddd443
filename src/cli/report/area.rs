//! The room that a report has.

use std::io::{self, IsTerminal};

use crate::messages::{Language, Message};
use crate::text::{rows_taken, wrapped};

/// On a terminal that is smaller still, a report could say too little.
const FEWEST_COLS: usize = 40;
const FEWEST_ROWS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct ReportArea {
    pub cols: usize,
    rows: usize,
    /// A terminal would break a line within a word. For a pipe, a sentence stays whole.
    breaks_lines: bool,
    pub language: Language,
}

impl ReportArea {
    /// Whoever reads a file or a pipe has at least this.
    const USUAL: Self = Self {
        cols: 80,
        rows: 24,
        breaks_lines: false,
        language: Language::English,
    };

    pub fn of_output(language: Language) -> Self {
        match io::stdout().is_terminal().then(crossterm::terminal::size) {
            Some(Ok((cols @ 1.., rows))) => Self {
                cols: FEWEST_COLS.max(cols.into()),
                rows: FEWEST_ROWS.max(rows.into()),
                breaks_lines: true,
                language,
            },
            _ => Self {
                language,
                ..Self::USUAL
            },
        }
    }

    /// What is indented is quoted, and the last line is a command to copy, so those stay whole.
    pub fn lay_out(self, report: &[Message]) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, message) in report.iter().enumerate() {
            for line in message.text(self.language).lines() {
                let stays_whole = line.starts_with(' ') || index + 1 == report.len();
                if self.breaks_lines && !stays_whole {
                    lines.extend(wrapped(line, self.cols));
                } else {
                    lines.push(line.to_owned());
                }
            }
        }
        lines
    }

    /// The prompt takes a row after it.
    pub fn fits(self, report: &[Message]) -> bool {
        let rows_of = |line: &String| rows_taken(line, self.cols);
        self.lay_out(report).iter().map(rows_of).sum::<usize>() < self.rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_sentences_broken_between_words_and_commands_whole() {
        let terminal = ReportArea {
            cols: 8,
            rows: 24,
            breaks_lines: true,
            ..ReportArea::USUAL
        };
        let report = ["A B CCCCCC", "  D E FFFF", "G H IIIIII"].map(Message::verbatim);
        assert_eq!(
            terminal.lay_out(&report),
            ["A B", "CCCCCC", "  D E FFFF", "G H IIIIII"]
        );
        assert_eq!(ReportArea::USUAL.lay_out(&report).len(), 3);
        let with_a_cell = ["At (0, 1)", "X"].map(Message::verbatim);
        assert_eq!(terminal.lay_out(&with_a_cell), ["At", "(0, 1)", "X"]);
    }

    #[test]
    fn each_line_of_a_message_takes_a_row() {
        let of_lines = |count| [Message::verbatim("x\n".repeat(count))];
        assert!(ReportArea::USUAL.fits(&of_lines(23)) && !ReportArea::USUAL.fits(&of_lines(24)));
    }
}
