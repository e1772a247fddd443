//! Why a lesson cannot be played, or added to.

use std::io;

use crate::app::{LookError, OpenError};
use crate::files::cause;
use crate::flags::misuse;
use crate::follow::FollowError;
use crate::format::Place;
use crate::map::MapError;
use crate::messages::files::{about_path, at_place_in_file};
use crate::messages::{Message, lesson as words};
use crate::puzzle::PUZZLES;
use crate::text::escaped;

/// Its message begins with the name of the lesson, and so needs no other prefix.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct LessonError {
    name: String,
    place: Option<Place>,
    problem: Box<Problem>,
}

#[derive(Debug)]
pub enum Problem {
    Unreadable(io::Error),
    NotUnicode,
    NoScene,

    Unquoted,
    OtherCommand(String),
    Flags(clap::Error),
    NoMap,
    StandardInput,
    Program,
    Map(MapError),
    Open(OpenError),
    Look(LookError),
    Log(FollowError),

    /// To add to it would change its encoding.
    NotUtf8,
    /// A new scene at its end would not be read as one.
    Unclosed,
    Unwritable(io::Error),
}

impl Problem {
    /// `name` is safe to print.
    pub fn of(self, name: &str) -> LessonError {
        LessonError {
            name: name.to_owned(),
            place: None,
            problem: Box::new(self),
        }
    }

    pub fn at(self, name: &str, place: Place) -> LessonError {
        LessonError {
            place: Some(place),
            ..self.of(name)
        }
    }

    fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) if error.kind() == io::ErrorKind::NotFound => {
                words::not_found(&PUZZLES.map(|spec| spec.name))
            }
            Self::Unreadable(error) => words::cannot_read(&cause(error)),
            Self::NotUnicode => words::NOT_UNICODE,
            Self::NoScene => words::NO_SCENE,
            Self::Unquoted => words::UNQUOTED,
            Self::OtherCommand(command) => words::other_command(&escaped(command)),
            Self::Flags(error) => misuse(error),
            Self::NoMap => words::NO_MAP,
            Self::StandardInput => words::STANDARD_INPUT,
            Self::Program => words::NO_PROGRAMS,
            Self::Map(error) => error.message(),
            Self::Open(error) => error.message(),
            Self::Look(error) => error.message(),
            Self::Log(error) => error.message(),
            Self::NotUtf8 => words::NOT_UTF8,
            Self::Unclosed => words::UNCLOSED,
            Self::Unwritable(error) => words::cannot_write(&cause(error)),
        }
    }
}

impl LessonError {
    pub fn message(&self) -> Message {
        let problem = self.problem.message();
        let Some(place) = &self.place else {
            return about_path(&self.name, &problem);
        };
        // The fault of a map or a log has a place of its own.
        let located = if matches!(*self.problem, Problem::Map(_) | Problem::Log(_)) {
            Message::lines(&[place.before(&words::BAD_FILE), problem])
        } else {
            place.before(&problem)
        };
        at_place_in_file(&Message::verbatim(&self.name), &located)
    }
}
