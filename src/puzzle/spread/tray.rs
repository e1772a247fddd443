//! The map itself: which cells are ripe, which unripe and which empty.

use std::sync::Arc;

use crate::grid::{BitGrid, Pos, Size};
use crate::messages::spread as words;
use crate::puzzle::{Draft, Tile};
use crate::scene::{CellView, Mark, Role};

pub(super) const UNRIPE: u8 = b'0';
pub(super) const RIPE: u8 = b'1';
/// The judge writes -1, which is no single glyph.
pub(super) const EMPTY: u8 = b'#';

/// A tray of fruit, some of it ripe. [`read`](crate::read) makes one; cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Tray {
    pub(super) empty: Arc<BitGrid>,
    pub(super) ripe: Arc<BitGrid>,
    /// The ripe cells, each as its place in reading order.
    pub(super) sources: Arc<[u32]>,
    pub(super) unripe: u64,
}

impl Tray {
    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.empty.size()
    }

    /// Whether the cell at `pos` is ripe on day 0. Outside the tray none is.
    pub fn is_ripe(&self, pos: Pos) -> bool {
        self.size().contains(pos) && self.ripe.get(pos)
    }

    /// Whether the cell at `pos` holds no fruit. Outside the tray none does.
    pub fn is_empty_at(&self, pos: Pos) -> bool {
        !self.size().contains(pos) || self.empty.get(pos)
    }

    /// Sources are counted in reading order.
    pub(super) fn source(&self, number: u32) -> Pos {
        let place = self.sources.get(number as usize).copied().unwrap_or(0);
        self.size().pos(place as usize)
    }

    pub(super) fn from_draft(draft: &Draft) -> Self {
        let size = draft.size();
        let empty = BitGrid::matching(&draft.tiles, |glyph| glyph == EMPTY);
        let ripe = BitGrid::matching(&draft.tiles, |glyph| glyph == RIPE);
        Self {
            sources: ripe.positions().map(|pos| size.index(pos) as u32).collect(),
            unripe: (size.cells() - empty.count() - ripe.count()) as u64,
            empty: Arc::new(empty),
            ripe: Arc::new(ripe),
        }
    }
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    let (name, look) = match glyph {
        UNRIPE => (words::UNRIPE, CellView::of(Role::Floor)),
        EMPTY => (words::EMPTY, CellView::of(Role::Wall)),
        RIPE => (words::RIPE, CellView::marked(Mark::Start)),
        _ => return None,
    };
    Some(Tile { glyph, name, look })
}
