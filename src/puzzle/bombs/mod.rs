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
mod comparison;
mod film;
mod generate;
mod judge;
mod rule;
mod run;
mod simulation;
mod tick;
mod words;

pub use board::Board;
pub use simulation::Simulation;
pub use tick::Tick;

use std::io::Write;

use self::comparison::BombsComparison;
use self::rule::Rule;
use self::run::BombsRun;
use super::{Answer, Number, Progress, PuzzleSpec, RunConfig, Solvable, TraceError};
use crate::scene::{Comparison, Run};
use crate::search::OutOfMemory;

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "bombs",
    title: "Bomberman's ticking grid",
    algorithms: &rule::ALGORITHMS,
    fastest: rule::ALGORITHMS[0],
    order: None,
    tile: board::tile,
    palette: &board::GLYPHS,
    start: None,
    exit: None,
    numbers: &[Number::Seconds],
    generators: &generate::GENERATORS,
    judges: &judge::JUDGES,
    build: board::build,
};

#[doc(hidden)]
impl Solvable for Board {
    fn solve(&self, config: RunConfig, progress: Progress<'_>) -> Result<Answer, OutOfMemory> {
        Ok(self
            .simulation(Rule::of(config.algorithm))
            .skip_to(self.seconds(), progress)
            .answer())
    }

    fn trace(&self, config: RunConfig, out: &mut dyn Write) -> Result<Answer, TraceError> {
        let mut answer = Answer::Number(None);
        for tick in self.simulation(Rule::of(config.algorithm)) {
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

    fn comparison(&self, configs: [RunConfig; 2]) -> Box<dyn Comparison> {
        Box::new(BombsComparison::new(
            configs.map(|config| BombsRun::new(self, config)),
        ))
    }
}
