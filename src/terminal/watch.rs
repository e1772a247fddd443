//! `--watch`. It looks at the path a few times a second, and not at an open file, so an editor
//! that saves by renaming is noticed like any other.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::typed_path::expand_home;
use crate::app::{App, Effect, Outcome, Viewer};
use crate::os::FileStamp;

pub const INTERVAL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Watch {
    seen: Option<Sighting>,
    /// Every program that the viewer has had.
    sources: Vec<Sighting>,
    looked_at: Option<Instant>,
}

#[derive(PartialEq)]
struct Sighting {
    path: PathBuf,
    /// It is `None` while the file is gone.
    stamp: Option<FileStamp>,
}

impl Watch {
    /// Tells whether it is time for another look, and if so counts that as taken.
    pub fn is_due(&mut self) -> bool {
        let is_due = self.looked_at.is_none_or(|time| time.elapsed() >= INTERVAL);
        if is_due {
            self.looked_at = Some(Instant::now());
        }
        is_due
    }

    pub fn poll_sources(&mut self, app: &App) -> Vec<Outcome> {
        let programs = app.viewer().into_iter().flat_map(Viewer::own_programs);
        programs
            .filter_map(|it| self.poll_source(&it.path))
            .collect()
    }

    /// A file that is gone is most likely in the middle of being saved.
    fn poll_source(&mut self, path: &Path) -> Option<Outcome> {
        let metadata = fs::metadata(expand_home(path)).ok();
        let now = Sighting {
            path: path.to_owned(),
            stamp: metadata.as_ref().map(FileStamp::of),
        };
        let Some(seen) = self.sources.iter_mut().find(|seen| seen.path == path) else {
            self.sources.push(now);
            return None;
        };
        if now.stamp.is_none() || *seen == now {
            return None;
        }
        *seen = now;
        Some(Outcome::SourceChanged(path.to_owned()))
    }

    /// The first look reads the file again, since it may have changed after it was opened.
    pub fn poll_map(&mut self, app: &App) -> Option<Effect> {
        let before = self.seen.take();
        let map = app.watched()?;
        let path = map.origin.path()?;
        let metadata = fs::metadata(path).ok();
        self.seen = Some(Sighting {
            path: path.to_owned(),
            stamp: metadata.as_ref().map(FileStamp::of),
        });
        // Reading a pipe could wait for ever. Reading a file that is gone gives the error to show.
        let is_safe_to_read = metadata.is_none_or(|metadata| metadata.is_file());
        (self.seen != before && is_safe_to_read).then(|| Effect::Reload(Box::new(map.clone())))
    }
}
