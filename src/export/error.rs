//! Why nothing was exported.

use std::io;
use std::path::PathBuf;

use crate::files::{Reason, cause, display_path};
use crate::messages::{Message, export as words};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum ExportError {
    UnknownEnding(PathBuf),
    IsTheMap(PathBuf),
    EmptyScreen,
    /// A range of steps was given for a single picture.
    StepsOfAStill,
    /// The range of steps begins after the run has ended.
    StepsAfterTheEnd {
        first: u64,
        last: u64,
    },
    Write(PathBuf, io::Error),
}

impl ExportError {
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownEnding(path) => words::unknown_ending(&display_path(path)),
            Self::IsTheMap(path) => words::is_the_map(&display_path(path)),
            Self::EmptyScreen => words::EMPTY_SCREEN,
            Self::StepsOfAStill => words::STEPS_OF_A_STILL,
            Self::StepsAfterTheEnd { first, last } => words::steps_after_the_end(*first, *last),
            Self::Write(path, error) => words::cannot_write(&display_path(path), &cause(error)),
        }
    }
}

/// Why an animation was given up halfway. It travels inside an [`io::Error`], like the faults of
/// the file that is being written.
#[derive(Debug)]
pub enum Abandoned {
    TooLargeForGif,
    Interrupted,
}

impl From<Abandoned> for io::Error {
    fn from(reason: Abandoned) -> Self {
        let (kind, message) = match reason {
            Abandoned::TooLargeForGif => (io::ErrorKind::Other, words::TOO_LARGE_FOR_A_GIF),
            Abandoned::Interrupted => (io::ErrorKind::Interrupted, words::INTERRUPTED),
        };
        Self::new(kind, Reason(message))
    }
}
