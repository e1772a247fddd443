//! Saves the map that `check` has found, and loses no other file by that.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::args::CheckArgs;
use super::report::{DEFAULT_STEM, Findings, has_room_for_the_map};
use crate::files::{self, cause, display_path};
use crate::format::{Document, ReadOptions};
use crate::messages::{Language, Message, check as words};

/// `ㅛ` is on the key of `y`.
const YES: [&str; 3] = ["y", "yes", "ㅛ"];

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum SaveError {
    WouldReplaceInput(PathBuf),
    Failed(PathBuf, io::Error),
}

impl SaveError {
    pub fn message(&self) -> Message {
        match self {
            Self::WouldReplaceInput(path) => words::would_replace_input(&display_path(path)),
            Self::Failed(path, error) => words::cannot_save(&display_path(path), &cause(error)),
        }
    }
}

/// The inputs are the source, the maps, and the words of the command.
pub fn refuse_to_replace_an_input(args: &CheckArgs) -> Result<(), SaveError> {
    let files = args.source.iter().chain(&args.maps).map(PathBuf::as_path);
    let mut inputs = files.chain(args.command.iter().map(Path::new));
    match &args.save {
        Some(path) if inputs.any(|input| files::is_same_file(input, path)) => {
            Err(SaveError::WouldReplaceInput(path.clone()))
        }
        _ => Ok(()),
    }
}

/// Unasked, it saves for someone at a terminal, or a map that the report has no room for; and then
/// it replaces nothing.
pub fn save(findings: &Findings<'_>) -> Result<Option<PathBuf>, SaveError> {
    let Some(failure) = &findings.report.failure else {
        return Ok(None);
    };
    let map = &failure.trial.input;
    let args = findings.args;
    let language = findings.area.language;
    if let Some(path) = args
        .save
        .as_ref()
        .filter(|path| may_replace(path, language))
    {
        let written = files::write_atomically(path, |out| out.write_all(map.as_bytes()));
        written.map_err(|error| SaveError::Failed(path.clone(), error))?;
        return Ok(Some(path.clone()));
    }
    let save_in = |folder: &Path| files::write_new(folder, DEFAULT_STEM, map).ok();
    Ok(if !args.json && !has_room_for_the_map(findings, failure) {
        save_in(Path::new("")).or_else(|| save_in(&env::temp_dir()))
    } else if args.save.is_some() || io::stdout().is_terminal() {
        save_in(Path::new(""))
    } else {
        None
    })
}

/// A script cannot be asked, and gets what it has said.
fn may_replace(path: &Path, language: Language) -> bool {
    let can_ask = io::stdin().is_terminal() && io::stderr().is_terminal();
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if !can_ask || !has_content || is_only_a_map(path) {
        return true;
    }
    let question = words::replace_it(&display_path(path));
    let _ = write!(io::stderr(), "{} ", question.text(language));
    let mut answer = String::new();
    let _ = io::stdin().read_line(&mut answer);
    YES.contains(&answer.trim().to_lowercase().as_str())
}

/// The reader finds a map in much that is more than one, such as notes with a sample in them.
fn is_only_a_map(path: &Path) -> bool {
    let Ok(bytes) = files::read_regular(path) else {
        return false;
    };
    Document::read(&bytes, &ReadOptions::default()).is_ok_and(|document| {
        let rewritten = document.format.write(&document.draft);
        let text = String::from_utf8_lossy(&bytes);
        document.doubt.is_none() && rewritten.split_whitespace().eq(text.split_whitespace())
    })
}
