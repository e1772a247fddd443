//! A line of column labels.

use super::certainty::Certainty;
use crate::format::piece::{Piece, strong_separator};

/// What R and Markdown put round a label.
const DECORATION: [char; 3] = ['[', ']', '*'];

pub struct ColumnLabels {
    count: usize,
    pub certainty: Certainty,
}

impl ColumnLabels {
    /// The line's labels, if they count up: `0 1 2`, `A,B,C`, `V1,V2` or `0123`.
    pub fn of(line: &Piece<'_>) -> Option<Self> {
        let labels = || {
            let words = line.words().map(|word| word.trim_matches(DECORATION));
            // A remark may follow them, such as `(columns)`.
            let words = words.take_while(|word| !word.starts_with('('));
            words.filter(|word| !word.is_empty())
        };
        // A word may stand in the corner, above the row numbers.
        let has_corner = labels().next().is_some_and(|word| word.len() > 2);
        Self::counting(labels())
            .or_else(|| Self::counting(labels().skip(1)).filter(|_| has_corner))
            .or_else(|| Self::joined(line.text))
    }

    fn counting<'a>(labels: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut labels = labels.peekable();
        let first = *labels.peek()?;
        let prefix = first.trim_end_matches(|c: char| c.is_ascii_digit());
        let start = first[prefix.len()..]
            .parse::<usize>()
            .ok()
            .filter(|&start| start <= 1);
        let is_named = !prefix.is_empty() && prefix.chars().all(|c| c.is_alphabetic() || c == '_');
        let label = |index: usize| match start {
            Some(start) if prefix.is_empty() || is_named => format!("{prefix}{}", start + index),
            _ if first == "a" => column_letters(index).to_lowercase(),
            _ => column_letters(index),
        };
        let mut count = 0;
        for word in labels {
            if word != label(count) {
                return None;
            }
            count += 1;
        }
        let certainty = match start {
            Some(_) if is_named => Certainty::Sure,
            Some(start) => Certainty::of_numbers(start + count - 1),
            None if first == "a" => Certainty::SmallLetters,
            None => Certainty::Capitals,
        };
        (count > 1).then_some(Self { count, certainty })
    }

    /// The last digit of each column's number.
    fn joined(text: &str) -> Option<Self> {
        let count = text.len();
        let counts_from = |start: &usize| {
            let digits = (*start..).map(|number| b'0' + (number % 10) as u8);
            count > 2 && text.bytes().eq(digits.take(count))
        };
        let start = [0, 1].into_iter().find(counts_from)?;
        let certainty = Certainty::of_numbers(start + count - 1);
        Some(Self { count, certainty })
    }

    /// Whether the row has a cell for each. `line` is theirs, in which only the corner may be empty.
    pub fn fit(&self, line: &Piece<'_>, row: &Piece<'_>) -> bool {
        let is_as_wide = cell_count(row) == self.count || row.text.chars().count() == self.count;
        is_as_wide && cell_count(line) <= self.count + 1
    }
}

fn cell_count(line: &Piece<'_>) -> usize {
    match strong_separator(line.raw) {
        Some('|') => line
            .raw
            .trim()
            .trim_start_matches('|')
            .split_terminator('|')
            .count(),
        Some(separator) => line.raw.split(separator).count(),
        None => line.words().count(),
    }
}

/// What a spreadsheet calls a column: `A` to `Z`, then `AA`.
fn column_letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match (index / 26).checked_sub(1) {
        Some(above) => format!("{}{last}", column_letters(above)),
        None => last.to_string(),
    }
}
