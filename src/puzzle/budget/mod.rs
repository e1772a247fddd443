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
mod rule;
mod story;
mod words;
mod zero_one;

pub use field::{Field, State};

use std::io::Write;

use self::rule::Rule;
use self::story::BudgetStory;
use super::{Answer, Kind, Method, Number, Progress, Solvable, TraceError, solving};
use crate::grid::Order;
use crate::scene::{Comparison, Run};
use crate::search::OutOfMemory;
use crate::timeline::{Replay, SearchComparison};

pub(crate) static KIND: Kind = Kind {
    name: "budget",
    title: "a budget of sideways moves",
    algorithms: &rule::ALGORITHMS,
    fastest: rule::ALGORITHMS[Rule::ZeroOne as usize],
    order: Some(Order::UDLR),
    tile: field::tile,
    palette: &[field::FLOOR, field::WALL, field::START],
    start: Some(field::START),
    exit: None,
    numbers: &[Number::Left, Number::Right],
    styles: &generate::STYLES,
    judges: &judge::JUDGES,
    build: field::build,
};

fn replay(field: &Field, method: Method) -> Replay<BudgetStory> {
    Replay::new(BudgetStory::new(field.clone(), method), method.memory)
}

#[doc(hidden)]
impl Solvable for Field {
    fn solve(&self, method: Method, progress: Progress<'_>) -> Result<Answer, OutOfMemory> {
        solving::drain(
            self.search(Rule::of(method.algorithm), method.order),
            method,
            progress,
        )
    }

    fn trace(&self, method: Method, out: &mut dyn Write) -> Result<Answer, TraceError> {
        solving::trace_search(
            self.search(Rule::of(method.algorithm), method.order),
            method,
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

    fn run(&self, method: Method) -> Box<dyn Run> {
        Box::new(replay(self, method))
    }

    fn comparison(&self, methods: [Method; 2]) -> Box<dyn Comparison> {
        Box::new(SearchComparison::new(
            methods.map(|method| replay(self, method)),
        ))
    }
}
