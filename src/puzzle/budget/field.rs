//! The field itself: its walls, its start and its two budgets.

use std::sync::Arc;

use crate::grid::{BitGrid, Direction, Pos, Size};
use crate::messages::{budget as words, puzzle as tiles};
use crate::puzzle::{Draft, Missing, Parameter, Tile};
use crate::scene::{CellView, Mark, Role};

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

/// So many moves to each side.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub left: u64,
    pub right: u64,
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

    /// Splits a route's sideways moves into lefts and rights. On any route, rights minus lefts
    /// is the change of column, which is why one number a cell is enough.
    pub(super) fn spent(&self, pos: Pos, sideways: u32) -> Budget {
        let sideways = u64::from(sideways);
        let right = (sideways + pos.col as u64 - self.start.col as u64) / 2;
        Budget {
            left: sideways - right,
            right,
        }
    }

    pub(super) fn can_afford(&self, spent: Budget) -> bool {
        spent.left <= self.budget.left && spent.right <= self.budget.right
    }

    pub(super) fn from_draft(draft: &Draft) -> Result<Self, Missing> {
        Ok(Self {
            start: draft.start.ok_or(Missing::Start)?,
            budget: Budget {
                left: draft.number(&LEFT)?,
                right: draft.number(&RIGHT)?,
            },
            walls: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == WALL)),
        })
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
