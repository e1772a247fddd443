//! The user's program, ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::error::ProgramError;
use super::process::{self, Execution, IsCancelled, Limits};

/// As many tests as a Java program, which is slow to start, gets through well within a minute.
pub const USUAL_TESTS: usize = 500;
/// For a program that is known to start quickly.
pub const NATIVE_TESTS: usize = 2000;

pub struct Program {
    path: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// A variable to add to its environment, and the value.
    pub(super) variable: Option<(&'static str, &'static str)>,
    /// Where it was built. It also runs there, so that no stray file of its outlasts the check.
    pub(super) folder: Option<TempDir>,
    /// How many tests it gets unless the user says.
    pub tests: usize,
}

impl Program {
    pub fn new(
        path: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        Self {
            path: path.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            variable: None,
            folder: None,
            tests: USUAL_TESTS,
        }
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
        process::run(command, input.as_bytes(), limits, is_cancelled)
            .map_err(|error| ProgramError::CannotRun(self.path.clone(), error))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variable);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
