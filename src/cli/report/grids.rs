//! The right grid beside the one that a program has printed.

use unicode_width::UnicodeWidthStr;

use super::excerpt::{CUT_WIDTH, ExcerptSize, clipped};
use crate::messages::{Message, check as words};
use crate::text::pad;

/// Between the grids of a comparison.
const GAP: &str = "   ";
const SAME: char = '.';
const DIFFERENT: char = 'x';

/// Two grids side by side, with a mark for each wrong cell. Large ones are shown from the first
/// cell that differs.
pub fn compare_grids(expected: &str, got: &str, excerpt: ExcerptSize) -> Vec<Message> {
    let height = expected.lines().count().max(got.lines().count());
    let width = expected.lines().next().map_or(0, str::len);
    let cols = (excerpt.cols - 2 * GAP.len()) / 3;
    let pairs = || rows(expected).zip(rows(got)).take(height);
    let differences =
        pairs().map(|(expected, got)| marks(expected, got).position(|it| it == DIFFERENT));
    let first = differences
        .enumerate()
        .find_map(|(row, col)| Some((row, col?)));
    let (row, col) = first.unwrap_or_default();
    let top = row.min(height.saturating_sub(excerpt.lines));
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
    for (expected, got) in pairs().skip(top).take(excerpt.lines) {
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
    if height > excerpt.lines || width > cols {
        lines.push(words::shown_from(top, left));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn compared(expected: &str, got: &str) -> Vec<String> {
        let lines = compare_grids(expected, got, ExcerptSize { lines: 4, cols: 80 });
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
}
