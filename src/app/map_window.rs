//! How the cells of a map become the characters of a pane.

use crate::grid::{Pos, Region, Size};
use crate::scene::CellGrid;

/// The sides at which zooming in and out stops. A fitted map may have any even side too.
const SIDES: [usize; 7] = [2, 3, 4, 6, 8, 12, 16];
const LARGEST_SIDE: usize = SIDES[SIDES.len() - 1];

/// A map is drawn in square pixels, each a column wide and half a row tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell is this many pixels along its side, and at least two.
    Large(usize),
    /// A pixel is this many cells along its side.
    Small(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomStep {
    In,
    Out,
}

impl Zoom {
    /// The largest at which the whole map shows in a pane of that many characters.
    pub fn fitting(map: Size, pane: Size) -> Self {
        let rows = pane.rows.max(1);
        let cols = pane.cols.max(1);
        match (2 * rows / map.rows).min(cols / map.cols) {
            0 | 1 => Self::Small(map.rows.div_ceil(2 * rows).max(map.cols.div_ceil(cols))),
            side @ (2 | 3) => Self::Large(side),
            // With an odd side, numbers would stand higher in every second row.
            side => Self::Large(side.min(LARGEST_SIDE) / 2 * 2),
        }
    }

    /// The characters that `cells` take.
    pub fn characters(self, cells: Size) -> Size {
        let views = cells.in_blocks(self.block());
        Size::new(
            (views.rows * self.side()).div_ceil(2),
            views.cols * self.side(),
        )
    }

    /// The whole cells that fit in `characters`.
    pub fn cells(self, characters: Size) -> Size {
        let cells = |pixels: usize| pixels / self.side() * self.block();
        Size::new(cells(2 * characters.rows), cells(characters.cols))
    }

    /// As [`MapWindow::characters_of`], for a view that is counted from the top left one.
    pub fn characters_of_view(self, view: Pos) -> Region {
        let side = self.side();
        let bottom = ((view.row + 1) * side).div_ceil(2);
        let rows = match self {
            Self::Large(_) => (view.row * side).div_ceil(2)..(view.row + 1) * side / 2,
            Self::Small(_) => bottom - 1..bottom,
        };
        Region {
            from: Pos::new(rows.start, view.col * side),
            to: Pos::new(rows.end, (view.col + 1) * side),
        }
    }

    /// The pixels along the side of one cell view.
    pub fn side(self) -> usize {
        match self {
            Self::Large(side) => side,
            Self::Small(_) => 1,
        }
    }

    /// The cells along the side of one cell view.
    pub fn block(self) -> usize {
        match self {
            Self::Large(_) => 1,
            Self::Small(block) => block,
        }
    }

    /// A cell's width in characters.
    pub fn scale(self) -> f64 {
        self.side() as f64 / self.block() as f64
    }

    /// The very next zoom out.
    pub fn smaller(self) -> Self {
        match self {
            Self::Large(2) => Self::Small(1),
            Self::Large(side @ (3 | 4)) => Self::Large(side - 1),
            Self::Large(side) => Self::Large(side - 2),
            Self::Small(block) => Self::Small(block + 1),
        }
    }

    pub(super) fn stepped(self, step: ZoomStep) -> Self {
        match (self, step) {
            (Self::Small(block @ 2..), ZoomStep::In) => Self::Small(block / 2),
            (Self::Small(block), ZoomStep::Out) => Self::Small(block * 2),
            (_, ZoomStep::In) => {
                let larger = SIDES.into_iter().find(|&side| side > self.side());
                Self::Large(larger.unwrap_or(LARGEST_SIDE))
            }
            (_, ZoomStep::Out) => {
                let smaller = SIDES.into_iter().rfind(|&side| side < self.side());
                smaller.map_or(Self::Small(1), Self::Large)
            }
        }
    }
}

/// What a layout gives a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapRoom {
    /// In characters.
    pub pane: Size,
    /// The zoom until the user zooms in. To make room for a pane, it may cut the map short.
    pub fitted: Zoom,
}

impl MapRoom {
    pub fn fitting(map: Size, pane: Size) -> Self {
        let fitted = Zoom::fitting(map, pane);
        Self { pane, fitted }
    }
}

impl Default for MapRoom {
    fn default() -> Self {
        Self::fitting(Size::new(1, 1), Size::default())
    }
}

/// The cells on show in a pane, and how large they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapWindow {
    pub zoom: Zoom,
    pub region: Region,
}

impl MapWindow {
    pub fn whole(map: Size, zoom: Zoom) -> Self {
        let region = Region::of(map);
        Self { zoom, region }
    }

    pub fn characters(self) -> Size {
        self.zoom.characters(self.region.size())
    }

    /// Blank views of its cells, for a run to paint.
    pub fn cell_grid(self) -> CellGrid {
        CellGrid::new(self.region, self.zoom.block(), self.zoom.side())
    }

    pub fn centre(self) -> Pos {
        self.offset_by(self.region.size().centre())
    }

    /// The cell under a character, counted from the picture's top left; or the nearest on show.
    pub fn cell_at(self, character: Pos) -> Pos {
        let cells = self.zoom.cells(Size::new(character.row, character.col));
        self.offset_by(self.region.size().clamp(Pos::new(cells.rows, cells.cols)))
    }

    /// The characters that lie wholly in a cell, if it is on show; or else the one that holds it.
    pub fn characters_of(self, pos: Pos) -> Option<Region> {
        if !self.region.contains(pos) {
            return None;
        }
        let row = (pos.row - self.region.from.row) / self.zoom.block();
        let col = (pos.col - self.region.from.col) / self.zoom.block();
        Some(self.zoom.characters_of_view(Pos::new(row, col)))
    }

    fn offset_by(self, offset: Pos) -> Pos {
        let first = self.region.from;
        Pos::new(first.row + offset.row, first.col + offset.col)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fitted_map_fills_the_pane_without_spilling() {
        let pane = Size::new(18, 76);
        assert_eq!(Zoom::fitting(Size::new(7, 6), pane), Zoom::Large(4));
        assert_eq!(Zoom::fitting(Size::new(12, 6), pane), Zoom::Large(3));
        assert_eq!(Zoom::fitting(Size::new(19, 6), pane), Zoom::Small(1));
        let huge = Size::new(1000, 1000);
        assert_eq!(
            Zoom::fitting(huge, pane).characters(huge),
            Size::new(18, 36)
        );
    }
}
