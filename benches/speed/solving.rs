//! Times `solve`, and what it is held to.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::common::{bench_file, median, timed};
use crate::pty::BINARY;

const REPEATS: usize = 21;

/// A program that reads a map from its standard input.
pub struct Solver {
    program: PathBuf,
    args: &'static [&'static str],
}

impl Solver {
    pub fn ours(args: &'static [&'static str]) -> Self {
        Self {
            program: BINARY.into(),
            args,
        }
    }

    /// Builds the puzzle's C++ solution in `folder`.
    pub fn baseline(puzzle: &str, folder: &Path) -> Result<Self> {
        let program = folder.join(puzzle);
        let built = Command::new("g++")
            .args(["-O2", "-o"])
            .args([&program, &bench_file(&format!("baselines/{puzzle}.cpp"))])
            .status();
        ensure!(
            built.context("cannot run g++")?.success(),
            "the baseline does not build"
        );
        Ok(Self { program, args: &[] })
    }

    /// The whole process, in milliseconds.
    pub fn time(&self, map: &Path) -> Result<f64> {
        let mut command = self.command(map)?;
        command.stdout(Stdio::null());
        Ok(timed(|| {
            assert!(command.status().is_ok_and(|status| status.success()))
        }))
    }

    fn command(&self, map: &Path) -> Result<Command> {
        let mut command = Command::new(&self.program);
        command
            .args(self.args)
            .stdin(File::open(map)?)
            .stderr(Stdio::null());
        Ok(command)
    }
}

/// The medians of the two. They take turns, so that a noisy machine slows them alike.
pub fn solve_times(map: &Path, solvers: [&Solver; 2]) -> Result<[f64; 2]> {
    let answer = |solver: &Solver| anyhow::Ok(solver.command(map)?.output()?.stdout);
    ensure!(
        answer(solvers[0])? == answer(solvers[1])?,
        "the two give different answers"
    );
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..REPEATS {
        for (solver, times) in solvers.iter().zip(&mut times) {
            times.push(solver.time(map)?);
        }
    }
    Ok(times.map(median))
}
