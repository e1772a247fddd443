//! Ripeness spreads from many cells at once: how many days until none is unripe.
//!
//! ```
//! use gridscope::Puzzle;
//!
//! let Puzzle::Spread(tray) = gridscope::read("[[2,1,1,1,2]]")? else { unreachable!() };
//! let sizes: Vec<usize> = tray.bfs().map(|day| day.len()).collect();
//! assert_eq!(sizes, [2, 2, 1]);
//! assert_eq!(tray.bfs().answer()?, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod judge;
mod narrator;
mod owners;
mod painter;
mod quick;
mod rules;
mod tray;

pub use rules::State;
pub use tray::Tray;

use std::io::{self, Write};

use self::rules::{SpreadRules, Variant};
use super::algorithm::Solver;
use super::progress::OnStep;
use super::search_solver::SearchSolver;
use super::searching::SearchPuzzle;
use super::{Algorithm, Answer, Brief, Judge, Puzzle, PuzzleSpec};
use crate::grid::Order;
use crate::messages::spread as words;
use crate::scene::Flaw;
use crate::search::{Search, Strategy};

pub(crate) static SPEC: PuzzleSpec = PuzzleSpec {
    name: "spread",
    title: words::TITLE,
    algorithms: || Solver::algorithms(&SOLVERS),
    fastest: &SOLVERS[0].algorithm,
    order: Some(Order::LURD),
    tile: tray::tile,
    palette: &[tray::UNRIPE, tray::EMPTY, tray::RIPE],
    start: None,
    exit: None,
    is_corner_to_corner: false,
    parameters: &[],
    generators: &generate::GENERATORS,
    furnish: generate::furnish,
    judges: &JUDGES,
    build: |draft| Ok(Puzzle::Spread(Tray::from_draft(draft))),
};

static JUDGES: [Judge; 2] = judge::judges(&SPEC);

static SOLVERS: [SearchSolver<Variant>; 3] = [
    Solver::right("bfs", words::BFS, Strategy::Queue, Variant::Right),
    Solver::wrong(
        "one-source",
        words::ONE_SOURCE,
        Flaw::new(words::ONE_SOURCE_WHY, words::PUSH_THEM_ALL),
        Strategy::Queue,
        Variant::OneSource,
    ),
    Solver::wrong(
        "source-by-source",
        words::SOURCE_BY_SOURCE,
        Flaw::new(words::SOURCE_BY_SOURCE_WHY, words::PUSH_THEM_ALL),
        Strategy::Queue,
        Variant::SourceBySource,
    ),
];

impl Tray {
    /// The search, day by day: step 0 holds the ripe cells in reading order, and step k those that
    /// ripen on day k, with neighbours tried left, up, right, down. With no ripe cell it has no step.
    pub fn bfs(&self) -> Search<State> {
        let rules = SpreadRules::new(self, Variant::Right);
        Search::new(rules, Strategy::Queue, Order::LURD)
    }
}

impl SearchPuzzle for Tray {
    type Rules = SpreadRules;

    const SPEC: &'static PuzzleSpec = &SPEC;

    fn brief(&self) -> Brief {
        Brief {
            question: words::QUESTION,
            rules: words::RULES,
        }
    }

    fn rules(&self, algorithm: &Algorithm) -> (SpreadRules, Strategy) {
        let method = Solver::method_of(&SOLVERS, algorithm);
        (SpreadRules::new(self, method.variant), method.strategy)
    }

    fn quick_answer(&self, _memory: usize, _on_step: OnStep<'_>) -> Option<Answer> {
        Some(Answer::Number(quick::days(self)))
    }

    fn write_fields(state: State, out: &mut dyn Write) -> io::Result<()> {
        write!(
            out,
            r#""source":[{},{}]"#,
            state.source.row, state.source.col
        )
    }
}
