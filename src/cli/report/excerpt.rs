//! A program's output, cut to a size that can be read and made harmless to the terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::follow::has_reports;
use crate::messages::{Message, check as words};
use crate::text::{escaped, pad};

pub const MOST_LINES: usize = 20;
const INDENT: &str = "  ";
/// Not dots, which are cells too.
const CUT: &str = "…";
const CUT_WIDTH: usize = 1;
/// Between the grids of a comparison.
const GAP: &str = "   ";
const SAME: char = '.';
const DIFFERENT: char = 'x';
/// Of a stack, the innermost frames tell most.
const MOST_FRAMES: usize = 3;
const FRAMES_OF_A_RUNTIME: [&str; 3] = ["java.base/", "node:", "Gridscope"];

/// How much of the screen one excerpt may take.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub lines: usize,
    pub cols: usize,
}

pub fn indented(line: &str) -> String {
    format!("{INDENT}{line}")
}

impl Room {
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

    /// Two grids side by side, with a mark for each wrong cell. Large ones are shown from the first
    /// cell that differs.
    pub fn compare_grids(self, expected: &str, got: &str) -> Vec<Message> {
        let height = expected.lines().count().max(got.lines().count());
        let width = expected.lines().next().map_or(0, str::len);
        let cols = (self.cols - 2 * GAP.len()) / 3;
        let pairs = || rows(expected).zip(rows(got)).take(height);
        let differences =
            pairs().map(|(expected, got)| marks(expected, got).position(|it| it == DIFFERENT));
        let first = differences
            .enumerate()
            .find_map(|(row, col)| Some((row, col?)));
        let (row, col) = first.unwrap_or_default();
        let top = row.min(height.saturating_sub(self.lines));
        let left = if col < cols - CUT_WIDTH {
            0
        } else {
            col.min(width.saturating_sub(cols))
        };

        let headings = [words::EXPECTED, words::GOT, words::differs(DIFFERENT)];
        let mut table = vec![headings];
        let window = |glyphs: &mut dyn Iterator<Item = char>| {
            clipped(&glyphs.skip(left).take(cols + 1).collect::<String>(), cols)
        };
        for (expected, got) in pairs().skip(top).take(self.lines) {
            table.push(
                [
                    window(&mut expected.chars()),
                    window(&mut got.chars()),
                    window(&mut marks(expected, got)),
                ]
                .map(Message::verbatim),
            );
        }
        let mut lines = align(&table);
        if height > self.lines || width > cols {
            lines.push(words::shown_from(top, left));
        }
        lines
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

/// The rows of a grid, and then empty ones for ever.
fn rows(grid: &str) -> impl Iterator<Item = &str> {
    grid.lines()
        .map(str::trim_ascii_end)
        .chain(std::iter::repeat(""))
}

fn marks<'a>(expected: &'a str, got: &'a str) -> impl Iterator<Item = char> + 'a {
    let mut expected = expected.chars();
    let mut got = got.chars();
    std::iter::from_fn(move || match (expected.next(), got.next()) {
        (None, None) => None,
        (right, found) if right == found => Some(SAME),
        _ => Some(DIFFERENT),
    })
}

fn align(table: &[[Message; 3]]) -> Vec<Message> {
    let line = |row: &[Message; 3], language| {
        let padded = |column: usize| {
            let width = |row: &[Message; 3]| row[column].text(language).width();
            let widest = table.iter().map(width).max().unwrap_or(0);
            pad(row[column].text(language).to_owned(), widest)
        };
        [&padded(0), &padded(1), row[2].text(language)].join(GAP)
    };
    let in_each = |row| Message::in_each(|language| line(row, language));
    table.iter().map(in_each).collect()
}

/// At most so many columns wide.
fn clipped(line: &str, cols: usize) -> String {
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

    fn compared(expected: &str, got: &str) -> Vec<String> {
        let lines = Room { lines: 4, cols: 80 }.compare_grids(expected, got);
        lines
            .into_iter()
            .map(|line| line.english().to_owned())
            .collect()
    }

    #[test]
    fn grids_line_up_by_screen_columns_and_a_missing_row_differs() {
        let expected = [
            "Expected   Got    Differs (x)",
            ".O         답답   xx",
            "O.         O.O    ..x",
            "..                xx",
        ];
        assert_eq!(compared(".O\nO.\n..", "답답\nO.O"), expected);
    }

    #[test]
    fn a_large_grid_is_shown_where_it_is_wrong() {
        let row = ".".repeat(200) + "\n";
        let wrong = ".".repeat(100) + "O" + &".".repeat(99) + "\n";
        let lines = compared(&row.repeat(30), &(row.repeat(9) + &wrong + &row.repeat(20)));
        assert!(lines[1].contains("   O...") && lines[1].contains("   x..."));
        assert!(lines.iter().all(|line| line.width() <= 80));
        assert_eq!(lines[5..], ["(a part, from row 9 and column 100)"]);
    }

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
