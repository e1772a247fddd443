//! Why a map cannot be used.

use std::io;
use std::sync::Arc;

use super::origin::Origin;
use crate::files;
use crate::format::ReadError;
use crate::messages::{Message, files as words};
use crate::puzzle::{Judge, Objection, OverrideError};

/// Its message begins with the name of the map, and so needs no other prefix.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct MapError {
    origin: Origin,
    problem: Arc<MapProblem>,
}

#[derive(Debug)]
pub enum MapProblem {
    Io(io::Error),
    /// It is a pipe or a device, where the caller cannot afford to wait.
    NotRegularFile,
    Text(ReadError),
    Flag(OverrideError),
    NeverSent(&'static Judge, Objection),
}

impl MapError {
    pub fn new(origin: &Origin, problem: MapProblem) -> Self {
        Self {
            origin: origin.clone(),
            problem: Arc::new(problem),
        }
    }

    /// Its message for a place where the map has been named already.
    pub fn cause(&self) -> Message {
        match &*self.problem {
            MapProblem::Flag(error) => error.message(),
            _ => self.message(),
        }
    }

    pub fn message(&self) -> Message {
        let name = self.origin.label();
        let problem = match &*self.problem {
            MapProblem::Io(error) if matches!(self.origin, Origin::Stdin) => {
                return words::cannot_read_stdin(&files::cause(error));
            }
            MapProblem::Text(error) => {
                return words::at_place_in_file(&name, &error.with_flags().located());
            }
            MapProblem::Io(error) if error.kind() == io::ErrorKind::NotFound => words::NOT_FOUND,
            MapProblem::Io(error) => files::cause(error),
            MapProblem::NotRegularFile => words::NOT_A_MAP_FILE,
            MapProblem::Flag(error) => error.message(),
            MapProblem::NeverSent(judge, objection) => {
                words::never_sent(&judge.name(), &objection.message())
            }
        };
        words::about_file(&name, &problem)
    }
}
