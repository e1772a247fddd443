//! A cell as a program names it, which may lie off the map.

use std::fmt;

use super::direction::Direction;
use super::{Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SignedPos {
    pub row: i32,
    pub col: i32,
}

impl SignedPos {
    /// The cell, if it is on a map of that size.
    pub fn within(self, size: Size) -> Option<Pos> {
        let pos = Pos::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        size.contains(pos).then_some(pos)
    }

    /// The nearest cell on a map of that size.
    pub fn clamped(self, size: Size) -> Pos {
        size.clamp(Pos::new(self.row.max(0) as usize, self.col.max(0) as usize))
    }

    /// The rows plus the columns between the two.
    pub fn distance(self, other: Self) -> u32 {
        let rows = self.row.abs_diff(other.row);
        rows.saturating_add(self.col.abs_diff(other.col))
    }

    pub fn moved(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self {
            row: self.row.saturating_add(down as i32),
            col: self.col.saturating_add(right as i32),
        }
    }

    /// The one move that leads there, if it is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.moved(direction) == other)
    }
}

impl From<Pos> for SignedPos {
    fn from(pos: Pos) -> Self {
        Self {
            row: pos.row as i32,
            col: pos.col as i32,
        }
    }
}

impl fmt::Display for SignedPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
