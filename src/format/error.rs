//! A problem in a text, with its place.

use std::fmt;

use super::place::Place;
use super::problem::Problem;
use crate::messages::Message;
use crate::text::escaped;

/// Why a text is not a map. It prints as `LINE:COLUMN: message`, then the line with a caret, with
/// control characters escaped.
#[derive(Clone, Debug)]
pub struct ReadError {
    place: Place,
    /// Boxed, to keep the reader's many `Result`s small.
    problem: Box<Problem>,
    /// The problem in words, kept so that [`ReadError::message`] can lend it.
    message: Box<Message>,
}

impl Problem {
    pub fn at(self, place: Place) -> ReadError {
        ReadError {
            place,
            message: printable(self.message()),
            problem: Box::new(self),
        }
    }
}

/// A message may quote the text, which may hold anything.
fn printable(message: Message) -> Box<Message> {
    Box::new(message.map(escaped))
}

impl ReadError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// What is wrong, and what was expected. The wording may change.
    pub fn message(&self) -> &str {
        self.message.english()
    }

    /// That message in every language.
    pub(crate) fn cause(&self) -> &Message {
        &self.message
    }

    /// As it prints, in every language.
    pub(crate) fn located(&self) -> Message {
        self.place.before(&self.message)
    }

    /// Another problem at the same place.
    pub(super) fn with_problem(self, problem: Problem) -> Self {
        problem.at(self.place)
    }

    pub(super) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The same error for the command line and the viewer: it names the flags that would help.
    pub(crate) fn with_flags(&self) -> Self {
        Self {
            message: printable(self.problem.message_with_flags()),
            ..self.clone()
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.located().english())
    }
}

/// Two errors are equal if they print alike.
impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place && self.message() == other.message()
    }
}

impl Eq for ReadError {}

impl std::error::Error for ReadError {}
