//! `--watch`. It looks at the path a few times a second, and not at an open file, so an editor
//! that saves by renaming is noticed like any other.

use std::fs::{self};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::{App, Outcome};
use crate::map::Map;
use crate::os::FileStamp;

pub const INTERVAL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Watch {
    seen: Option<(PathBuf, Option<FileStamp>)>,
    looked_at: Option<Instant>,
}

impl Watch {
    /// The first look reads the file again, since it may have changed after it was opened.
    pub fn poll(&mut self, app: &App) -> Option<Outcome> {
        if self.looked_at.is_some_and(|time| time.elapsed() < INTERVAL) {
            return None;
        }
        self.looked_at = Some(Instant::now());
        let Some((map, path)) = app
            .watched()
            .and_then(|map| Some((map, map.origin.path()?)))
        else {
            self.seen = None;
            return None;
        };
        let metadata = fs::metadata(path).ok();
        let now = Some((path.to_owned(), metadata.as_ref().map(FileStamp::of)));
        let has_changed = std::mem::replace(&mut self.seen, now.clone()) != now;
        (has_changed && metadata.is_none_or(|metadata| metadata.is_file()))
            .then(|| Outcome::Reloaded(Map::open_file(path, map.options.clone())))
    }
}
