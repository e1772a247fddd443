//! Rows or columns, for the changes to a map that work on either.

use crate::grid::{Direction, Pos, Size};
use crate::puzzle::{Parameter, PuzzleSpec};

#[derive(Clone, Copy, Debug)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// How many rows, or how many columns.
    pub fn length(self, size: Size) -> usize {
        match self {
            Self::Rows => size.rows,
            Self::Columns => size.cols,
        }
    }

    pub fn with_length(self, size: Size, length: usize) -> Size {
        match self {
            Self::Rows => Size::new(length, size.cols),
            Self::Columns => Size::new(size.rows, length),
        }
    }

    /// The row of a cell, or its column.
    pub fn line(self, pos: Pos) -> usize {
        match self {
            Self::Rows => pos.row,
            Self::Columns => pos.col,
        }
    }

    /// The cell with its row, or its column, changed.
    pub fn map_line(self, pos: Pos, change: impl FnOnce(usize) -> usize) -> Pos {
        match self {
            Self::Rows => Pos::new(change(pos.row), pos.col),
            Self::Columns => Pos::new(pos.row, change(pos.col)),
        }
    }

    /// The puzzle's numbers that limit the moves from one row, or one column, to the next.
    pub fn budgets(self, spec: &PuzzleSpec) -> Vec<&'static Parameter> {
        let directions = match self {
            Self::Rows => [Direction::Up, Direction::Down],
            Self::Columns => [Direction::Left, Direction::Right],
        };
        let mut budgets = spec.parameters.to_vec();
        budgets.retain(|budget| budget.limits.is_some_and(|way| directions.contains(&way)));
        budgets
    }
}
