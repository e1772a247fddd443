//! What the rewriter asks of a language: the text to insert at each kind of place.

use std::ops::Range;

use super::code::Code;

/// What a method of a container does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Push,
    Pop,
    Look,
    Clear,
}

/// Text to go before some tokens, and after them.
pub struct Wrap {
    pub tokens: Range<usize>,
    pub before: String,
    pub after: &'static str,
}

impl Wrap {
    pub fn new(tokens: Range<usize>, before: String, after: &'static str) -> Self {
        Self {
            tokens,
            before,
            after,
        }
    }
}

/// The line and the queue that a report is to name.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub line: usize,
    pub queue: usize,
}

/// A call of a method on something that may be a queue.
pub struct Call {
    pub operation: Operation,
    pub site: Site,
    pub receiver: Range<usize>,
    pub arguments: Range<usize>,
}

pub trait Dialect {
    /// `is_filled` tells whether the program is seen to push onto the same name.
    fn operation(&self, method: &[u8], arguments: usize, is_filled: bool) -> Option<Operation>;
    fn call(&self, call: Call) -> Wrap;
    /// The next free element of an array is given a value, or the last of its fields is.
    fn store(&self, site: Site, element: Range<usize>, value: Range<usize>) -> Option<Wrap>;
    /// An expression that reads an entry.
    fn look(&self, site: Site, entry: Range<usize>) -> Wrap;
    /// Goes before the body of a loop over a list, whose variables hold an entry.
    fn take(&self, site: Site, variables: &str) -> String;

    fn test(&self, line: usize, condition: Range<usize>) -> Wrap;
    /// The condition of a loop, which also begins a turn.
    fn turn_and_test(&self, line: usize, condition: Range<usize>) -> Wrap;
    /// Goes before the body of a loop that has no condition.
    fn turn(&self, line: usize) -> String;
    /// `None` if the language needs the loop's `end`, and that is not known.
    fn whole_loop(&self, code: &Code<'_>, keyword: usize, end: Option<usize>) -> Option<Wrap>;
    /// `letter` is that of the report.
    fn jump(&self, letter: char, line: usize, statement: Range<usize>) -> Wrap;

    /// Whatever else the probe needs in order to read an entry.
    fn extras(&self, _code: &Code<'_>) -> Vec<Wrap> {
        Vec::new()
    }
}
