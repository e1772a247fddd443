//! Why a program cannot be followed.

use std::io;
use std::path::PathBuf;

use crate::audit::{Outcome, TranscribeError};
use crate::files::{cause, display_path};
use crate::format::Place;
use crate::grid::{Pos, SignedPos, Size};
use crate::messages::{
    Message,
    files::{about_path, at_place_in_file},
    follow as words,
};
use crate::program::{ProgramError, SourceLanguage};
use crate::program_run::conclusion_of;
use crate::puzzle::Objection;
use crate::text::excerpt;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum FollowError {
    Program(ProgramError),
    Unreadable(PathBuf, io::Error),
    /// The judge's format cannot say what the map asks.
    OtherQuestion(Objection),
    Unfollowable(PathBuf, Obstacle),
    /// With the name of the log, or of the program that has printed it.
    BadLog(Box<Message>, Place, LogProblem),
    NoLogOfSteps(PathBuf),
    Cancelled,
}

/// What keeps a probe from giving a true picture.
#[derive(Clone, Debug)]
pub enum Obstacle {
    NoProbe,
    ProbeDoesNotBuild,
    /// It never pops anything; with how it ends on the first small map.
    NoQueue(Outcome),
    /// With the first entry that it pops on a small map, and that map's start.
    NoCell {
        first: String,
        start: Pos,
    },
    NotOneSearch(TranscribeError),
    UnseenWork,
    BehavesOtherwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogProblem {
    NotText,
    NoReports,
    NoPops,
    NoNumber,
    NotTheStart(SignedPos, Pos),
    FarOutside(SignedPos, Size),
    NeverPushed(SignedPos),
    Recursion,
}

impl From<ProgramError> for FollowError {
    fn from(error: ProgramError) -> Self {
        Self::Program(error)
    }
}

impl FollowError {
    /// Whether the program crashes before its search begins.
    pub fn is_early_crash(&self) -> bool {
        matches!(
            self,
            Self::Unfollowable(_, Obstacle::NoQueue(Outcome::Crashed { .. }))
        )
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Program(error) => error.message(),
            Self::Unreadable(path, error) => about_path(&display_path(path), &cause(error)),
            Self::OtherQuestion(objection) => words::other_question(&objection.message()),
            Self::Unfollowable(path, obstacle) => {
                let name = display_path(path);
                match obstacle {
                    Obstacle::NoQueue(outcome) if let Some(ending) = conclusion_of(outcome) => {
                        words::fails_before_searching(&name, &ending)
                    }
                    _ => words::cannot_follow(
                        &name,
                        &obstacle.message(),
                        &lines_to_add(SourceLanguage::of(path)),
                    ),
                }
            }
            Self::BadLog(name, place, problem) => {
                at_place_in_file(name, &place.before(&problem.message()))
            }
            Self::NoLogOfSteps(path) => about_path(&display_path(path), &words::NO_LOG_OF_STEPS),
            Self::Cancelled => words::CANCELLED,
        }
    }
}

impl Obstacle {
    fn message(&self) -> Message {
        match *self {
            Self::NoProbe => words::NO_PROBE,
            Self::ProbeDoesNotBuild => words::PROBE_DOES_NOT_BUILD,
            Self::NoQueue(_) => words::NO_QUEUE,
            Self::NoCell { ref first, start } => words::no_cell(&excerpt(first, 60), start),
            Self::NotOneSearch(TranscribeError::NeverPushed(cell, line)) => {
                words::pops_unseen_entry(line.map_or(0, Into::into), cell)
            }
            Self::NotOneSearch(TranscribeError::NewSearch(line)) => {
                words::begins_another_search(line.map_or(0, Into::into))
            }
            Self::UnseenWork => words::UNSEEN_WORK,
            Self::BehavesOtherwise => words::BEHAVES_OTHERWISE,
        }
    }
}

impl LogProblem {
    fn message(self) -> Message {
        match self {
            Self::NotText => words::LOG_IS_NOT_TEXT,
            Self::NoReports => words::LOG_IS_EMPTY,
            Self::NoPops => words::LOG_HAS_NO_POPS,
            Self::NoNumber => words::EXPECTED_ROW_AND_COLUMN,
            Self::NotTheStart(cell, start) => words::not_the_start(cell, start),
            Self::FarOutside(cell, size) => words::far_outside(cell, size),
            Self::NeverPushed(cell) => words::never_pushed(cell),
            Self::Recursion => words::LOG_OF_RECURSION,
        }
    }
}

fn lines_to_add(language: Option<SourceLanguage>) -> Message {
    match language {
        Some(SourceLanguage::Cpp | SourceLanguage::C) => words::LINES_IN_C,
        Some(SourceLanguage::Java) => words::LINES_IN_JAVA,
        Some(SourceLanguage::Python) => words::LINES_IN_PYTHON,
        Some(SourceLanguage::Rust) => words::LINES_IN_RUST,
        Some(SourceLanguage::Go) => words::LINES_IN_GO,
        Some(SourceLanguage::Kotlin) => words::LINES_IN_KOTLIN,
        Some(SourceLanguage::JavaScript) => words::LINES_IN_JAVASCRIPT,
        None => words::LINES_IN_ANY_LANGUAGE,
    }
}
