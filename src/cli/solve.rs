//! `solve` and `trace`: drain a solver, and record nothing.

use std::time::Duration;

use anyhow::{Error, Result};

use super::args::Solve;
use super::progress::Progress;
use super::{MapFault, print, read_map, tell};
use crate::grid::Size;
use crate::puzzle::Algorithm;
use crate::puzzle::{Puzzle, PuzzleSpec, RunConfig, TraceError};

fn prepare(
    args: &Solve,
    default: fn(&PuzzleSpec) -> &'static Algorithm,
) -> Result<(Puzzle, RunConfig, &'static PuzzleSpec, Size)> {
    let map = read_map(&args.map, args.flags.reading.options())?;
    let config = args
        .flags
        .run_flags(None)
        .config(map.spec(), default(map.spec()))
        .map_err(Error::msg)?;
    let puzzle = map.build().map_err(MapFault)?;
    config
        .algorithm
        .info()
        .warning()
        .inspect(|warning| tell(&warning.to_string()));
    Ok((puzzle, config, map.spec(), map.document.draft.size()))
}

pub fn solve(args: &Solve) -> Result<()> {
    let (puzzle, config, ..) = prepare(args, |spec| spec.fastest)?;
    let mut progress = Progress::after(Duration::from_secs(1));
    let answer = puzzle.solvable().solve(config, &mut |step| {
        progress.say(|| format!("solving: {} {step}", config.algorithm.step_unit.name()))
    })?;
    drop(progress);
    Ok(print(|out| answer.write(out))?)
}

pub fn trace(args: &Solve) -> Result<()> {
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
