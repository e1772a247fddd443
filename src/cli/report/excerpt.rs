//! A program's output, cut to a size that can be read and made harmless to the terminal.

use unicode_width::UnicodeWidthStr;

use crate::messages::{Message, check as words};
use crate::text::escaped;

const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 120;
const SAME: char = '.';
const DIFFERENT: char = 'x';

pub fn indented(line: impl std::fmt::Display) -> Message {
    Message::verbatim(format_args!("  {line}"))
}

/// A heading, then the first lines of the text.
pub fn quote(heading: Message, text: &str) -> Vec<Message> {
    let mut lines = vec![heading];
    lines.extend(text.lines().take(MOST_LINES).map(clipped).map(indented));
    if text.lines().nth(MOST_LINES).is_some() {
        lines.push(indented("..."));
    }
    lines
}

pub fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(MOST_LINES)..].join("\n")
}

/// Two grids side by side, with a mark for each wrong cell. Long ones are shown from the first
/// row that differs.
pub fn compare_grids(expected: &str, got: &str) -> Vec<Message> {
    let height = expected.lines().count().max(got.lines().count());
    let pairs = || rows(expected).zip(rows(got)).take(height);
    let is_long = height > MOST_LINES;
    let first_difference = pairs().position(|(expected, got)| expected != got);
    let first = first_difference.filter(|_| is_long).unwrap_or(0);

    let mut table =
        vec![[words::EXPECTED, words::GOT, words::differs(DIFFERENT)].map(String::from)];
    for (expected, got) in pairs().skip(first).take(MOST_LINES) {
        table.push([expected, got, &marks(expected, got)].map(clipped));
    }
    let mut lines = align(&table);
    if is_long {
        lines.push(words::shown_from_row(first, height));
    }
    lines
}

/// The rows of a grid, and then empty ones for ever.
fn rows(grid: &str) -> impl Iterator<Item = &str> {
    grid.lines()
        .map(str::trim_ascii_end)
        .chain(std::iter::repeat(""))
}

fn marks(expected: &str, got: &str) -> String {
    let mut expected = expected.chars();
    let mut got = got.chars();
    let mut marks = String::new();
    // One mark too many makes `clipped` show that there are more.
    while marks.len() <= MOST_COLUMNS {
        match (expected.next(), got.next()) {
            (None, None) => break,
            (right, found) if right == found => marks.push(SAME),
            _ => marks.push(DIFFERENT),
        }
    }
    marks
}

fn align(table: &[[String; 3]]) -> Vec<Message> {
    let widest = |column: usize| {
        table
            .iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths = [widest(0), widest(1)];
    let padded = |row: &[String; 3], column: usize| {
        let padding = " ".repeat(widths[column] - row[column].width());
        format!("{}{padding}", row[column])
    };
    let line = |row| {
        Message::verbatim(format!(
            "{}   {}   {}",
            padded(row, 0),
            padded(row, 1),
            row[2]
        ))
    };
    table.iter().map(line).collect()
}

fn clipped(line: &str) -> String {
    let start: String = line.chars().take(MOST_COLUMNS).collect();
    let mut shown = escaped(&start.replace('\t', "    "));
    if start.len() < line.len() {
        shown += "...";
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compared(expected: &str, got: &str) -> Vec<String> {
        let lines = compare_grids(expected, got);
        lines.into_iter().map(String::from).collect()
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
    fn a_long_grid_is_shown_from_its_first_wrong_row() {
        let lines = compared(&".\n".repeat(30), &(".\n".repeat(29) + "O"));
        assert_eq!(lines[1..], [".          O     x", "(from row 29 of 30)"]);
    }
}
