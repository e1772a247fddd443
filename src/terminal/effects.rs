//! Does on the file system what the app has asked for.

use std::fs;
use std::path::{Path, PathBuf};

use super::Driver;
use crate::app::{DirEntry, Effect, Guard, Outcome};
use crate::files::{self, cause};
use crate::files::{Fingerprint, display_path};
use crate::format::ReadOptions;
use crate::map::{Map, MapError, MapProblem, Origin};

/// `None` for an effect that is not about files.
pub fn perform(effect: &Effect, driver: &mut Driver) -> Option<Outcome> {
    Some(match effect {
        Effect::Quit | Effect::Suspend => return None,
        Effect::Load(path) => load(&at_home(path)),
        Effect::List(path) => Outcome::Listed(
            list(&at_home(path))
                .map_err(|error| format!("{}: {}", display_path(path), cause(&error))),
        ),
        Effect::Save { path, text, guard } => save(&at_home(path), text, *guard),
        Effect::Export { path, replace } => export(&at_home(path), *replace, driver),
    })
}

/// No shell has seen a path typed in here, so `~` is still to be expanded.
fn at_home(path: &Path) -> PathBuf {
    let expanded = path.strip_prefix("~").ok().zip(std::env::home_dir());
    expanded.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

fn load(path: &Path) -> Outcome {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Outcome::IsFolder,
        // Reading a pipe or a terminal could wait for ever, with the keys dead.
        Ok(metadata) if !metadata.is_file() => Outcome::Loaded(Err(MapError::new(
            &Origin::File(path.to_owned()),
            MapProblem::NotRegularFile,
        ))),
        _ if path == Path::new("-") => {
            Outcome::Loaded(Map::open_file(path, ReadOptions::default()))
        }
        _ => Outcome::Loaded(Map::open(path, ReadOptions::default())),
    }
}

fn list(folder: &Path) -> std::io::Result<Vec<DirEntry>> {
    let entry = |name: String, path: PathBuf| DirEntry {
        name,
        is_dir: path.is_dir(),
        path: path.strip_prefix(".").unwrap_or(&path).to_owned(),
    };
    let mut entries: Vec<DirEntry> = fs::read_dir(folder)?
        .flatten()
        .map(|found| {
            entry(
                found.file_name().to_string_lossy().into_owned(),
                found.path(),
            )
        })
        .collect();
    entries.sort_by_cached_key(|entry| (!entry.is_dir, entry.name.to_lowercase()));
    entries.insert(0, entry("..".to_owned(), folder.join("..")));
    Ok(entries)
}

fn save(path: &Path, text: &str, guard: Guard) -> Outcome {
    let objection = match guard {
        _ if !path.is_file() => None,
        Guard::Absent => Some("already exists"),
        Guard::Unchanged(known) => (files::read(path).ok().map(|bytes| Fingerprint::of(&bytes))
            != Some(known))
        .then_some("has changed on disk since it was opened"),
        Guard::None => None,
    };
    if let Some(objection) = objection {
        let insist = Effect::Save {
            path: path.to_owned(),
            text: text.to_owned(),
            guard: Guard::None,
        };
        return Outcome::InTheWay {
            why: format!("{} {objection}.", display_path(path)),
            insist,
        };
    }
    match files::write_atomically(path, |out| out.write_all(text.as_bytes())) {
        Ok(()) => Outcome::Saved {
            path: path.to_owned(),
            fingerprint: Fingerprint::of(text.as_bytes()),
        },
        Err(error) => Outcome::Failed(format!(
            "Cannot save {}: {}. The edits are still here; ^A saves under another name.",
            display_path(path),
            cause(&error)
        )),
    }
}

fn export(path: &Path, replace: bool, driver: &mut Driver) -> Outcome {
    let (screen, theme) = (driver.area, driver.theme);
    let Some(viewer) = driver.app.viewer_mut() else {
        return Outcome::Failed("There is nothing to export.".to_owned());
    };
    let request = match crate::export::Request::of_screen(path, viewer, screen, theme) {
        Ok(request) => request,
        Err(error) => return Outcome::Failed(format!("{error:#}")),
    };
    if path.exists() && !replace {
        return Outcome::InTheWay {
            why: format!("{} already exists.", display_path(path)),
            insist: Effect::Export {
                path: path.to_owned(),
                replace: true,
            },
        };
    }
    let reopen = viewer.command().map_or(
        "To reopen this map later, save it first: e, then ^S.".to_owned(),
        |command| format!("Reopen: {command}"),
    );
    match crate::export::write(viewer, &request, &mut |_, _| true) {
        Ok(note) => Outcome::Exported(format!(
            "Exported {}. {}{reopen}",
            display_path(path),
            note.map(|note| note + " ").unwrap_or_default()
        )),
        Err(error) => Outcome::Failed(format!("{error:#}")),
    }
}
