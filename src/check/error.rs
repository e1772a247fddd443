//! Why a check could not be made. A program that fails its tests is not one of these.

use crate::messages::{Message, check as words};
use crate::program::ProgramError;
use crate::puzzle::Objection;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum CheckError {
    Program(ProgramError),
    Interrupted,
    /// We made a map that the judge would never send.
    UnfairTest(Objection),
}

impl From<ProgramError> for CheckError {
    fn from(error: ProgramError) -> Self {
        Self::Program(error)
    }
}

impl CheckError {
    pub fn message(&self) -> Message {
        match self {
            Self::Program(error) => error.message(),
            Self::Interrupted => words::INTERRUPTED,
            Self::UnfairTest(objection) => words::unfair_test(&objection.message()),
        }
    }
}
