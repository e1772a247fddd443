//! A program's output, cut to a size that can be read and made harmless to the terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::follow::has_reports;
use crate::messages::{Message, check as words};
use crate::text::escaped;

pub const MOST_LINES: usize = 20;
const INDENT: &str = "  ";
/// Not dots, which are cells too.
const CUT: &str = "…";
pub const CUT_WIDTH: usize = 1;
/// Of a stack, the innermost frames tell most.
const MOST_FRAMES: usize = 3;
const FRAMES_OF_A_RUNTIME: [&str; 3] = ["java.base/", "node:", "Gridscope"];

/// How much of the screen one excerpt may take.
#[derive(Clone, Copy, Debug)]
pub struct ExcerptSize {
    pub lines: usize,
    pub cols: usize,
}

pub fn indented(line: &str) -> String {
    format!("{INDENT}{line}")
}

impl ExcerptSize {
    /// A heading, then the first lines of the text.
    pub fn quote(self, heading: Message, text: &str) -> Vec<Message> {
        let shown = text.lines().take(self.lines);
        let mut lines = vec![heading];
        lines.extend(shown.map(|line| self.line(line)));
        if text.lines().nth(self.lines).is_some() {
            lines.push(Message::verbatim(indented(CUT)));
        }
        lines
    }

    pub fn line(self, text: &str) -> Message {
        Message::verbatim(indented(&clipped(text, self.cols - INDENT.len())))
    }

    /// The end of a program's standard error, if it has written any that is not the log.
    pub fn errors(self, errors: &str) -> Vec<Message> {
        let telling = telling_lines(errors);
        let first = telling.len().saturating_sub(self.lines);
        let heading = match first {
            _ if telling.is_empty() => return Vec::new(),
            0 => words::ITS_ERRORS,
            _ => words::END_OF_ITS_ERRORS,
        };
        // An exception's message is worth a second row.
        let cols = 2 * self.cols;
        Self { cols, ..self }.quote(heading, &telling[first..].join("\n"))
    }
}

pub fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(MOST_LINES)..].join("\n")
}

/// Java and node put the error before its stack, so a long stack would push it out of sight.
fn telling_lines(errors: &str) -> Vec<&str> {
    let mut frames = 0;
    let mut lines = Vec::new();
    for line in errors.lines() {
        let is_frame = line.starts_with(char::is_whitespace) && line.trim().starts_with("at ");
        if is_frame && FRAMES_OF_A_RUNTIME.iter().any(|it| line.contains(it)) {
            continue;
        }
        frames = if is_frame { frames + 1 } else { 0 };
        if frames <= MOST_FRAMES && !line.trim().is_empty() && !has_reports(line) {
            lines.push(line);
        }
    }
    lines
}

/// At most so many columns wide.
pub fn clipped(line: &str, cols: usize) -> String {
    let start: String = line.chars().take(cols + 1).collect();
    let shown = escaped(&start.replace('\t', "    "));
    if shown.width() <= cols && start.len() == line.len() {
        return shown;
    }
    let mut width = CUT_WIDTH;
    let fits = |c: &char| {
        width += c.width().unwrap_or(0);
        width <= cols
    };
    shown.chars().take_while(fits).collect::<String>() + CUT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_is_not_lost_above_its_stack() {
        let errors = format!(
            "@pop 0 0\nOops\n\tat java.base/x\n{}",
            "\tat f\n".repeat(99)
        );
        assert_eq!(
            telling_lines(&errors),
            ["Oops", "\tat f", "\tat f", "\tat f"]
        );
    }
}
