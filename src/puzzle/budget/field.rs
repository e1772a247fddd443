//! The field itself, and the states of a search across it.

use std::sync::Arc;

use super::Rule;
use super::fifo::Fifo;
use super::zero_one::ZeroOne;
use crate::grid::{BitGrid, Direction, Order, Pos, Size};
use crate::messages::{budget as words, puzzle as tiles};
use crate::puzzle::{Draft, Missing, Parameter, Puzzle, Tile};
use crate::scene::{CellView, Mark, Role};
use crate::search::{self, Lattice, OutOfMemory, Search};

pub(super) const FLOOR: u8 = b'0';
pub(super) const WALL: u8 = b'1';
pub(super) const START: u8 = b'2';

pub(crate) static LEFT: Parameter = Parameter {
    name: "left",
    meaning: words::LEFT_BUDGET,
    help: words::LEFT_BUDGET_HELP,
    initial: half_the_columns,
    limits: Some(Direction::Left),
};

pub(crate) static RIGHT: Parameter = Parameter {
    name: "right",
    meaning: words::RIGHT_BUDGET,
    help: words::RIGHT_BUDGET_HELP,
    initial: half_the_columns,
    limits: Some(Direction::Right),
};

fn half_the_columns(size: Size) -> u64 {
    size.cols as u64 / 2
}

/// A cell, and the budget that remains on arriving there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// The moves to the left that remain.
    pub left: u64,
    /// The moves to the right that remain.
    pub right: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub left: u64,
    pub right: u64,
}

/// The sideways moves of a route. It visits no cell twice, so they fit in 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spent {
    pub left: u32,
    pub right: u32,
}

impl Spent {
    /// After one more move, if the budget allows it.
    pub fn after(self, direction: Direction, budget: Budget) -> Option<Self> {
        match direction {
            Direction::Up | Direction::Down => Some(self),
            Direction::Left => (u64::from(self.left) < budget.left).then_some(Self {
                left: self.left + 1,
                ..self
            }),
            Direction::Right => (u64::from(self.right) < budget.right).then_some(Self {
                right: self.right + 1,
                ..self
            }),
        }
    }
}

#[doc(hidden)]
impl search::State for State {
    type Carry = Spent;
    type Context = Budget;

    fn unpack(pos: Pos, spent: Spent, budget: Budget) -> Self {
        Self {
            pos,
            left: budget.left - u64::from(spent.left),
            right: budget.right - u64::from(spent.right),
        }
    }

    fn tag(spent: Spent) -> u32 {
        spent.left + spent.right
    }
}

/// Walls, a start and two budgets. [`read`](crate::read) makes one; cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) walls: Arc<BitGrid>,
    pub(super) start: Pos,
    pub(super) budget: Budget,
}

impl Field {
    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// Where every route begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The most moves to the left, and to the right, along any one route.
    pub fn budgets(&self) -> (u64, u64) {
        (self.budget.left, self.budget.right)
    }

    /// Whether there is a wall at `pos`. Outside the field there is none.
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.size().contains(pos) && self.walls.get(pos)
    }

    /// A first-in, first-out search that enters a cell again when it arrives with more budget.
    /// Step k holds the entries pushed after k moves, with neighbours tried up, down, left, right.
    pub fn dominance(&self) -> Search<State> {
        self.search(Rule::Dominance, Order::UDLR)
    }

    /// 0-1 breadth-first search. Step k holds, in no set order, the cells whose cheapest route
    /// makes k sideways moves.
    pub fn zero_one(&self) -> Search<State> {
        self.search(Rule::ZeroOne, Order::UDLR)
    }

    pub(super) fn search(&self, rule: Rule, order: Order) -> Search<State> {
        let (lattice, budget) = (Lattice::new(self.size()), rule.budget(self.budget));
        match rule {
            Rule::ZeroOne => Search::new(ZeroOne::new(self, lattice, order), lattice, budget),
            _ => Search::new(Fifo::new(self, lattice, rule, order), lattice, budget),
        }
    }

    /// Splits a route's sideways moves into lefts and rights. On any route, rights minus lefts
    /// is the change of column, which is why one number a cell is enough.
    pub(super) fn spent(&self, pos: Pos, sideways: u32) -> Spent {
        let right = (sideways + pos.col as u32 - self.start.col as u32) / 2;
        Spent {
            left: sideways - right,
            right,
        }
    }
}

impl Search<State> {
    /// Runs what is left of the search, and gives the number of cells reached.
    ///
    /// # Errors
    /// If the search outgrew its memory limit.
    pub fn answer(mut self) -> Result<u64, OutOfMemory> {
        self.finish().map(Option::unwrap_or_default)
    }
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    let (name, look) = match glyph {
        FLOOR => (tiles::FLOOR, CellView::of(Role::Floor)),
        WALL => (tiles::WALL, CellView::of(Role::Wall)),
        START => (tiles::START, CellView::marked(Mark::Start)),
        _ => return None,
    };
    Some(Tile { glyph, name, look })
}

pub(super) fn build(draft: &Draft) -> Result<Puzzle, Missing> {
    Ok(Puzzle::Budget(Field {
        start: draft.start.ok_or(Missing::Start)?,
        budget: Budget {
            left: draft.number(&LEFT)?,
            right: draft.number(&RIGHT)?,
        },
        walls: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == WALL)),
    }))
}
