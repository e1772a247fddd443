//! As much of a compiler's errors as fits a screen.

use crate::text::{excerpt, rows_taken};

const COLS: usize = 80;
const MOST_ROWS: usize = 20;
/// C++ spells each type out in full.
const LONGEST_LINE: usize = 3 * COLS - 3;
/// A message with one of these tells the way through the library's own files.
const ASIDES: [&str; 5] = [
    ": note: ",
    "In file included from",
    ": In instantiation of",
    ": In substitution of",
    ":   required ",
];

/// A message is a line, with the indented lines under it.
pub fn digest(output: &str, source: &str) -> String {
    let mut shown = Vec::new();
    let mut rows = 0;
    let mut is_aside = false;
    for line in output.lines() {
        if !line.starts_with(' ') {
            is_aside = !line.starts_with(source) && ASIDES.iter().any(|it| line.contains(it));
        }
        if is_aside {
            continue;
        }
        let line = excerpt(&line.replace('\t', "    "), LONGEST_LINE);
        rows += rows_taken(&line, COLS);
        if rows > MOST_ROWS {
            break;
        }
        shown.push(line);
    }
    shown.join("\n")
}
