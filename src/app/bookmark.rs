//! All that it takes to open a view again.

use std::path::{Path, PathBuf};

use crate::map::Map;
use crate::puzzle::{Algorithm, RunConfig};

/// It holds no run, so it can go to another thread. Its map and its programs can be renamed, for a
/// command that is given in another folder.
#[derive(Clone)]
pub struct Bookmark {
    pub map: Map,
    /// The user's own, in place of the algorithm and of the rival.
    pub programs: [Option<PathBuf>; 2],
    pub(super) config: RunConfig,
    pub(super) rival: Option<&'static Algorithm>,
    /// Those for the step, and for what is looked at.
    pub(super) flags: Vec<String>,
}

impl Bookmark {
    /// There is none if the map has no name to open it by.
    pub fn command(&self) -> Option<String> {
        let programs: [Option<&Path>; 2] = self.programs.each_ref().map(Option::as_deref);
        let command = self.map.command(self.config, self.rival, programs)?;
        Some(format!("{command} {}", self.flags.join(" ")))
    }
}
