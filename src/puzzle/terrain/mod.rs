//! The cheapest way from corner to corner, where entering a cell costs its digit.
//!
//! ```
//! use gridscope::Puzzle;
//!
//! let Puzzle::Terrain(land) = gridscope::read("191\n111\n")? else { unreachable!() };
//! let route = land.dijkstra().route()?.unwrap();
//! let costs: Vec<u64> = route.iter().map(|state| state.cost).collect();
//! assert_eq!(costs, [0, 1, 2, 3]);
//! assert_eq!(land.dijkstra().answer()?, Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod judge;
mod land;
mod narrator;
mod quick;
mod rules;

pub use land::Land;
pub use rules::State;

use std::io::{self, Write};

use self::rules::{TerrainRules, Variant};
use super::algorithm::Solver;
use super::progress::OnStep;
use super::search_solver::SearchSolver;
use super::searching::SearchPuzzle;
use super::{Algorithm, Answer, Brief, Judge, Puzzle, PuzzleSpec};
use crate::grid::Order;
use crate::messages::terrain as words;
use crate::scene::Flaw;
use crate::search::{Priority, Search, Strategy};

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "terrain",
    title: words::TITLE,
    algorithms: || Solver::algorithms(&SOLVERS),
    fastest: &SOLVERS[0].algorithm,
    order: Some(Order::LURD),
    tile: land::tile,
    palette: b"0123456789",
    start: None,
    exit: None,
    is_corner_to_corner: true,
    parameters: &[],
    generators: &generate::GENERATORS,
    furnish: generate::furnish,
    judges: &JUDGES,
    build: |draft| Ok(Puzzle::Terrain(Land::from_draft(draft))),
};

static JUDGES: [Judge; 1] = judge::judges(&SPEC);

static SOLVERS: [SearchSolver<Variant>; 6] = [
    Solver::dijkstra(Variant::Right),
    Solver::wrong(
        "fewest-moves",
        words::FEWEST_MOVES,
        Flaw::new(words::FEWEST_MOVES_WHY, words::FEWEST_MOVES_FIX),
        Strategy::Queue,
        Variant::Right,
    ),
    Solver::wrong(
        "right-and-down",
        words::RIGHT_AND_DOWN,
        Flaw::new(words::RIGHT_AND_DOWN_WHY, words::RIGHT_AND_DOWN_FIX),
        Strategy::Heap(Priority::Cost),
        Variant::RightAndDown,
    ),
    Solver::dfs(Variant::Right),
    Solver::greedy(Variant::Right),
    Solver::astar(Variant::Right),
];

impl Land {
    /// Dijkstra's algorithm: step k holds the one state that is the k-th to be taken from the heap.
    /// Of equals the newest goes first, and neighbours are tried left, up, right, down.
    pub fn dijkstra(&self) -> Search<State> {
        let rules = TerrainRules::new(self, Variant::Right);
        Search::new(rules, Strategy::Heap(Priority::Cost), Order::LURD)
    }
}

impl SearchPuzzle for Land {
    type Rules = TerrainRules;

    const SPEC: &'static PuzzleSpec = &SPEC;

    fn brief(&self) -> Brief {
        Brief {
            question: words::QUESTION,
            rules: words::RULES,
        }
    }

    fn rules(&self, algorithm: &Algorithm) -> (TerrainRules, Strategy) {
        let method = Solver::method_of(&SOLVERS, algorithm);
        (TerrainRules::new(self, method.variant), method.strategy)
    }

    fn quick_answer(&self, _memory: usize, _on_step: OnStep<'_>) -> Option<Answer> {
        Some(Answer::Number(Some(quick::least_cost(&self.digits))))
    }

    fn write_fields(state: State, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#""cost":{}"#, state.cost)
    }
}
