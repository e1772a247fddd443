//! Bomberman's grid, second by second.
//!
//! ```
//! use gridscope::{Pos, Puzzle};
//!
//! let Puzzle::Bombs(board) = gridscope::read("2 4 999999997\n.O..\n...O\n")? else { unreachable!() };
//! let third = board.simulate().nth(3).unwrap();
//! assert_eq!(third.to_string(), "....\nO...\n");
//! assert_eq!(third.fuse(Pos::new(1, 0)), Some(2));
//! // The grid repeats, so the last of a billion seconds takes no longer.
//! assert_eq!(board.simulate().last().unwrap().to_string(), ".OOO\n..OO\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod code;
mod comparison;
mod cycle;
mod figures;
mod generate;
mod history;
mod judge;
mod narration;
mod picture;
mod printed;
mod printed_run;
mod quiz;
mod rule;
mod run;
mod simulation;
mod snapshot;
mod still;
mod tick;

pub use board::Board;
pub use simulation::Simulation;
pub use tick::Tick;

pub(crate) use board::SECONDS;

use std::io::Write;
use std::sync::Arc;

use self::comparison::BombsComparison;
use self::printed::PrintedSeconds;
use self::rule::SOLVERS;
use self::run::BombsRun;
use super::algorithm::Solver;
use super::progress::OnStep;
use super::{
    Answer, Audit, Brief, Judge, Parameter, Puzzle, PuzzleSpec, RunConfig, Solvable, StepAudit,
    TraceError,
};
use crate::audit::Outcome;
use crate::messages::bombs as words;
use crate::program_run::AuditedProgram;
use crate::scene::{Comparison, Run, SourceFile};
use crate::search::OutOfMemory;

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "bombs",
    title: words::TITLE,
    algorithms: || Solver::algorithms(&SOLVERS),
    fastest: &SOLVERS[0].algorithm,
    order: None,
    tile: board::tile,
    palette: &board::GLYPHS,
    start: None,
    exit: None,
    is_corner_to_corner: false,
    parameters: &[&SECONDS],
    generators: &generate::GENERATORS,
    furnish: generate::furnish,
    judges: &JUDGES,
    build: |draft| Board::from_draft(draft).map(Puzzle::Bombs),
};

static JUDGES: [Judge; 2] = [
    Judge {
        range: |_| 1..=200,
        ..Judge::new("16918", "boj16918", &SPEC, 200, &judge::TEST_MAPS)
    },
    Judge {
        range: |_| 1..=1_000_000_000,
        ..Judge::new("16919", "boj16918", &SPEC, 200, &judge::TEST_MAPS)
    },
];

#[doc(hidden)]
impl Solvable for Board {
    fn brief(&self) -> Brief {
        Brief {
            question: words::question(self.seconds()),
            rules: words::rules(self.seconds()),
        }
    }

    fn right_answer(&self, _memory: usize, on_step: OnStep<'_>) -> Result<Answer, OutOfMemory> {
        Ok(self.simulate().skip_to(self.seconds(), on_step).answer())
    }

    fn solve(&self, config: RunConfig, on_step: OnStep<'_>) -> Result<Answer, OutOfMemory> {
        Ok(self
            .simulation(Solver::method_of(&SOLVERS, config.algorithm))
            .skip_to(self.seconds(), on_step)
            .answer())
    }

    fn trace(&self, config: RunConfig, out: &mut dyn Write) -> Result<Answer, TraceError> {
        let mut answer = Answer::Number(None);
        for tick in self.simulation(Solver::method_of(&SOLVERS, config.algorithm)) {
            answer = tick.answer();
            write!(out, r#"{{"step":{},"grid":"#, tick.second())?;
            answer.write_json(out)?;
            out.write_all(b"}\n")?;
        }
        Ok(answer)
    }

    fn run(&self, config: RunConfig) -> Box<dyn Run> {
        Box::new(BombsRun::new(self, config))
    }

    fn audit(&self) -> Audit<'_> {
        Audit::OfSteps(self)
    }

    fn comparison(&self, configs: [RunConfig; 2]) -> Box<dyn Comparison> {
        Box::new(BombsComparison::new(
            configs.map(|config| BombsRun::new(self, config)),
        ))
    }
}

#[doc(hidden)]
impl StepAudit for Board {
    fn parameter(&self) -> &'static Parameter {
        &SECONDS
    }

    fn audit(&self, file: SourceFile, outcomes: Vec<(u64, Outcome)>) -> Arc<dyn AuditedProgram> {
        Arc::new(PrintedSeconds::new(self, file, outcomes))
    }
}
