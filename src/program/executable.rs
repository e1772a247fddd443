//! The user's program, ready to run.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::alarm::Alarm;
use super::error::ProgramError;
use super::language::{SourceLanguage, USUAL_TESTS};
use super::limits::{Limits, TimeLimit};
use super::options::BuildOptions;
use super::process::{self, Ending, Execution, IsCancelled};
use crate::files::display_path;
use crate::scene::SourceFile;

/// The JVM keeps to its limit by itself, and throws this.
const JAVA_HEAP_IS_FULL: &str = "java.lang.OutOfMemoryError";

pub struct Program {
    path: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// What a warm server must be told to run it.
    pub(super) entry: Vec<OsString>,
    /// To add to its environment.
    pub(super) variables: Vec<(&'static str, &'static str)>,
    /// What its runtime may take beyond the limit, in bytes.
    pub(super) spare_memory: u64,
    /// What its errors call the copy that was built, and what the user calls the source.
    renaming: Option<(String, String)>,
    /// Where it was built. Each run gets an empty folder there, to work in.
    pub(super) folder: Option<TempDir>,
    pub options: BuildOptions,
    /// `None` for a command.
    pub language: Option<SourceLanguage>,
    pub source: Option<SourceFile>,
}

pub struct PipedRun {
    pub run: Execution,
    pub has_read: bool,
}

impl Program {
    pub fn new(
        path: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        Self {
            path: path.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            entry: Vec::new(),
            variables: Vec::new(),
            spare_memory: 0,
            renaming: None,
            folder: None,
            options: BuildOptions::default(),
            language: None,
            source: None,
        }
    }

    pub(super) fn of_binary(path: PathBuf) -> Self {
        Self::new(path, Vec::<OsString>::new())
    }

    /// Its errors will name the source wherever they would name the copy.
    pub(super) fn with_copy_renamed(mut self, copy: &Path, source: &Path) -> Self {
        self.renaming = Some((copy.display().to_string(), display_path(source)));
        self
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item = OsString>) -> Self {
        self.arguments.extend(arguments);
        self
    }

    /// Its last arguments, which say what the interpreter is to run.
    pub(super) fn with_entry(mut self, entry: Vec<OsString>) -> Self {
        self.entry = entry.clone();
        self.with_arguments(entry)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many tests it gets unless the user says.
    pub fn tests(&self) -> usize {
        self.language.map_or(USUAL_TESTS, SourceLanguage::tests)
    }

    /// How long a run may take unless the user says.
    pub fn time_limit(&self) -> TimeLimit {
        let language = self.language.or(SourceLanguage::of_command(&self.path));
        TimeLimit::Processor(language.unwrap_or(SourceLanguage::C).processor_time())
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
        let run = || {
            let mut command = self.command();
            command.stdin(process::input_file(input)?);
            command.envs(variables.iter().cloned());
            self.execute(command, limits, is_cancelled)
        };
        run().map_err(|error| self.cannot_run(error))
    }

    /// Runs it with its input in a pipe, which shows whether it has read any, by whatever means.
    /// The input must be small enough to fit there.
    pub fn run_on_a_pipe(
        &self,
        input: &str,
        limits: Limits,
        is_cancelled: IsCancelled<'_>,
    ) -> Result<PipedRun, ProgramError> {
        let run = || {
            let (mut reader, mut writer) = io::pipe()?;
            writer.write_all(input.as_bytes())?;
            drop(writer);
            let mut command = self.command();
            command.stdin(reader.try_clone()?);
            let run = self.execute(command, limits, is_cancelled)?;
            let has_read = reader.read_to_end(&mut Vec::new())? < input.len();
            Ok(PipedRun { run, has_read })
        };
        run().map_err(|error| self.cannot_run(error))
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.clone());
        command
    }

    fn execute(
        &self,
        mut command: Command,
        mut limits: Limits,
        is_cancelled: IsCancelled<'_>,
    ) -> io::Result<Execution> {
        let workplace = self.folder.as_ref().map(TempDir::new_in).transpose()?;
        if let Some(workplace) = &workplace {
            command.current_dir(workplace);
        }
        limits.memory = limits.memory.saturating_add(self.spare_memory);
        let mut run = process::run(command, limits, is_cancelled)?;
        let files = workplace.as_ref().and_then(|it| fs::read_dir(it).ok());
        run.has_left_files = files.is_some_and(|mut files| files.next().is_some());
        self.interpret(&mut run);
        Ok(run)
    }

    /// Takes in what its standard error says.
    fn interpret(&self, run: &mut Execution) {
        if let Some((copy, source)) = &self.renaming {
            run.errors = run.errors.replace(copy, source);
        }
        if let (true, Some(source)) = (self.options.is_sanitized, &self.source) {
            run.alarm = Alarm::of_sanitizers(&run.errors, source);
        } else if let Ending::Exited(status) = run.ending
            && !status.success()
        {
            run.alarm = Alarm::of_crash(status, run.usage, &run.errors);
            if run.errors.contains(JAVA_HEAP_IS_FULL) {
                run.ending = Ending::OutOfMemory;
            }
        }
    }

    fn cannot_run(&self, error: io::Error) -> ProgramError {
        ProgramError::CannotRun(self.path.clone(), error)
    }
}
