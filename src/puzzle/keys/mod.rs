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

mod every_key;
mod generate;
mod judge;
mod key_set;
mod maze;
mod narrator;
mod painter;
mod plain;
mod quick;
mod rules;
mod solvers;

pub use key_set::KeySet;
pub use maze::Maze;
pub use rules::State;

pub(crate) use maze::{COUNTING_CELLS, EVERY_KEY};

use std::io::{self, Write};

use self::maze::Goal;
use self::rules::{KeysRules, Variant};
use self::solvers::SOLVERS;
use super::algorithm::Solver;
use super::progress::OnStep;
use super::searching::SearchPuzzle;
use super::{Algorithm, Answer, Brief, Judge, Puzzle, PuzzleSpec};
use crate::grid::Order;
use crate::messages::{Message, keys as words};
use crate::search::{Search, Strategy};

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
    is_corner_to_corner: false,
    parameters: &[],
    generators: &generate::GENERATORS,
    furnish: generate::furnish,
    judges: &JUDGES,
    build: |draft| Maze::from_draft(draft).map(Puzzle::Keys),
};

static JUDGES: [Judge; 3] = [
    Judge::new("1194", "boj1194", &SPEC, 50, &judge::TEST_MAPS),
    plain::judge(&SPEC),
    every_key::judge(&SPEC),
];

impl Maze {
    /// The search, step by step: step k holds the states first reached in k moves, with
    /// neighbours tried left, up, right, down. It ends with the first step that holds a goal.
    pub fn bfs(&self) -> Search<State> {
        Search::new(
            KeysRules::new(self, Variant::Right),
            Strategy::Queue,
            Order::LURD,
        )
    }
}

impl SearchPuzzle for Maze {
    type Rules = KeysRules;

    const SPEC: &'static PuzzleSpec = &SPEC;

    fn brief(&self) -> Brief {
        let has_locks = self.has_keys() || self.has_doors();
        let (question, answer) = match self.goal {
            Goal::Exit if has_locks => (words::QUESTION_WITH_DOORS, words::ANSWER_IS_MOVES),
            Goal::Exit => (words::QUESTION, words::ANSWER_IS_MOVES),
            Goal::ExitCountingCells => (words::QUESTION_OF_CELLS, words::ANSWER_IS_CELLS),
            Goal::EveryKey => (words::QUESTION_OF_EVERY_KEY, words::ANSWER_IS_EVERY_KEY),
        };
        let locks = has_locks.then_some(words::RULE_OF_KEYS);
        let rules = Message::sentences(
            [words::RULE_OF_MOVES]
                .into_iter()
                .chain(locks)
                .chain([answer]),
        );
        Brief { question, rules }
    }

    /// Every mistake is one about keys.
    fn offers(&self, algorithm: &Algorithm) -> bool {
        self.has_keys() || algorithm.flaw.is_none()
    }

    fn rules(&self, algorithm: &Algorithm) -> (KeysRules, Strategy) {
        let method = Solver::method_of(&SOLVERS, algorithm);
        (KeysRules::new(self, method.variant), method.strategy)
    }

    fn quick_answer(&self, memory: usize, on_step: OnStep<'_>) -> Option<Answer> {
        quick::answer(self, memory, on_step)
    }

    fn write_fields(state: State, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#""keys":"{}""#, state.keys)
    }
}
