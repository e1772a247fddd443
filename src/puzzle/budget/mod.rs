//! Which cells can be reached with only so many moves to the left and to the right.
//!
//! ```
//! use gridscope::Puzzle;
//!
//! let Puzzle::Budget(field) = gridscope::read("3 4\n0 2\n0000\n0210\n0000\n")? else { unreachable!() };
//! let sizes: Vec<usize> = field.zero_one().map(|frontier| frontier.len()).collect();
//! assert_eq!(sizes, [3, 2, 3]);
//! assert_eq!(field.dominance().answer()?, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod field;
mod fifo;
mod generate;
mod judge;
mod narration;
mod rule;
mod story;
mod zero_one;

pub use field::{Field, State};

pub(crate) use field::{LEFT, RIGHT};

use std::io::Write;

use self::rule::{Rule, SOLVERS};
use self::story::BudgetStory;
use super::algorithm::Solver;
use super::solving::OnStep;
use super::{Answer, PuzzleSpec, RunConfig, Solvable, TraceError, solving};
use crate::grid::Order;
use crate::messages::budget as words;
use crate::scene::{Comparison, Run};
use crate::search::OutOfMemory;
use crate::timeline::{Replay, SearchComparison};

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "budget",
    title: words::TITLE,
    algorithms: || Solver::algorithms(&SOLVERS),
    fastest: &SOLVERS[1].algorithm,
    order: Some(Order::UDLR),
    tile: field::tile,
    palette: &[field::FLOOR, field::WALL, field::START],
    start: Some(field::START),
    exit: None,
    parameters: &[&LEFT, &RIGHT],
    generators: &generate::GENERATORS,
    judges: &judge::JUDGES,
    build: field::build,
};

fn replay(field: &Field, config: RunConfig) -> Replay<BudgetStory> {
    Replay::new(BudgetStory::new(field.clone(), config), config)
}

#[doc(hidden)]
impl Solvable for Field {
    fn solve(&self, config: RunConfig, progress: OnStep<'_>) -> Result<Answer, OutOfMemory> {
        solving::drain(
            self.search(Rule::of(config.algorithm), config.order),
            config,
            progress,
        )
    }

    fn trace(&self, config: RunConfig, out: &mut dyn Write) -> Result<Answer, TraceError> {
        solving::trace_search(
            self.search(Rule::of(config.algorithm), config.order),
            config,
            out,
            |state, out| {
                let State { pos, left, right } = state;
                write!(
                    out,
                    r#""row":{},"col":{},"left":{left},"right":{right}"#,
                    pos.row, pos.col
                )
            },
        )
    }

    fn run(&self, config: RunConfig) -> Box<dyn Run> {
        Box::new(replay(self, config))
    }

    fn comparison(&self, configs: [RunConfig; 2]) -> Box<dyn Comparison> {
        Box::new(SearchComparison::new(
            configs.map(|config| replay(self, config)),
        ))
    }
}
