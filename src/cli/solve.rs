//! `solve` and `trace`: drain a solver, and record nothing.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;

use super::args::SolveArgs;
use super::input::read_map;
use super::output::{print, print_note};
use super::progress::ProgressLine;
use crate::map::Map;
use crate::messages::cli as words;
use crate::puzzle::{Algorithm, Puzzle, RunConfig, TraceError};

/// A quick answer comes with no progress line.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

pub fn solve(args: &SolveArgs) -> Result<()> {
    let map = read_map(&args.map, args.flags.read_options())?;
    let Job { puzzle, config } = Job::new(&map, args, map.spec().fastest)?;
    // A large map's tiles are of no more use, and the search may want the memory.
    drop(map);

    let mut progress = ProgressLine::after(PROGRESS_DELAY);
    let answer = puzzle.solvable().solve(config, &mut |step| {
        progress.show(|| words::solving(&config.algorithm.step_unit.name(), step));
    })?;
    drop(progress);
    Ok(print(|out| answer.write(out))?)
}

pub fn trace(args: &SolveArgs) -> Result<()> {
    let map = read_map(&args.map, args.flags.read_options())?;
    let Job { puzzle, config } = Job::new(&map, args, map.spec().default_algorithm())?;
    let traced = print(|out| {
        write_trace_header(out, &map, config.algorithm)?;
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

/// A puzzle, and how to solve it.
struct Job {
    puzzle: Puzzle,
    config: RunConfig,
}

impl Job {
    /// Warns the user if the algorithm's answer cannot be trusted.
    fn new(map: &Map, args: &SolveArgs, default: &'static Algorithm) -> Result<Self> {
        let config = args.flags.run_flags(None).config(map.spec(), default)?;
        let puzzle = map.build()?;
        if let Some(warning) = config.algorithm.info().warning() {
            print_note(warning);
        }
        Ok(Self { puzzle, config })
    }
}

/// It is written by hand, like the steps, so that its fields keep their order.
fn write_trace_header(out: &mut dyn Write, map: &Map, algorithm: &Algorithm) -> io::Result<()> {
    let size = map.document.draft.size();
    write!(out, r#"{{"format":"gridscope-trace","version":1"#)?;
    write!(out, r#","puzzle":"{}""#, map.spec().name)?;
    write!(out, r#","algorithm":"{}""#, algorithm.name)?;
    write!(out, r#","rows":{},"cols":{}"#, size.rows, size.cols)?;
    if algorithm.flaw.is_some() {
        write!(out, r#","wrong":true"#)?;
    }
    writeln!(out, "}}")
}
