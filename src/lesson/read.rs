//! From a file to a lesson. Every scene is tried before the first is shown.

use std::path::Path;

use super::error::{LessonError, Problem};
use super::scene::{BadScene, scene};
use crate::app::Lesson;
use crate::files::{self, display_path};
use crate::format::{Place, decode_wide};
use crate::markdown::Markdown;

pub fn open(file: &Path) -> Result<Lesson, LessonError> {
    let name = display_path(file);
    let bytes = files::read_regular(file).map_err(|error| Problem::Unreadable(error).of(&name))?;
    let text = decode(&bytes).map_err(|place| Problem::NotUnicode.at(&name, place))?;
    read(&text, &name, Some(file))
}

/// A built-in lesson has no file, and finds no map but the built-in ones.
pub fn read(text: &str, name: &str, file: Option<&Path>) -> Result<Lesson, LessonError> {
    let page = Markdown::read(text);
    let folder = file.map(|file| file.parent().unwrap_or(Path::new("")));
    let mut scenes = Vec::new();
    for command in &page.commands {
        let scene = scene(command, folder, &scenes).map_err(|BadScene { word, problem }| {
            let offset = command.offset + place_of(&word, &command.line).unwrap_or(0);
            problem.at(name, Place::new(text, text.floor_char_boundary(offset)))
        })?;
        scenes.push(scene);
    }
    if scenes.is_empty() {
        return Err(Problem::NoScene.at(name, Place::start()));
    }
    Ok(Lesson {
        title: page.title.unwrap_or_else(|| name.to_owned()),
        file: file.map(Path::to_owned),
        scenes,
        closing: page.closing,
    })
}

/// Where a word of a command begins, or the value after its `=`. The command's name is no such word.
fn place_of(word: &str, line: &str) -> Option<usize> {
    let mut places = line.match_indices(word).map(|(at, _)| at);
    places.find(|&at| !word.is_empty() && line[..at].ends_with([' ', '\t', '=', '"', '\'']))
}

/// UTF-8, or UTF-16 with its mark, as Notepad and PowerShell write it. In another encoding the prose
/// would be shown as nonsense, so the error is the place of the first byte that does not fit.
fn decode(bytes: &[u8]) -> Result<String, Place> {
    if let Some(text) = decode_wide(bytes) {
        return Ok(plain_lines(&text));
    }
    str::from_utf8(bytes)
        .map(plain_lines)
        .map_err(|error| Place::new(&String::from_utf8_lossy(bytes), error.valid_up_to()))
}

/// Without a byte-order mark, and with one kind of line ending.
pub fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}
