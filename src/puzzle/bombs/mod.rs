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
use super::{Answer, Kind, Method, Number, Progress, Solvable, TraceError};
use crate::scene::{Comparison, Run};
use crate::search::OutOfMemory;

pub(crate) static KIND: Kind = Kind {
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
    styles: &generate::STYLES,
    judges: &judge::JUDGES,
    build: board::build,
};

#[doc(hidden)]
impl Solvable for Board {
    fn solve(&self, method: Method, progress: Progress<'_>) -> Result<Answer, OutOfMemory> {
        Ok(self
            .simulation(Rule::of(method.algorithm))
            .skip_to(self.seconds(), progress)
            .answer())
    }

    fn trace(&self, method: Method, out: &mut dyn Write) -> Result<Answer, TraceError> {
        let mut answer = Answer::Number(None);
        for tick in self.simulation(Rule::of(method.algorithm)) {
            answer = tick.answer();
            write!(out, r#"{{"step":{},"grid":"#, tick.second())?;
            answer.write_json(out)?;
            out.write_all(b"}\n")?;
        }
        Ok(answer)
    }

    fn run(&self, method: Method) -> Box<dyn Run> {
        Box::new(BombsRun::new(self, method))
    }

    fn comparison(&self, methods: [Method; 2]) -> Box<dyn Comparison> {
        Box::new(BombsComparison::new(
            methods.map(|method| BombsRun::new(self, method)),
        ))
    }
}
