//! `solve` and `trace`: drain a solver, and record nothing.

use std::time::Duration;

use anyhow::{Error, Result};

use super::args::SolveArgs;
use super::input::read_map;
use super::output::{print, print_note};
use super::progress::ProgressLine;
use crate::grid::Size;
use crate::messages::Message;
use crate::puzzle::Algorithm;
use crate::puzzle::{Puzzle, PuzzleSpec, RunConfig, TraceError};

fn prepare(
    args: &SolveArgs,
    default: fn(&PuzzleSpec) -> &'static Algorithm,
) -> Result<(Puzzle, RunConfig, &'static PuzzleSpec, Size)> {
    let map = read_map(&args.map, args.flags.read_options())?;
    let config = args
        .flags
        .run_flags(None)
        .config(map.spec(), default(map.spec()))
        .map_err(Error::msg)?;
    let puzzle = map.build()?;
    config
        .algorithm
        .info()
        .warning()
        .inspect(|warning| print_note(warning));
    Ok((puzzle, config, map.spec(), map.document.draft.size()))
}

pub fn solve(args: &SolveArgs) -> Result<()> {
    let (puzzle, config, ..) = prepare(args, |spec| spec.fastest)?;
    let mut progress = ProgressLine::after(Duration::from_secs(1));
    let answer = puzzle.solvable().solve(config, &mut |step| {
        progress.show(|| {
            Message::verbatim(format!(
                "solving: {} {step}",
                config.algorithm.step_unit.name()
            ))
        })
    })?;
    drop(progress);
    Ok(print(|out| answer.write(out))?)
}

pub fn trace(args: &SolveArgs) -> Result<()> {
    let (puzzle, config, spec, Size { rows, cols }) =
        prepare(args, |spec| spec.default_algorithm())?;
    let (name, algorithm) = (spec.name, config.algorithm.name);
    let wrong = if config.algorithm.flaw.is_some() {
        r#","wrong":true"#
    } else {
        ""
    };
    let traced = print(|out| {
        writeln!(
            out,
            r#"{{"format":"gridscope-trace","version":1,"puzzle":"{name}","algorithm":"{algorithm}","rows":{rows},"cols":{cols}{wrong}}}"#
        )?;
        let answer = puzzle.solvable().trace(config, out)?;
        out.write_all(br#"{"answer":"#)?;
        answer.write_json(out)?;
        Ok(out.write_all(b"}\n")?)
    });
    traced.map_err(|error| match error {
        TraceError::Write(error) => error.into(),
        TraceError::Memory(error) => error.into(),
    })
}
