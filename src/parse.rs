//! Sizes, cells and orders as users type them.

use std::str::FromStr;

use crate::grid::{MAX_SIDE, Order, Pos, Size};
use crate::messages::{Message, grid as words};

/// What a text should have been, and was not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum ParseError {
    Size,
    Pos,
    Order,
}

impl ParseError {
    pub fn message(self) -> Message {
        match self {
            Self::Size => words::expected_size(MAX_SIDE),
            Self::Pos => words::EXPECTED_POS,
            Self::Order => words::EXPECTED_ORDER,
        }
    }
}

impl Size {
    pub(crate) fn parse(text: &str) -> Result<Self, ParseError> {
        let side = |text: &str| {
            let side = text
                .trim()
                .parse()
                .ok()
                .filter(|side| (1..=MAX_SIDE).contains(side));
            side.ok_or(ParseError::Size)
        };
        let (rows, cols) = text
            .trim()
            .split_once(['x', 'X', '×', ' ', ','])
            .ok_or(ParseError::Size)?;
        Ok(Self::new(side(rows)?, side(cols)?))
    }
}

impl Pos {
    pub(crate) fn parse(text: &str) -> Result<Self, ParseError> {
        let number = |text: &str| text.trim().parse().map_err(|_| ParseError::Pos);
        let (row, col) = text.trim().split_once([',', ' ']).ok_or(ParseError::Pos)?;
        Ok(Self::new(number(row)?, number(col)?))
    }
}

// The error type of these two is part of the released API, so it stays `String`.

/// Reads `ROWSxCOLS`, each from 1 to 4096.
impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text).map_err(|error| error.to_string())
    }
}

/// Reads `ROW,COL`.
impl FromStr for Pos {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text).map_err(|error| error.to_string())
    }
}

impl FromStr for Order {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::UDLR
            .and_the_rest()
            .find(|order| order.to_string().eq_ignore_ascii_case(text))
            .ok_or(ParseError::Order)
    }
}
