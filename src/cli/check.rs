//! `check`: gets the program and the user's maps ready, and saves the counterexample.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use super::args::CheckArgs;
use super::input::read_map;
use super::output::print;
use super::progress::ProgressLine;
use super::report::{DEFAULT_STEM, Findings, to_json, to_text};
use crate::check::{self, Activity, Allowance, CheckError, Report, Settings, TestRunner};
use crate::files::{self, cause, display_path};
use crate::map::{MapError, MapProblem};
use crate::messages::{Message, check as words};
use crate::os::{Interrupt, Orphans};
use crate::program::{self, BuildOptions, Program, TimeLimit};
use crate::puzzle::Draft;

const FOUND_COUNTEREXAMPLE: u8 = 1;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
enum SaveError {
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

pub fn check(args: &CheckArgs) -> Result<ExitCode> {
    let mut maps = Vec::new();
    for name in &args.maps {
        maps.push(own_map(name, args)?);
    }
    if let Some(path) = &args.save
        && is_input(path, args)
    {
        return Err(SaveError::WouldReplaceInput(path.clone()).into());
    }

    // Until the program and its folder are gone, a signal must not end the process.
    let interrupt = Interrupt::catch()?;
    let report = interrupt.held_back(|| build_and_test(args, maps, &interrupt))?;

    let saved = match &report.failure {
        Some(failure) => save(&failure.trial.input, args),
        None => Ok(None),
    };
    // The report is worth having even if the save has failed.
    print_findings(&Findings {
        report: &report,
        args,
        saved: saved.as_ref().ok().and_then(Option::as_deref),
    })?;
    saved?;
    Ok(match report.failure {
        Some(_) => ExitCode::from(FOUND_COUNTEREXAMPLE),
        None => ExitCode::SUCCESS,
    })
}

fn own_map(name: &Path, args: &CheckArgs) -> Result<Draft, MapError> {
    let map = read_map(name, args.reading.options())?;
    let mut draft = map.document.draft;
    if let Some(objection) = args.puzzle.objection(&draft) {
        let problem = MapProblem::NeverSent(args.puzzle, objection);
        return Err(MapError::new(&map.origin, problem));
    }
    // It is sent in the judge's format, so the way to its exit is counted as that judge counts.
    draft.objective = args.puzzle.objective;
    Ok(draft)
}

/// Whether the file is the source, one of the maps, or a word of the command.
fn is_input(path: &Path, args: &CheckArgs) -> bool {
    let files = args.source.iter().chain(&args.maps).map(PathBuf::as_path);
    let mut inputs = files.chain(args.command.iter().map(Path::new));
    inputs.any(|input| files::is_same_file(input, path))
}

fn build_and_test(
    args: &CheckArgs,
    maps: Vec<Draft>,
    interrupt: &Interrupt,
) -> Result<Report, CheckError> {
    let _orphans = Orphans::adopt();
    let mut progress = ProgressLine::after(Duration::ZERO);
    let program = match &args.source {
        Some(source) => {
            progress.show(|| words::BUILDING);
            let options = BuildOptions {
                method: args.puzzle.method,
                prefers_pypy: args.pypy,
                memory: args.memory_limit,
            };
            program::compile(source, options, &|| interrupt.has_come())?
        }
        // The parser of the flags has insisted on a source or a command.
        None => Program::new(&args.command[0], &args.command[1..]),
    };
    let runner = TestRunner {
        judge: args.puzzle,
        program: &program,
        allowance: Allowance {
            time: args
                .time_limit
                .map_or(program.time_limit(), TimeLimit::Clock),
            memory: args.memory_limit,
        },
        interrupt,
    };
    let settings = Settings {
        source: args.source.clone(),
        maps,
        tests: args.tests.map_or(program.tests(), |tests| tests as usize),
        seed: args.seed,
        shrink_time: args.shrink_time,
    };
    check::check(&runner, &settings, &mut |activity| match activity {
        Activity::Testing { done, total } => {
            progress.show_bar(done, total, || words::testing(done, total));
        }
        Activity::Shrinking(size) => progress.show(|| words::shrinking(size)),
        Activity::Auditing => progress.show(|| words::AUDITING),
        Activity::Diagnosing => progress.show(|| words::DIAGNOSING),
    })
}

/// Unasked, it saves only for someone at a terminal, and replaces nothing.
fn save(map: &str, args: &CheckArgs) -> Result<Option<PathBuf>, SaveError> {
    match &args.save {
        Some(path) => match files::write_atomically(path, |out| out.write_all(map.as_bytes())) {
            Ok(()) => Ok(Some(path.clone())),
            Err(error) => Err(SaveError::Failed(path.clone(), error)),
        },
        None if io::stdout().is_terminal() => {
            Ok(files::write_new(Path::new(""), DEFAULT_STEM, map).ok())
        }
        None => Ok(None),
    }
}

fn print_findings(findings: &Findings<'_>) -> io::Result<()> {
    let printed = print(|out| {
        if findings.args.json {
            return writeln!(out, "{}", to_json(findings));
        }
        for line in to_text(findings) {
            writeln!(out, "{line}")?;
        }
        Ok(())
    });
    match printed {
        // The verdict stands, however little of the report was read.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}
