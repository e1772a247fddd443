//! The board itself: the first bombs, and how long to let them tick.

use std::sync::Arc;

use crate::grid::{BitGrid, Size};
use crate::puzzle::{Draft, Missing, Number, Puzzle, Tile};
use crate::scene::{CellView, Role};

pub(super) const EMPTY: u8 = b'.';
pub(super) const BOMB: u8 = b'O';
pub(super) const GLYPHS: [u8; 2] = [EMPTY, BOMB];

/// The bombs of second 0, and the second asked for. [`read`](crate::read) makes one; cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) bombs: Arc<BitGrid>,
    seconds: u64,
}

impl Board {
    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.bombs.size()
    }

    /// The second whose grid is the answer.
    pub fn seconds(&self) -> u64 {
        self.seconds
    }
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    match glyph {
        EMPTY => Some(Tile {
            glyph,
            name: "empty",
            look: CellView::of(Role::Floor),
        }),
        BOMB => Some(Tile {
            glyph,
            name: "bomb",
            look: CellView::of(Role::DueBomb),
        }),
        _ => None,
    }
}

pub(super) fn build(draft: &Draft) -> Result<Puzzle, Missing> {
    let seconds = draft.number(Number::Seconds)?;
    Ok(Puzzle::Bombs(Board {
        bombs: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == BOMB)),
        seconds,
    }))
}
