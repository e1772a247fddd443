//! The user's program, ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::error::ProgramError;
use super::language::{Language, USUAL_TESTS};
use super::options::BuildOptions;
use super::process::{self, Execution, IsCancelled, Limits};
use crate::files::display_path;

pub struct Program {
    path: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// To add to its environment.
    pub(super) variables: Vec<(&'static str, &'static str)>,
    /// What its errors call the copy that was built, and what the user calls the source.
    renaming: Option<(String, String)>,
    /// Where it was built. It also runs there, so that no stray file of its outlasts the check.
    pub(super) folder: Option<TempDir>,
    pub options: BuildOptions,
    /// `None` for a command.
    pub language: Option<Language>,
}

impl Program {
    pub fn new(
        path: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        Self {
            path: path.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            variables: Vec::new(),
            renaming: None,
            folder: None,
            options: BuildOptions::default(),
            language: None,
        }
    }

    pub(super) fn of_binary(path: PathBuf) -> Self {
        Self::new(path, Vec::<OsString>::new())
    }

    pub(super) fn of_copy(mut self, copy: &Path, source: &Path) -> Self {
        self.renaming = Some((copy.display().to_string(), display_path(source)));
        self
    }

    /// How many tests it gets unless the user says.
    pub fn tests(&self) -> usize {
        self.language.map_or(USUAL_TESTS, Language::tests)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item = OsString>) -> Self {
        self.arguments.extend(arguments);
        self
    }

    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        is_cancelled: IsCancelled<'_>,
    ) -> Result<Execution, ProgramError> {
        self.run_with(&[], input, limits, is_cancelled)
    }

    /// The variables are added to its environment.
    pub fn run_with(
        &self,
        variables: &[(&str, OsString)],
        input: &str,
        limits: Limits,
        is_cancelled: IsCancelled<'_>,
    ) -> Result<Execution, ProgramError> {
        let mut command = self.command();
        command.envs(variables.iter().cloned());
        let mut run = process::run(command, input.as_bytes(), limits, is_cancelled)
            .map_err(|error| ProgramError::CannotRun(self.path.clone(), error))?;
        if let Some((copy, source)) = &self.renaming {
            run.errors = run.errors.replace(copy, source);
        }
        Ok(run)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
