//! Fits text into a number of columns.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

const UNBREAKABLE: char = '\u{a0}';

/// Lines of at most `width` columns. A name with a hyphen in it, such as a flag, stays whole.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    // Two columns hold any character.
    let options = Options::new(width.max(2)).word_splitter(WordSplitter::NoHyphenation);
    keep_cells_whole(text)
        .lines()
        .flat_map(|line| textwrap::wrap(line, &options))
        .map(|line| line.replace(UNBREAKABLE, " "))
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

/// Pads by columns, where `format!` would count characters.
pub fn pad(text: String, width: usize) -> String {
    let blanks = width.saturating_sub(text.width());
    text + &" ".repeat(blanks)
}

/// On a terminal of that many columns, which breaks a long line by itself.
pub fn rows_taken(line: &str, cols: usize) -> usize {
    line.width().div_ceil(cols).max(1)
}

/// A large number in a few characters: `950`, `12k`, `3.4M`.
pub fn compact(n: f64) -> String {
    let units = [
        (1e18, "E"),
        (1e15, "P"),
        (1e12, "T"),
        (1e9, "G"),
        (1e6, "M"),
        (1e3, "k"),
    ];
    let (scale, unit) = units
        .into_iter()
        .find(|&(scale, _)| n >= scale)
        .unwrap_or((1.0, ""));
    let precision = if n / scale < 10.0 { 10.0 } else { 1.0 };
    format!("{}{unit}", (n / scale * precision).round() / precision)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_numbers_read_well() {
        assert_eq!(
            [0.5, 8.0, 12_000.0, 3_400_000.0].map(compact),
            ["0.5", "8", "12k", "3.4M"]
        );
    }
}
