//! Saves the map that `check` has found, and loses no other file by that.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::CheckArgs;
use super::report::{DEFAULT_STEM, Findings, has_room_for_the_map};
use crate::files::{self, cause, display_path};
use crate::messages::{Message, check as words};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum SaveError {
    WouldReplaceInput(PathBuf),
    Failed(PathBuf, io::Error),
}

impl SaveError {
    fn message(&self) -> Message {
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
    if let Some(path) = &args.save {
        let written = files::write_atomically(path, |out| out.write_all(map.as_bytes()));
        written.map_err(|error| SaveError::Failed(path.clone(), error))?;
        return Ok(Some(path.clone()));
    }
    let save_in = |folder: &Path| files::write_new(folder, DEFAULT_STEM, map).ok();
    Ok(if !args.json && !has_room_for_the_map(findings, failure) {
        save_in(Path::new("")).or_else(|| save_in(&env::temp_dir()))
    } else if io::stdout().is_terminal() {
        save_in(Path::new(""))
    } else {
        None
    })
}
