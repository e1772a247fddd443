//! The grid after one second.
//!
//! The rules stamp each bomb with its second, but no stamps need keeping. An even second fills
//! the grid and has nothing due; so an odd second finds nowhere to plant, and has only the blast.
//! All bombs that a second inherits therefore share one stamp, and one bit a cell says it all.

use std::fmt;
use std::sync::Arc;

use super::board::GLYPHS;
use super::rule::FUSE;
use crate::grid::{BitGrid, Pos};
use crate::puzzle::Answer;

/// What a second did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Nothing: the bombs are as the map has them.
    Given,
    /// It planted every empty cell.
    Filled,
    /// These bombs exploded.
    Blast(Arc<BitGrid>),
    /// Nothing, since `stop-when-empty` has given up.
    Stopped,
}

impl Phase {
    /// Whether the second plants and explodes at all.
    pub fn is_ticking(&self) -> bool {
        matches!(self, Self::Filled | Self::Blast(_))
    }
}

/// The grid and its fuses after one second. It prints as a judge writes it, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Tick {
    pub(super) second: u64,
    pub(super) phase: Phase,
    /// The bombs that remain, leaving out those that a [`Phase::Filled`] second has just planted.
    pub(super) standing: Arc<BitGrid>,
}

impl Tick {
    /// The second that has just passed.
    pub fn second(&self) -> u64 {
        self.second
    }

    /// In how many seconds the bomb at `pos` is due; `None` where there is no bomb.
    pub fn fuse(&self, pos: Pos) -> Option<u8> {
        if !self.standing.size().contains(pos) {
            None
        } else if self.standing.get(pos) {
            Some(self.standing_fuse())
        } else {
            (self.phase == Phase::Filled).then_some(FUSE)
        }
    }

    /// How many bombs there are.
    pub fn count(&self) -> usize {
        if self.phase == Phase::Filled {
            self.standing.size().cells()
        } else {
            self.standing.count()
        }
    }

    pub(super) fn standing_fuse(&self) -> u8 {
        match self.phase {
            Phase::Filled => 1,
            _ if self.second == 0 => FUSE,
            _ => 2,
        }
    }

    pub(super) fn fired(&self) -> Option<&Arc<BitGrid>> {
        match &self.phase {
            Phase::Blast(fired) => Some(fired),
            _ => None,
        }
    }

    pub(super) fn bombs(&self) -> BitGrid {
        if self.phase == Phase::Filled {
            BitGrid::full(self.standing.size())
        } else {
            (*self.standing).clone()
        }
    }

    pub(super) fn answer(&self) -> Answer {
        Answer::Grid(self.bombs(), GLYPHS)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.answer().text())
    }
}
