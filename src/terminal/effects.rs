//! Does on the file system what the app has asked for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::typed_path::{self, expand_home};
use crate::app::{Bookmark, Conflict, DirEntry, FileError, Listing, Outcome, Overwrite, SavePlan};
use crate::export::{ExportError, ExportJob, Frame};
use crate::files::{self, Fingerprint};
use crate::format::ReadOptions;
use crate::lesson;
use crate::map::{Map, MapError, MapProblem, Origin};
use crate::messages::{Language, terminal as words};
use crate::puzzle::PuzzleSpec;

/// A file is read for its preview while the user moves through a list, so that must be quick.
const LARGEST_PREVIEW: u64 = 4 << 20;

/// A line that names no file may be a whole map.
pub fn open_pasted_line(line: &str) -> Outcome {
    // A row of dots names a folder too.
    let file = typed_path::find(line).filter(|path| !path.is_dir() || line.contains(['/', '\\']));
    match file.or_else(|| typed_path::likeliest(line)) {
        Some(path) => load(&path),
        None => Outcome::Loaded(Map::pasted(line)),
    }
}

pub fn load(path: &Path) -> Outcome {
    let found = path.to_str().and_then(typed_path::find);
    let path = found.unwrap_or_else(|| expand_home(path));
    let map = match fs::metadata(&path) {
        Ok(metadata) if metadata.is_dir() => return Outcome::IsFolder,
        // Reading a pipe or a terminal could wait for ever, with the keys dead.
        Ok(metadata) if !metadata.is_file() => {
            let origin = Origin::File(path);
            Err(MapError::new(&origin, MapProblem::NotRegularFile))
        }
        // For the same reason, `-` does not stand for standard input here.
        _ if path == Path::new("-") => Map::open_file(&path, ReadOptions::default()),
        _ => Map::open(&path, ReadOptions::default()),
    };
    Outcome::Loaded(map)
}

pub fn list(path: PathBuf) -> Outcome {
    let folder = expand_home(&path);
    let listing = entries(&folder).map(|entries| Listing {
        folder: fs::canonicalize(&folder).unwrap_or(folder),
        entries,
    });
    Outcome::Listed(listing.map_err(|error| FileError { path, error }))
}

pub fn preview(path: &Path) -> Outcome {
    Outcome::Previewed(match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => Err(words::NO_PREVIEW),
        Ok(metadata) if metadata.len() > LARGEST_PREVIEW => Err(words::TOO_LARGE_TO_PREVIEW),
        _ => Map::open_file(path, ReadOptions::default()).map_err(|error| error.message()),
    })
}

/// The parent comes first, then the folders, and then the files.
fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let entry = |name: String, path: PathBuf| DirEntry {
        name,
        is_dir: path.is_dir(),
        path: path.strip_prefix(".").unwrap_or(&path).to_owned(),
    };
    let mut entries = Vec::new();
    for found in fs::read_dir(folder)?.flatten() {
        let name = found.file_name().to_string_lossy().into_owned();
        entries.push(entry(name, found.path()));
    }
    entries.sort_by_cached_key(|entry| (!entry.is_dir, entry.name.to_lowercase()));
    entries.insert(0, entry("..".to_owned(), folder.join("..")));
    Ok(entries)
}

pub fn save(mut plan: SavePlan, overwrite: Overwrite) -> Outcome {
    let path = expand_home(&plan.path);
    if let Some(conflict) = conflict(&path, overwrite) {
        return Outcome::SaveBlocked(plan, conflict);
    }
    let text = plan.content.text.as_bytes();
    if let Err(error) = files::write_atomically(&path, |out| out.write_all(text)) {
        return Outcome::SaveFailed(FileError { path, error });
    }
    plan.path = path;
    Outcome::Saved(plan)
}

pub fn export(
    job: &ExportJob,
    overwrite: Overwrite,
    frames: impl Iterator<Item = Frame>,
) -> Outcome {
    let path = job.path.clone();
    if let Some(conflict) = conflict(&path, overwrite) {
        return Outcome::ExportBlocked(conflict);
    }
    match job.write(frames) {
        Ok(note) => Outcome::Exported { path, note },
        Err(ExportError::Write(_, error)) if error.kind() == io::ErrorKind::Interrupted => {
            Outcome::Cancelled
        }
        Err(error) => Outcome::ExportFailed(error.message()),
    }
}

pub fn learn(spec: &PuzzleSpec, language: Language) -> Outcome {
    let lesson = lesson::builtin(spec, language).map(Box::new);
    Outcome::LessonRead(lesson.map_err(|error| error.message()))
}

pub fn add_scene(path: &Path, text: &str, view: Bookmark) -> Outcome {
    let added = lesson::append(&expand_home(path), text, view);
    Outcome::SceneAdded(added.map_err(|error| error.message()))
}

/// Only a regular file can be in the way. Anything else is refused when it comes to writing.
fn conflict(path: &Path, overwrite: Overwrite) -> Option<Conflict> {
    if !path.is_file() {
        return None;
    }
    match overwrite {
        Overwrite::Never => Some(Conflict::Exists(path.to_owned())),
        Overwrite::IfUnchanged(known) => {
            let is_unchanged = files::read(path).is_ok_and(|now| Fingerprint::of(&now) == known);
            (!is_unchanged).then(|| Conflict::Changed(path.to_owned()))
        }
        Overwrite::Always => None,
    }
}
