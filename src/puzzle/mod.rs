//! The puzzles, and the one table that registers them.

pub mod bombs;
pub mod budget;
mod draft;
mod judge;
pub mod keys;
mod kind;
mod solving;
mod terrain;

pub use draft::{Draft, Lack, Number, Overrides, parse_number};
pub use judge::{Exam, Judge};
pub use kind::{Kind, Style, Tile};
pub use solving::{Answer, Method, Progress, Solvable, TraceError};

/// Every puzzle, in the order shown.
pub static KINDS: [&Kind; 3] = [&keys::KIND, &budget::KIND, &bombs::KIND];

/// A map that is ready to solve.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Puzzle {
    /// A maze of keys and doors.
    Keys(keys::Maze),
    /// Reachability on a budget of left and right moves.
    Budget(budget::Field),
    /// Bomberman's ticking grid.
    Bombs(bombs::Board),
}

impl Puzzle {
    #[doc(hidden)]
    pub fn solvable(&self) -> &dyn Solvable {
        match self {
            Self::Keys(maze) => maze,
            Self::Budget(field) => field,
            Self::Bombs(board) => board,
        }
    }
}
