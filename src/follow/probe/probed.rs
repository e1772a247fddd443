//! A probed copy of a program: building it, and running it once.

use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path};
use std::{fs, io};

use tempfile::{NamedTempFile, TempDir};

use super::cpp::Cpp;
use super::java::Java;
use super::reports::{Detail, QueueSet};
use super::rewrite::rewrite;
use crate::audit::Outcome;
use crate::follow::limits::{RunLimits, outcome_of};
use crate::program::{
    self, BuildOptions, IsCancelled, Program, ProgramError, SourceLanguage, leetcode,
};

const PYTHON_PROBE: &str = include_str!("../../../assets/probes/probe.py");
const CPP_PROBE: &str = include_str!("../../../assets/probes/probe.hpp");
const JAVA_PROBE: &str = include_str!("../../../assets/probes/Probe.java");
/// A probe keeps to its limits, but a program may have spoilt its memory.
const MOST_REPORT_BYTES: u64 = 1 << 30;

/// A program that is killed loses what is buffered, so this many reports are written at once.
const UNBUFFERED_REPORTS: u64 = 20_000;

pub struct Probed {
    program: Program,
    pub detail: Detail,
    folder: TempDir,
}

pub struct ProbedRun {
    pub reports: String,
    pub outcome: Outcome,
}

impl ProbedRun {
    /// Whether the program may have done more than the reports say.
    pub fn may_lack_its_end(&self) -> bool {
        match self.outcome {
            Outcome::TooSlow(_) | Outcome::OutOfMemory(_) | Outcome::EndlessOutput => true,
            // A status with no code is a signal's, which has left no time to write the rest.
            Outcome::Crashed { status, .. } if status.code().is_none() => {
                self.reports.lines().count() as u64 >= UNBUFFERED_REPORTS
            }
            _ => false,
        }
    }
}

pub fn has_probe(source: &Path, text: &[u8]) -> bool {
    matches!(
        SourceLanguage::of_source(source, text),
        Some(SourceLanguage::Python | SourceLanguage::Cpp | SourceLanguage::Java)
    )
}

impl Probed {
    /// `None` if the language has no probe, or the copy does not build.
    pub fn build(
        source: &Path,
        text: &[u8],
        detail: Detail,
        options: BuildOptions,
        is_cancelled: IsCancelled<'_>,
    ) -> Option<Self> {
        let folder = TempDir::with_prefix("gridscope-").ok()?;
        let write = |name: &str, parts: &[&[u8]]| {
            let path = path::absolute(folder.path().join(name)).ok()?;
            fs::write(&path, parts.concat()).ok().map(|()| path)
        };
        let compile = |path: &Path| program::compile(path, options, is_cancelled).ok();
        let text = program::without_byte_order_mark(text);
        let program = match SourceLanguage::of_source(source, text)? {
            SourceLanguage::Cpp => {
                let copy = rewrite(text, &Cpp, detail);
                compile(&write("main.cpp", &[CPP_PROBE.as_bytes(), &copy])?)?
            }
            SourceLanguage::Java => {
                let copy = rewrite(text, &Java, detail);
                compile(&write("Main.java", &[&copy, JAVA_PROBE.as_bytes()])?)?
            }
            SourceLanguage::Python => {
                let probe = compile(&write("probe.py", &[PYTHON_PROBE.as_bytes()])?)?;
                let detail = match detail {
                    Detail::All => "all",
                    Detail::QueuesOnly => "queues",
                };
                write("leetcode.py", &[leetcode::PYTHON_DRIVER.as_bytes()])?;
                let method = leetcode::method_to_call(text, SourceLanguage::Python, options.method);
                probe
                    .with_arguments([detail.into(), path::absolute(source).ok()?.into()])
                    .with_arguments(method.ok()?.map(Into::into))
            }
            _ => return None,
        };
        Some(Self {
            program,
            detail,
            folder,
        })
    }

    /// `None` if it was cancelled.
    pub fn run(
        &self,
        input: &str,
        queues: QueueSet,
        limits: RunLimits,
        is_cancelled: IsCancelled<'_>,
    ) -> Result<Option<ProbedRun>, ProgramError> {
        let cannot_run =
            |error: io::Error| ProgramError::CannotRun(self.folder.path().into(), error);
        let file = NamedTempFile::new_in(&self.folder).map_err(cannot_run)?;
        let number = |number: u64| OsString::from(number.to_string());
        let variables = [
            ("GRIDSCOPE_REPORTS", file.path().into()),
            ("GRIDSCOPE_UNBUFFERED", number(UNBUFFERED_REPORTS)),
            ("GRIDSCOPE_QUEUES", number(queues.0)),
            ("GRIDSCOPE_MOST_ENTRIES", number(limits.queue_events)),
            ("GRIDSCOPE_MOST_CONDITIONS", number(limits.conditions)),
        ];
        let run = (self.program).run_with(&variables, input, limits.of_process(), is_cancelled)?;
        let mut bytes = Vec::new();
        let read = file
            .as_file()
            .take(MOST_REPORT_BYTES)
            .read_to_end(&mut bytes);
        read.map_err(cannot_run)?;
        let reports = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        Ok(outcome_of(run, limits.time).map(|outcome| ProbedRun { reports, outcome }))
    }
}
