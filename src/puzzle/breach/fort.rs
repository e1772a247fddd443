//! The map itself: its walls, and how many of them a route may break.

use std::sync::Arc;

use crate::grid::{BitGrid, Pos, Size};
use crate::messages::{breach as words, puzzle as tiles};
use crate::puzzle::{Draft, Missing, Objective, Parameter, Tile};
use crate::scene::{CellView, Role};

pub(super) const FLOOR: u8 = b'0';
pub(super) const WALL: u8 = b'1';

pub(crate) static BREAKS: Parameter = Parameter {
    name: "breaks",
    meaning: words::BREAKS,
    help: words::BREAKS_HELP,
    initial: |_| 1,
    limits: None,
};

pub(crate) static COUNTING_MOVES: Objective = Objective {
    name: "counting-moves",
    goal: words::GOAL_COUNTING_MOVES,
    has_exit: true,
};

/// Walls between the top left and the bottom right corner. [`read`](crate::read) makes one;
/// cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Fort {
    pub(super) walls: Arc<BitGrid>,
    pub(super) breaks: u64,
    /// Whether the answer is the cells on the way, rather than the moves.
    pub(super) counts_cells: bool,
}

impl Fort {
    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The most walls that one route may pass through.
    pub fn breaks(&self) -> u64 {
        self.breaks
    }

    /// Whether there is a wall at `pos`. Outside the map there is none.
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.size().contains(pos) && self.walls.get(pos)
    }

    pub(super) fn answer_after(&self, moves: u64) -> u64 {
        moves + u64::from(self.counts_cells)
    }

    pub(super) fn from_draft(draft: &Draft) -> Result<Self, Missing> {
        draft.require_open_corners()?;
        Ok(Self {
            breaks: draft.number(&BREAKS)?,
            walls: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == WALL)),
            counts_cells: draft.objective.is_none(),
        })
    }
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    let (name, look) = match glyph {
        FLOOR => (tiles::FLOOR, CellView::of(Role::Floor)),
        WALL => (tiles::WALL, CellView::of(Role::Wall)),
        _ => return None,
    };
    Some(Tile { glyph, name, look })
}
