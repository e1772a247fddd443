//! `--watch`. It looks at the path a few times a second, and not at an open file, so an editor
//! that saves by renaming is noticed like any other.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::{App, Outcome};
use crate::map::Map;
use crate::os::FileStamp;

pub const INTERVAL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Watch {
    seen: Option<Sighting>,
    looked_at: Option<Instant>,
}

#[derive(PartialEq)]
struct Sighting {
    path: PathBuf,
    /// It is `None` while the file is gone.
    stamp: Option<FileStamp>,
}

impl Watch {
    /// The first look reads the file again, since it may have changed after it was opened.
    pub fn poll(&mut self, app: &App) -> Option<Outcome> {
        if self.looked_at.is_some_and(|time| time.elapsed() < INTERVAL) {
            return None;
        }
        self.looked_at = Some(Instant::now());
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
        (self.seen != before && is_safe_to_read)
            .then(|| Outcome::Reloaded(Map::open_file(path, map.options.clone())))
    }
}
