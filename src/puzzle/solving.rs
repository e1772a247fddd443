//! What can be done with any puzzle, and its answer.

use std::io::{self, Write};

use super::algorithm::{Algorithm, RunConfig};
use super::auditing::Audit;
use super::progress::OnStep;
use crate::grid::BitGrid;
use crate::messages::Message;
use crate::scene::{Comparison, Run, StepUnit};
use crate::search::OutOfMemory;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `None` is a judge's -1.
    Number(Option<u64>),
    /// A grid, and the glyphs of its unset and its set cells.
    Grid(BitGrid, [u8; 2]),
}

impl Answer {
    /// As a judge expects it.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Number(Some(number)) => writeln!(out, "{number}"),
            Self::Number(None) => writeln!(out, "-1"),
            Self::Grid(grid, glyphs) => write_rows(grid, *glyphs, &LINES, out),
        }
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Number(_) => out.write_all(self.text().trim_end().as_bytes()),
            Self::Grid(grid, glyphs) => write_rows(grid, *glyphs, &JSON_ARRAY, out),
        }
    }

    pub fn text(&self) -> String {
        let mut bytes = Vec::new();
        // Writing to a vector cannot fail.
        let _ = self.write(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// What goes round and between the rows of a grid.
struct Punctuation {
    open: &'static [u8],
    between: &'static [u8],
    close: &'static [u8],
}

const LINES: Punctuation = Punctuation {
    open: b"",
    between: b"\n",
    close: b"\n",
};

const JSON_ARRAY: Punctuation = Punctuation {
    open: b"[\"",
    between: b"\",\"",
    close: b"\"]",
};

fn write_rows(
    grid: &BitGrid,
    glyphs: [u8; 2],
    punctuation: &Punctuation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    for row in 0..grid.size().rows {
        line.clear();
        line.extend(if row == 0 {
            punctuation.open
        } else {
            punctuation.between
        });
        grid.write_row(row, glyphs, &mut line);
        out.write_all(&line)?;
    }
    out.write_all(punctuation.close)
}

#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}

/// What a newcomer must be told of one map. It leaves out whatever that map lacks.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    /// Short enough for the header.
    pub question: Message,
    pub rules: Message,
}

/// Solving, tracing and watching all run the same solver, so what you watch is what answers.
pub trait Solvable {
    fn brief(&self) -> Brief;
    /// Whether an algorithm is worth offering on this map.
    fn offers(&self, _algorithm: &Algorithm) -> bool {
        true
    }
    /// The right answer, by whatever is quickest within that many bytes.
    fn right_answer(&self, memory: usize, on_step: OnStep<'_>) -> Result<Answer, OutOfMemory>;
    /// The answer of that very algorithm.
    fn solve(&self, config: RunConfig, on_step: OnStep<'_>) -> Result<Answer, OutOfMemory>;
    /// Writes a line of JSON for each step.
    fn trace(&self, config: RunConfig, out: &mut dyn Write) -> Result<Answer, TraceError>;
    fn run(&self, config: RunConfig) -> Box<dyn Run>;
    /// A run to stand beside one whose steps are of that unit, and to keep step with it if it can.
    fn run_beside(&self, config: RunConfig, _other: StepUnit) -> Box<dyn Run> {
        self.run(config)
    }
    /// How a user's program for it is watched.
    fn audit(&self) -> Audit<'_>;
    fn comparison(&self, configs: [RunConfig; 2]) -> Box<dyn Comparison>;
}
