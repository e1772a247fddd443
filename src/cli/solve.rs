//! `solve` and `trace`: drain a solver, and record nothing.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::args::SolveRequest;
use super::follow::patiently;
use super::input::read_map;
use super::output::{print, print_note};
use super::progress::ProgressLine;
use crate::audit::Outcome;
use crate::files::display_path;
use crate::follow::{self, FollowJob};
use crate::map::{Map, RunFlags};
use crate::messages::{Language, Message, cli as words, files::about_path};
use crate::os::Interrupt;
use crate::program::is_log;
use crate::program_run::conclusion_of;
use crate::puzzle::{Algorithm, Puzzle, RunConfig, TraceError};
use crate::search::DEFAULT_MEMORY;
use crate::text::{escaped_lines, terminal_safe_json};

/// A quick answer comes with no progress line.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

/// A user's program that has given no answer, and how it has ended instead.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct NoAnswer(PathBuf, Message);

impl NoAnswer {
    pub fn message(&self) -> Message {
        about_path(&display_path(&self.0), &self.1)
    }
}

pub fn solve(request: SolveRequest, language: Language) -> Result<()> {
    let flags = request.flags;
    let map = read_map(&request.map, request.options, language)?;
    let Job { puzzle, config } = Job::new(&map, &flags, map.spec().fastest, language)?;
    if let [Some(program), _] = flags.programs() {
        return solve_by_program(program, &map, language);
    }
    // A large map's tiles are of no more use, and the search may want the memory.
    drop(map);

    let mut progress = ProgressLine::after(PROGRESS_DELAY, language);
    let mut on_step =
        |step| progress.show(|| words::solving(&config.algorithm.step_unit.name(), step));
    let answer = match flags.algorithm {
        Some(_) => puzzle.solvable().solve(config, &mut on_step),
        None => puzzle.solvable().right_answer(config.memory, &mut on_step),
    }?;
    drop(progress);
    Ok(print(|out| answer.write(out))?)
}

fn solve_by_program(program: &Path, map: &Map, language: Language) -> Result<()> {
    let draft = &map.document.draft;
    let outcome = if is_log(program) {
        Outcome::Unknown
    } else {
        patiently(program, &Interrupt::catch()?, language, |observer| {
            follow::run_plainly(program, map.judge_of_programs(), draft, observer)
        })?
    };
    match outcome {
        Outcome::Printed(output) => Ok(print(|out| writeln!(out, "{}", escaped_lines(&output)))?),
        _ => Err(NoAnswer(
            program.to_owned(),
            conclusion_of(&outcome).unwrap_or_default(),
        )
        .into()),
    }
}

pub fn trace(request: SolveRequest, language: Language) -> Result<()> {
    let flags = request.flags;
    let map = read_map(&request.map, request.options, language)?;
    let Job { puzzle, config } = Job::new(&map, &flags, map.spec().default_algorithm(), language)?;
    if let [Some(program), _] = flags.programs() {
        return trace_program(program, &map, language);
    }
    let traced = print(|out| {
        let algorithm = config.algorithm;
        write_trace_header(out, &map, algorithm.name, algorithm.flaw.is_some())?;
        drop(map);
        let answer = puzzle.solvable().trace(config, out)?;
        out.write_all(br#"{"answer":"#)?;
        answer.write_json(out)?;
        Ok(out.write_all(b"}\n")?)
    });
    // `main` knows a closed pipe and a lack of memory by their own types.
    traced.map_err(|error| match error {
        TraceError::Write(error) => error.into(),
        TraceError::Memory(error) => error.into(),
    })
}

fn trace_program(program: &Path, map: &Map, language: Language) -> Result<()> {
    let job = FollowJob::new(program, map, DEFAULT_MEMORY);
    let audited = patiently(program, &Interrupt::catch()?, language, |observer| {
        follow::follow(&job, observer)
    })?;
    let finding = audited.finding();
    if finding.has_failed {
        print_note(
            Message::sentences(finding.conclusion.iter().cloned()),
            language,
        );
    }
    Ok(print(|out| {
        write_trace_header(out, map, &audited.file().name, finding.has_failed)?;
        audited.trace(out)
    })?)
}

/// A puzzle, and how to solve it.
struct Job {
    puzzle: Puzzle,
    config: RunConfig,
}

impl Job {
    /// Warns the user if the algorithm's answer cannot be trusted.
    fn new(
        map: &Map,
        flags: &RunFlags,
        default: &'static Algorithm,
        language: Language,
    ) -> Result<Self> {
        let config = flags.config(map.spec(), default)?;
        let puzzle = map.build()?;
        if let Some(warning) = config.algorithm.info().warning() {
            print_note(warning, language);
        }
        Ok(Self { puzzle, config })
    }
}

/// It is written by hand, like the steps, so that its fields keep their order.
fn write_trace_header(
    out: &mut dyn Write,
    map: &Map,
    algorithm: &str,
    is_wrong: bool,
) -> io::Result<()> {
    let size = map.document.draft.size();
    write!(out, r#"{{"format":"gridscope-trace","version":1"#)?;
    write!(out, r#","puzzle":"{}""#, map.spec().name)?;
    write!(
        out,
        r#","algorithm":{}"#,
        terminal_safe_json(&algorithm.into())
    )?;
    write!(out, r#","rows":{},"cols":{}"#, size.rows, size.cols)?;
    if is_wrong {
        write!(out, r#","wrong":true"#)?;
    }
    writeln!(out, "}}")
}
