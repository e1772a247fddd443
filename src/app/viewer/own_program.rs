//! A source file or a log that stands where an algorithm would, and how far following it has come.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::display_path;
use crate::follow::{Activity, FollowJob};
use crate::map::Map;
use crate::messages::{Message, app as words};
use crate::program_run::AuditedProgram;

pub struct OwnProgram {
    pub path: PathBuf,
    /// The last run on this map. It stays while a new one is made, and if that fails.
    pub audited: Option<Arc<dyn AuditedProgram>>,
    pub(super) status: Status,
}

pub enum Status {
    /// With the whole seconds that it has taken so far.
    Working(Arc<FollowJob>, Activity, u64),
    Ready,
    /// The run is not that of the file as it was last saved, and the user has been told.
    Outdated,
    Failed(Message),
}

impl OwnProgram {
    pub(super) fn new(path: &Path, map: &Map, memory: usize) -> Self {
        let mut program = Self {
            path: path.to_owned(),
            audited: None,
            status: Status::Ready,
        };
        program.follow_on(map, memory);
        program
    }

    pub(super) fn follow_on(&mut self, map: &Map, memory: usize) {
        let job = FollowJob::new(&self.path, map, memory);
        self.status = Status::Working(Arc::new(job), Activity::Building, 0);
    }

    pub fn name(&self) -> String {
        display_path(self.path.file_name().map_or(&self.path, Path::new))
    }

    pub(super) fn job(&self) -> Option<&Arc<FollowJob>> {
        match &self.status {
            Status::Working(job, ..) => Some(job),
            Status::Ready | Status::Outdated | Status::Failed(_) => None,
        }
    }

    pub fn progress(&self) -> Option<Message> {
        let Status::Working(_, activity, seconds) = self.status else {
            return None;
        };
        Some(words::following(&activity.message(&self.name()), seconds))
    }

    /// Whether its run is that of the file as it is now.
    pub fn is_up_to_date(&self) -> bool {
        matches!(self.status, Status::Ready)
    }

    pub fn error(&self) -> Option<&Message> {
        match &self.status {
            Status::Failed(error) => Some(error),
            Status::Working(..) | Status::Ready | Status::Outdated => None,
        }
    }
}
