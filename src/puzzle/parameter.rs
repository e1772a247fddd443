//! What a map says besides its tiles: numbers such as a budget, and what the answer is to be.

use std::collections::BTreeMap;

use crate::grid::{Direction, Size};
use crate::messages::{Message, puzzle as words};
use crate::scene::MAX_NUMBER;

/// A number that a puzzle needs. Each gets a flag, a place in the editor and a question in the
/// viewer, all from this record.
#[derive(Debug)]
pub struct Parameter {
    /// Also the name of its flag.
    pub name: &'static str,
    /// As it stands in a sentence, such as `the budget of left moves`.
    pub meaning: Message,
    /// Its line in `--help`.
    pub help: Message,
    /// The value with which the editor starts a map of that size.
    pub initial: fn(Size) -> u64,
    /// The moves that it limits, if any. A mirror image of the map must swap it with its opposite.
    pub limits: Option<Direction>,
}

impl PartialEq for Parameter {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Parameter {}

/// Values for some parameters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers(BTreeMap<&'static str, u64>);

impl Numbers {
    pub fn get(&self, parameter: &Parameter) -> Option<u64> {
        self.0.get(parameter.name).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, parameter: &Parameter, value: u64) {
        self.0.insert(parameter.name, value);
    }

    /// Takes every value that `other` has.
    pub fn update(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// Each parameter's name, and its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.0.iter().map(|(&name, &value)| (name, value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct ParseNumberError;

impl ParseNumberError {
    pub fn message(self) -> Message {
        words::EXPECTED_NUMBER
    }
}

/// Reads the value of a parameter, or a step.
pub fn parse_number(text: &str) -> Result<u64, ParseNumberError> {
    let number = text.parse().ok().filter(|&number| number <= MAX_NUMBER);
    number.ok_or(ParseNumberError)
}

/// A question that a format asks of a puzzle, other than the one that the puzzle's own judge asks.
#[derive(Debug)]
pub struct Objective {
    pub name: &'static str,
    /// Such as `to hold every key`.
    pub goal: Message,
    /// Whether its maps have an exit.
    pub has_exit: bool,
}

impl PartialEq for Objective {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Objective {}
