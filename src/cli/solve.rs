//! `solve` and `trace`: drain a solver, and record nothing.

use std::time::Duration;

use anyhow::{Error, Result};

use super::args::Solve;
use super::progress::Progress;
use super::{MapFault, print, read_map, tell};
use crate::grid::Size;
use crate::puzzle::{Kind, Method, Puzzle, TraceError};
use crate::scene::Algorithm;

fn prepare(
    args: &Solve,
    default: fn(&Kind) -> &'static Algorithm,
) -> Result<(Puzzle, Method, &'static Kind, Size)> {
    let map = read_map(&args.map, args.flags.reading.options())?;
    let method = args
        .flags
        .choice(None)
        .method(map.kind(), default(map.kind()))
        .map_err(Error::msg)?;
    let puzzle = map.build().map_err(MapFault)?;
    method.algorithm.warning().inspect(|warning| tell(warning));
    Ok((puzzle, method, map.kind(), map.document.draft.size()))
}

pub fn solve(args: &Solve) -> Result<()> {
    let (puzzle, method, ..) = prepare(args, |kind| kind.fastest)?;
    let mut progress = Progress::after(Duration::from_secs(1));
    let answer = puzzle.solvable().solve(method, &mut |step| {
        progress.say(|| format!("solving: {} {step}", method.algorithm.step_unit.unit()))
    })?;
    drop(progress);
    Ok(print(|out| answer.write(out))?)
}

pub fn trace(args: &Solve) -> Result<()> {
    let (puzzle, method, kind, Size { rows, cols }) = prepare(args, |kind| kind.algorithms[0])?;
    let (name, algorithm) = (kind.name, method.algorithm.name);
    let wrong = if method.algorithm.flaw.is_some() {
        r#","wrong":true"#
    } else {
        ""
    };
    let traced = print(|out| {
        writeln!(
            out,
            r#"{{"format":"gridscope-trace","version":1,"puzzle":"{name}","algorithm":"{algorithm}","rows":{rows},"cols":{cols}{wrong}}}"#
        )?;
        let answer = puzzle.solvable().trace(method, out)?;
        out.write_all(br#"{"answer":"#)?;
        answer.write_json(out)?;
        Ok(out.write_all(b"}\n")?)
    });
    traced.map_err(|error| match error {
        TraceError::Write(error) => error.into(),
        TraceError::Memory(error) => error.into(),
    })
}
