//! The map itself: a digit for each cell.

use std::sync::Arc;

use crate::grid::{Grid, Pos, Size};
use crate::messages::puzzle as tiles;
use crate::puzzle::{Draft, Tile};
use crate::scene::CellView;

/// Ground of different costs between the top left and the bottom right corner.
/// [`read`](crate::read) makes one; cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Land {
    /// As characters.
    pub(super) digits: Arc<Grid<u8>>,
    pub(super) cheapest: u8,
}

impl Land {
    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.digits.size()
    }

    /// What it costs to enter the cell at `pos`, from 0 to 9; `None` outside the map.
    pub fn cost(&self, pos: Pos) -> Option<u8> {
        self.digits.get(pos).map(|digit| digit - b'0')
    }

    pub(super) fn from_draft(draft: &Draft) -> Self {
        Self {
            digits: Arc::clone(&draft.tiles),
            cheapest: lowest_digit(draft) - b'0',
        }
    }
}

pub(super) fn lowest_digit(draft: &Draft) -> u8 {
    draft.tiles.cells().iter().copied().fold(b'9', u8::min)
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    let cost = char::from(glyph).to_digit(10)? as u8;
    Some(Tile {
        glyph,
        name: tiles::cost(cost),
        look: CellView::ground(cost),
    })
}
