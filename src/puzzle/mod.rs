//! The puzzles, and the one table that registers them.
//!
//! The files here hold what all puzzles share, and name none of them. Each puzzle has a folder.

mod algorithm;
mod auditing;
mod bordered;
mod draft;
mod judge;
mod layouts;
mod objection;
mod overrides;
mod parameter;
mod progress;
mod search_solver;
mod searching;
mod solving;
mod spec;
#[cfg(test)]
mod tests;

pub mod bombs;
pub mod breach;
pub mod budget;
pub mod keys;
pub mod spread;
pub mod terrain;

pub use algorithm::{Algorithm, RunConfig};
pub use auditing::{Audit, StepAudit};
pub use draft::{Draft, Missing};
pub use judge::Judge;
pub use objection::Objection;
pub use overrides::{OverrideError, Overrides};
pub use parameter::{Numbers, Objective, Parameter, ParseNumberError, parse_number};
pub use solving::{Answer, Brief, Solvable, TraceError};
pub use spec::{Generator, PuzzleSpec, Tile, UnknownName};

use crate::messages::{Message, puzzle as words};

/// Every puzzle, in the order shown.
pub static PUZZLES: [&PuzzleSpec; 6] = [
    &keys::SPEC,
    &budget::SPEC,
    &bombs::SPEC,
    &breach::SPEC,
    &spread::SPEC,
    &terrain::SPEC,
];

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
    /// A route that may break through walls.
    Breach(breach::Fort),
    /// Ripeness that spreads from many cells at once.
    Spread(spread::Tray),
    /// The cheapest way across ground of different costs.
    Terrain(terrain::Land),
}

impl Puzzle {
    #[doc(hidden)]
    pub fn solvable(&self) -> &dyn Solvable {
        match self {
            Self::Keys(maze) => maze,
            Self::Budget(field) => field,
            Self::Bombs(board) => board,
            Self::Breach(fort) => fort,
            Self::Spread(tray) => tray,
            Self::Terrain(land) => land,
        }
    }
}

/// A name that is neither a puzzle's nor a judge's number.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct UnknownJudge;

impl UnknownJudge {
    pub fn message(self) -> Message {
        let names = PUZZLES.iter().map(|spec| spec.name.to_owned());
        let numbers = Judge::all().map(|judge| judge.number.to_owned());
        words::no_such_judge(&names.chain(numbers).collect::<Vec<_>>())
    }
}

impl Judge {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PUZZLES.iter().flat_map(|spec| spec.judges)
    }

    /// By its number, or by the name of its puzzle.
    pub fn named(name: &str) -> Result<&'static Self, UnknownJudge> {
        Self::all()
            .find(|judge| judge.spec.name == name || judge.number.eq_ignore_ascii_case(name))
            .ok_or(UnknownJudge)
    }
}
