//! One program to follow on one map.

use std::path::{Path, PathBuf};

use super::limits::RunLimits;
use crate::map::Map;
use crate::puzzle::{Draft, Judge};

/// The viewer makes each once, so its address tells it from any other.
#[derive(Clone, Debug)]
pub struct FollowJob {
    /// A source file, or a log.
    pub path: PathBuf,
    pub(super) judge: &'static Judge,
    pub draft: Draft,
    pub(super) limits: RunLimits,
}

impl FollowJob {
    /// `memory` is the limit of the whole viewer, in bytes.
    pub fn new(path: &Path, map: &Map, memory: usize) -> Self {
        let draft = map.document.draft.clone();
        Self {
            path: path.to_owned(),
            judge: map.judge_of_programs(),
            limits: RunLimits::on(draft.size()).within(memory),
            draft,
        }
    }
}
