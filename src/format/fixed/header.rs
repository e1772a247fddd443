//! Headers, and the rows that each of them announces.

use std::ops::{Range, RangeInclusive};

use crate::format::error::ReadError;
use crate::format::number::{side, value_in};
use crate::format::piece::Piece;
use crate::format::problem::{Quantity, Side};
use crate::format::prose;
use crate::format::spec::Format;
use crate::format::table::most_header_numbers;
use crate::grid::Size;

/// Some pieces of a text, taken as a header.
pub struct Header<'r, 'a> {
    /// Those of the whole text.
    pub pieces: &'r [Piece<'a>],
    /// Which of them it is made of.
    pub span: Range<usize>,
    /// Each number is a piece of its own. The first two are the sides.
    pub numbers: Vec<Piece<'a>>,
    /// The first format that has such a header.
    pub format: &'static Format,
    /// Whether no other format can be meant.
    pub is_format_certain: bool,
}

/// What stands below a header, up to where the map clearly ends.
pub struct Body<'r, 'a> {
    /// As the header gives it.
    pub size: Size,
    /// As many as the header says, or fewer.
    pub rows: &'r [Piece<'a>],
    /// The last row, or if there is none, the piece above where the first should be.
    pub last: &'r Piece<'a>,
    /// What is left below the rows.
    pub rest: &'r [Piece<'a>],
}

/// How well a header fits the lines below it. The weightiest fact comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plausibility {
    takes_no_row: bool,
    has_right_width: bool,
    has_right_height: bool,
}

impl<'r, 'a> Header<'r, 'a> {
    /// Every header of numbers that could begin at piece `first`. There may be several, since
    /// rows can be numbers too. `named` is the format that the user has asked for.
    pub fn of_numbers(
        pieces: &'r [Piece<'a>],
        first: usize,
        named: Option<&'static Format>,
    ) -> Vec<Self> {
        let mut headers = Vec::new();
        let mut numbers = Vec::new();
        for (index, piece) in (first..).zip(&pieces[first..]).take(most_header_numbers()) {
            let Some(words) = piece.numbers() else { break };
            numbers.extend(words.into_iter().map(|word| piece.part(word)));
            let format = match named {
                // A format that has no header of its own may still be given its size.
                Some(format) => (format.fields().count().max(2) == numbers.len()).then_some(format),
                None => Format::with_header_of(numbers.len()).next(),
            };
            if let Some(format) = format {
                headers.push(Self {
                    pieces,
                    span: first..index + 1,
                    numbers: numbers.clone(),
                    format,
                    is_format_certain: named.is_some(),
                });
            }
        }
        headers
    }

    /// The rows, and the columns.
    fn sides(&self) -> [&Piece<'a>; 2] {
        let rows = usize::from(self.format.has_columns_first());
        [&self.numbers[rows], &self.numbers[1 - rows]]
    }

    pub fn body(&self) -> Result<Body<'r, 'a>, ReadError> {
        let [rows, cols] = self.sides();
        let rows = side(rows, Side::Rows)?;
        let cols = side(cols, Side::Columns)?;
        let fences = self.pieces[self.span.end..]
            .iter()
            .take_while(|piece| prose::is_fence(piece));
        let first_row = self.span.end + fences.count();
        let below = &self.pieces[first_row..];
        // When the lines are just as many as the header says, one of the right width is a row,
        // whatever it spells.
        let is_surely_row = |piece: &Piece<'_>| below.len() == rows && piece.text.len() == cols;
        let end = below
            .iter()
            .position(|piece| !is_surely_row(piece) && prose::ends_map(piece))
            .unwrap_or(below.len());
        let (found_rows, rest) = below[..end].split_at(rows.min(end));
        Ok(Body {
            size: Size::new(rows, cols),
            rows: found_rows,
            last: &self.pieces[first_row + found_rows.len() - 1],
            rest,
        })
    }

    /// The value of one of its numbers.
    pub fn value(
        &self,
        index: usize,
        quantity: Quantity,
        range: RangeInclusive<u64>,
    ) -> Result<u64, ReadError> {
        value_in(&self.numbers[index], quantity, range)
    }

    /// It decides whose error to show when no header fits.
    pub fn plausibility(&self) -> Plausibility {
        let [rows, cols]: [usize; 2] = self.sides().map(|side| side.text.parse().unwrap_or(0));
        let below = &self.pieces[self.span.end..];
        let words = |piece: &Piece<'_>| piece.words().count();
        // A lone number under a line of several is more likely a row of digits.
        let takes_a_row = match &self.pieces[self.span.clone()] {
            [first, .., last] => words(first) > 1 && words(last) == 1,
            _ => false,
        };
        Plausibility {
            takes_no_row: !takes_a_row,
            has_right_width: below
                .first()
                .is_none_or(|row| row.text.len() == cols || words(row) == cols),
            has_right_height: below.len() == rows,
        }
    }
}
