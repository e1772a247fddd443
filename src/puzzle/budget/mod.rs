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
mod generate;
mod judge;
mod narrator;
mod painter;
mod quick;
mod rules;
mod solvers;

pub use field::Field;
pub use rules::State;

pub(crate) use field::{LEFT, RIGHT};

use std::io::{self, Write};

use self::field::Budget;
use self::rules::{BudgetRules, Variant};
use self::solvers::SOLVERS;
use super::algorithm::Solver;
use super::judge::Site;
use super::progress::OnStep;
use super::searching::SearchPuzzle;
use super::{Algorithm, Answer, Brief, Judge, Puzzle, PuzzleSpec};
use crate::grid::Order;
use crate::messages::budget as words;
use crate::search::{Search, Strategy};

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
    is_corner_to_corner: false,
    parameters: &[&LEFT, &RIGHT],
    generators: &generate::GENERATORS,
    furnish: generate::furnish,
    judges: &JUDGES,
    build: |draft| Field::from_draft(draft).map(Puzzle::Budget),
};

static JUDGES: [Judge; 2] = [
    Judge {
        range: |size| 0..=size.cols as u64,
        ..Judge::new("17267", "boj17267", &SPEC, 1000, &judge::TEST_MAPS)
    },
    Judge {
        site: Site::Codeforces,
        range: |_| 0..=1_000_000_000,
        ..Judge::new("1063B", "cf1063b", &SPEC, 2000, &judge::TEST_MAPS)
    },
];

impl Field {
    /// A first-in, first-out search that enters a cell again when it arrives with more budget.
    /// Step k holds the entries pushed after k moves, with neighbours tried up, down, left, right.
    pub fn dominance(&self) -> Search<State> {
        let rules = BudgetRules::new(self, Variant::Right);
        Search::new(rules, Strategy::ReenteringQueue, Order::UDLR)
    }

    /// 0-1 breadth-first search. Step k holds, in no set order, the cells whose cheapest route
    /// makes k sideways moves.
    pub fn zero_one(&self) -> Search<State> {
        let rules = BudgetRules::new(self, Variant::Right);
        Search::new(rules, Strategy::ZeroOne, Order::UDLR)
    }
}

impl SearchPuzzle for Field {
    type Rules = BudgetRules;

    const SPEC: &'static PuzzleSpec = &SPEC;

    fn brief(&self) -> Brief {
        let Budget { left, right } = self.budget;
        Brief {
            question: words::question(left, right),
            rules: words::rules(left, right),
        }
    }

    fn rules(&self, algorithm: &Algorithm) -> (BudgetRules, Strategy) {
        let method = Solver::method_of(&SOLVERS, algorithm);
        (BudgetRules::new(self, method.variant), method.strategy)
    }

    fn quick_answer(&self, _memory: usize, _on_step: OnStep<'_>) -> Option<Answer> {
        Some(Answer::Number(Some(quick::reachable_cells(self))))
    }

    fn write_fields(state: State, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#""left":{},"right":{}"#, state.left, state.right)
    }
}
