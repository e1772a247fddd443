//! The value of a number in the text, or an error if it is out of its range.

use std::ops::RangeInclusive;

use super::error::ReadError;
use super::piece::{Piece, value_of};
use super::problem::{Problem, Quantity, Side};
use crate::grid::MAX_SIDE;

/// How many bytes of a word an error quotes.
const LONGEST_QUOTE: usize = 32;

pub fn value_in(
    number: &Piece<'_>,
    quantity: Quantity,
    range: RangeInclusive<u64>,
) -> Result<u64, ReadError> {
    match value_of(number.text) {
        Some(value) if range.contains(&value) => Ok(value),
        _ => Err(Problem::OutOfRange(quantity, quote(number), range).at(number.place())),
    }
}

/// The number of rows, or of columns.
pub fn side(number: &Piece<'_>, side: Side) -> Result<usize, ReadError> {
    let word = number.text;
    if let Ok(length @ 1..=MAX_SIDE) = word.parse() {
        return Ok(length);
    }
    // It is judged by its digits, because it may be too large for any type.
    let is_positive =
        word.bytes().all(|byte| byte.is_ascii_digit()) && word.bytes().any(|byte| byte != b'0');
    let problem = if is_positive {
        Problem::SideTooLong(side, quote(number))
    } else {
        Problem::NotASide(side, quote(number))
    };
    Err(problem.at(number.place()))
}

fn quote(number: &Piece<'_>) -> String {
    let word = number.text;
    if word.len() <= LONGEST_QUOTE {
        return word.to_owned();
    }
    let end = word.floor_char_boundary(LONGEST_QUOTE - "...".len());
    format!("{}...", &word[..end])
}
