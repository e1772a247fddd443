//! The shortest way from corner to corner, for a route that may break through a few walls.
//!
//! ```
//! use gridscope::Puzzle;
//!
//! let Puzzle::Breach(fort) = gridscope::read("1 4\n0100\n")? else { unreachable!() };
//! let route = fort.bfs().route()?.unwrap();
//! let broken: Vec<u64> = route.iter().map(|state| state.broken).collect();
//! assert_eq!(broken, [0, 1, 1, 1]);
//! // BOJ 2206 counts the cells on the way.
//! assert_eq!(fort.bfs().answer()?, Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fort;
mod generate;
mod judge;
mod narrator;
mod painter;
mod quick;
mod rules;

pub use fort::Fort;
pub use rules::State;

pub(crate) use fort::{BREAKS, COUNTING_MOVES};

use std::io::{self, Write};

use self::rules::{BreachRules, Variant};
use super::algorithm::Solver;
use super::progress::OnStep;
use super::search_solver::SearchSolver;
use super::searching::SearchPuzzle;
use super::{Algorithm, Answer, Brief, Judge, Puzzle, PuzzleSpec};
use crate::grid::Order;
use crate::messages::{breach as words, search};
use crate::scene::Flaw;
use crate::search::{Search, Strategy};

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "breach",
    title: words::TITLE,
    algorithms: || Solver::algorithms(&SOLVERS),
    fastest: &SOLVERS[0].algorithm,
    order: Some(Order::LURD),
    tile: fort::tile,
    palette: &[fort::FLOOR, fort::WALL],
    start: None,
    exit: None,
    is_corner_to_corner: true,
    parameters: &[&BREAKS],
    generators: &generate::GENERATORS,
    furnish: generate::furnish,
    judges: &JUDGES,
    build: |draft| Fort::from_draft(draft).map(Puzzle::Breach),
};

static JUDGES: [Judge; 3] = judge::judges(&SPEC);

static SOLVERS: [SearchSolver<Variant>; 6] = [
    Solver::right("bfs", search::BFS, Strategy::Queue, Variant::Right),
    Solver::wrong(
        "forget-walls",
        words::FORGET_WALLS,
        Flaw::new(words::FORGET_WALLS_WHY, words::FORGET_WALLS_FIX),
        Strategy::Queue,
        Variant::ForgetWalls,
    ),
    Solver::dfs(Variant::Right),
    Solver::greedy(Variant::Right),
    Solver::dijkstra(Variant::Right),
    Solver::astar(Variant::Right),
];

impl Fort {
    /// The search, step by step: step k holds the states first reached in k moves, with
    /// neighbours tried left, up, right, down. It ends with the first step that holds the exit.
    pub fn bfs(&self) -> Search<State> {
        let rules = BreachRules::new(self, Variant::Right);
        Search::new(rules, Strategy::Queue, Order::LURD)
    }
}

impl SearchPuzzle for Fort {
    type Rules = BreachRules;

    const SPEC: &'static PuzzleSpec = &SPEC;

    fn brief(&self) -> Brief {
        let (question, answer) = if self.counts_cells {
            (
                words::question_of_cells(self.breaks),
                words::ANSWER_IS_CELLS,
            )
        } else {
            (
                words::question_of_moves(self.breaks),
                words::ANSWER_IS_MOVES,
            )
        };
        let rules = words::rules(self.breaks, &answer);
        Brief { question, rules }
    }

    fn rules(&self, algorithm: &Algorithm) -> (BreachRules, Strategy) {
        let method = Solver::method_of(&SOLVERS, algorithm);
        (BreachRules::new(self, method.variant), method.strategy)
    }

    fn quick_answer(&self, _memory: usize, _on_step: OnStep<'_>) -> Option<Answer> {
        let moves = quick::fewest_moves(&self.walls, self.breaks);
        Some(Answer::Number(moves.map(|moves| self.answer_after(moves))))
    }

    fn write_fields(state: State, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#""broken":{}"#, state.broken)
    }
}
