//! How a run of a program has ended.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It ended by itself, and this is its output.
    Printed(String),
    Crashed {
        status: ExitStatus,
        /// The end of its standard error.
        errors: String,
    },
    /// It was stopped after that long.
    TooSlow(Duration),
    /// It was stopped at that many MiB.
    OutOfMemory(u64),
    EndlessOutput,
    /// A log does not tell.
    Unknown,
}

impl Outcome {
    /// What it printed, if that is one number and nothing else.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Printed(output) => output.trim_ascii_end().parse().ok(),
            _ => None,
        }
    }
}
