//! Adds a view to the end of a lesson's file. Every byte that was there stays.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::{LessonError, Problem};
use super::read::plain_lines;
use crate::app::{AddedScene, Bookmark};
use crate::files::{self, Fingerprint, display_path};
use crate::format::line_ending;
use crate::map::{Map, Origin};
use crate::markdown::Markdown;
use crate::program::is_log;
use crate::text::needs_escape;

pub fn append(lesson: &Path, prose: &str, view: Bookmark) -> Result<AddedScene, LessonError> {
    try_to_append(lesson, prose, view).map_err(|problem| problem.of(&display_path(lesson)))
}

fn try_to_append(lesson: &Path, prose: &str, mut view: Bookmark) -> Result<AddedScene, Problem> {
    let before = match files::read_regular(lesson) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| Problem::NotUtf8)?,
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        Err(error) => return Err(Problem::Unreadable(error)),
    };
    let folder = lesson.parent().unwrap_or(Path::new(""));
    for program in view.programs.iter_mut().flatten() {
        let log = path_from(folder, program).filter(|path| is_log(path));
        *program = log.ok_or(Problem::Program)?;
    }
    let saved_map = match origin_from(folder, &view.map) {
        Some(origin) => {
            view.map.origin = origin;
            None
        }
        None => Some(save_beside(lesson, &mut view.map)?),
    };
    let command = view.command();
    let written = write(lesson, &before, prose, &command.unwrap_or_default());
    if let (Err(_), Some(path)) = (&written, &saved_map) {
        let _ = fs::remove_file(path);
    }
    Ok(AddedScene {
        lesson: lesson.to_owned(),
        number: written?,
        saved_map,
    })
}

/// Gives the number of the new scene.
fn write(lesson: &Path, before: &str, prose: &str, command: &str) -> Result<usize, Problem> {
    let gap = match before {
        "" => "",
        _ if before.ends_with(['\n', '\r']) => "\n",
        _ => "\n\n",
    };
    let prose = if prose.is_empty() {
        String::new()
    } else {
        format!("{prose}\n\n")
    };
    let scene = format!("{gap}{prose}```sh\n{command}\n```\n");
    let after = before.to_owned() + &scene.replace('\n', line_ending(before.as_bytes()));

    // A block that is still open would swallow the scene, or a part of it.
    let commands = |text: &str| Markdown::read(&plain_lines(text)).commands;
    let found = commands(&after);
    let is_read_back = found.len() == commands(before).len() + 1
        && found
            .last()
            .is_some_and(|last| last.prose.paragraphs.iter().all(|it| it.text() != "```sh"));
    if !is_read_back {
        return Err(Problem::Unclosed);
    }
    files::write_atomically(lesson, |out| out.write_all(after.as_bytes()))
        .map_err(Problem::Unwritable)?;
    Ok(found.len())
}

/// The name that a lesson in `folder` finds the map by, if there is one.
fn origin_from(folder: &Path, map: &Map) -> Option<Origin> {
    Some(match &map.origin {
        Origin::BuiltIn(builtin) if !folder.join(builtin.name).is_file() => map.origin.clone(),
        Origin::File(path) => {
            let now = Fingerprint::of(&files::read_regular(path).ok()?);
            Origin::File(path_from(folder, path).filter(|_| map.fingerprint == Some(now))?)
        }
        Origin::BuiltIn(_) | Origin::Stdin | Origin::Unsaved(_) => return None,
    })
}

/// It replaces no file, and names the map after the new one.
fn save_beside(lesson: &Path, map: &mut Map) -> Result<PathBuf, Problem> {
    let draft = &map.document.draft;
    let saved = map.text_of(draft, map.document.format.or_lossless(draft));
    let stem = lesson
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(needs_escape, "");
    let folder = lesson.parent().unwrap_or(Path::new(""));
    let path = files::write_new(folder, &format!("{stem}-map"), &saved.text)
        .map_err(Problem::Unwritable)?;
    map.origin = Origin::File(path.file_name().unwrap_or_default().into());
    map.options = saved.options;
    Ok(path)
}

/// The way from a folder to a file, if a line of text can hold it.
fn path_from(folder: &Path, file: &Path) -> Option<PathBuf> {
    let whole = |folder: &Path| fs::canonicalize(Path::new(".").join(folder)).ok();
    let from = whole(folder)?;
    let to = whole(file.parent()?)?.join(file.file_name()?);
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    let path: PathBuf = up.chain(to.iter().skip(shared)).collect();
    let is_text = path
        .to_str()
        .is_some_and(|text| !text.contains(needs_escape));
    is_text.then_some(path)
}
