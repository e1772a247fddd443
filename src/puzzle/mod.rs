//! The puzzles, and the one table that registers them.

pub mod bombs;
pub mod budget;
mod draft;
mod judge;
pub mod keys;
mod solving;
mod spec;
mod terrain;

pub use draft::{Draft, Missing, Number, Overrides, parse_number};
pub use judge::{Judge, TestMaps};
pub use solving::{Answer, Progress, RunConfig, Solvable, TraceError};
pub use spec::{Generator, PuzzleSpec, Tile};

/// Every puzzle, in the order shown.
pub static PUZZLES: [&PuzzleSpec; 3] = [&keys::SPEC, &budget::SPEC, &bombs::SPEC];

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
