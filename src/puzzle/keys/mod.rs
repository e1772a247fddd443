//! A maze of keys and doors, solved by breadth-first search over (cell, key set).
//!
//! ```
//! use gridscope::{Pos, Puzzle};
//!
//! let Puzzle::Keys(maze) = gridscope::read("1 7\nf0.F..1\n")? else { unreachable!() };
//! let step_1 = maze.bfs().nth(1).unwrap();
//! let first = step_1.iter().next().unwrap();
//! assert_eq!((first.pos, first.keys.to_string()), (Pos::new(0, 0), "f".to_owned()));
//! assert_eq!(maze.bfs().answer()?, Some(7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bfs;
mod generate;
mod judge;
mod key_set;
mod layers;
mod log;
mod maze;
mod narration;
mod rule;
mod story;

pub use bfs::State;
pub use key_set::KeySet;
pub use maze::Maze;

pub(crate) use maze::{COUNTING_CELLS, EVERY_KEY};

use std::io::Write;

use self::maze::{Goal, Mark};
use self::rule::{Rule, SOLVERS};
use self::story::KeysStory;
use super::algorithm::Solver;
use super::solving::OnStep;
use super::{Answer, PuzzleSpec, RunConfig, Solvable, TraceError, solving};
use crate::grid::Order;
use crate::messages::keys as words;
use crate::scene::{Comparison, Run};
use crate::search::OutOfMemory;
use crate::timeline::{Replay, SearchComparison};

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "keys",
    title: words::TITLE,
    algorithms: || Solver::algorithms(&SOLVERS),
    fastest: &SOLVERS[0].algorithm,
    order: Some(Order::LURD),
    tile: maze::tile,
    palette: b".#01aAbBcCdDeEfF",
    start: Some(maze::START),
    exit: Some(maze::EXIT),
    parameters: &[],
    generators: &generate::GENERATORS,
    judges: &judge::JUDGES,
    build: maze::build,
};

fn replay(maze: &Maze, config: RunConfig) -> Replay<KeysStory> {
    Replay::new(KeysStory::new(maze.clone(), config), config)
}

#[doc(hidden)]
impl Solvable for Maze {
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
                write!(
                    out,
                    r#""row":{},"col":{},"keys":"{}""#,
                    state.pos.row, state.pos.col, state.keys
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
