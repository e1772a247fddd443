//! The board itself: the first bombs, and how long to let them tick.

use std::sync::Arc;

use super::figures::OLDER_BOMB;
use crate::grid::{BitGrid, Size};
use crate::messages::bombs as words;
use crate::puzzle::{Draft, Missing, Parameter, Tile};
use crate::scene::{CellView, Role};

pub(super) const EMPTY: u8 = b'.';
pub(super) const BOMB: u8 = b'O';
pub(super) const GLYPHS: [u8; 2] = [EMPTY, BOMB];

pub(crate) static SECONDS: Parameter = Parameter {
    name: "seconds",
    meaning: words::SECONDS,
    help: words::SECONDS_HELP,
    initial: |_| 5,
    limits: None,
};

/// The bombs of second 0, and the second asked for. [`read`](crate::read) makes one; cloning it is
/// cheap.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) bombs: Arc<BitGrid>,
    seconds: u64,
}

impl Board {
    pub(super) fn from_draft(draft: &Draft) -> Result<Self, Missing> {
        Ok(Self {
            seconds: draft.number(&SECONDS)?,
            bombs: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == BOMB)),
        })
    }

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
            name: words::EMPTY,
            look: CellView::of(Role::Floor),
        }),
        BOMB => Some(Tile {
            glyph,
            name: words::BOMB,
            look: CellView::of(Role::Figure(&OLDER_BOMB)),
        }),
        _ => None,
    }
}
