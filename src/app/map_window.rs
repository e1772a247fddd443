//! How the cells of a map become the characters of a pane.

use crate::grid::{Pos, Region, Size};
use crate::scene::{CellGrid, Labels};

const TALLEST_CELL: usize = 8;

/// A character is about twice as tall as it is wide, so both of these draw square cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell is this many characters tall, and twice as many wide.
    Large(usize),
    /// Half a character is this many cells tall and wide.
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
        match (rows / map.rows).min(cols / (2 * map.cols)) {
            0 => Self::Small(map.rows.div_ceil(2 * rows).max(map.cols.div_ceil(cols))),
            tall => Self::Large(tall.min(TALLEST_CELL)),
        }
    }

    /// The characters that `cells` take.
    pub fn characters(self, cells: Size) -> Size {
        match self {
            Self::Large(tall) => Size::new(cells.rows * tall, cells.cols * 2 * tall),
            Self::Small(block) => {
                Size::new(cells.rows.div_ceil(2 * block), cells.cols.div_ceil(block))
            }
        }
    }

    /// The whole cells that fit in `characters`.
    pub fn cells(self, characters: Size) -> Size {
        match self {
            Self::Large(tall) => Size::new(characters.rows / tall, characters.cols / (2 * tall)),
            Self::Small(block) => Size::new(characters.rows * 2 * block, characters.cols * block),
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
    pub(super) fn scale(self) -> f64 {
        match self {
            Self::Large(tall) => 2.0 * tall as f64,
            Self::Small(block) => 1.0 / block as f64,
        }
    }

    pub(super) fn stepped(self, step: ZoomStep) -> Self {
        match (self, step) {
            (Self::Large(tall), ZoomStep::In) => Self::Large((tall + 1).min(TALLEST_CELL)),
            (Self::Large(1), ZoomStep::Out) => Self::Small(1),
            (Self::Large(tall), ZoomStep::Out) => Self::Large(tall - 1),
            (Self::Small(1), ZoomStep::In) => Self::Large(1),
            (Self::Small(block), ZoomStep::In) => Self::Small(block / 2),
            (Self::Small(block), ZoomStep::Out) => Self::Small(block * 2),
        }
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
        let labels = match self.zoom {
            Zoom::Large(_) => Labels::Shown,
            Zoom::Small(_) => Labels::Hidden,
        };
        CellGrid::new(self.region, self.zoom.block(), labels)
    }

    pub fn centre(self) -> Pos {
        self.offset_by(self.region.size().centre())
    }

    /// The cell under a character, counted from the picture's top left; or the nearest on show.
    pub fn cell_at(self, character: Pos) -> Pos {
        let cells = self.zoom.cells(Size::new(character.row, character.col));
        self.offset_by(self.region.size().clamp(Pos::new(cells.rows, cells.cols)))
    }

    /// The top left character of a cell, if that is on show.
    pub fn character_of(self, pos: Pos) -> Option<Pos> {
        if !self.region.contains(pos) {
            return None;
        }
        let row = pos.row - self.region.from.row;
        let col = pos.col - self.region.from.col;
        Some(match self.zoom {
            Zoom::Large(tall) => Pos::new(row * tall, col * 2 * tall),
            Zoom::Small(block) => Pos::new(row / (2 * block), col / block),
        })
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
        assert_eq!(Zoom::fitting(Size::new(6, 6), pane), Zoom::Large(3));
        assert_eq!(Zoom::fitting(Size::new(19, 6), pane), Zoom::Small(1));
        let huge = Size::new(1000, 1000);
        assert_eq!(
            Zoom::fitting(huge, pane).characters(huge),
            Size::new(18, 36)
        );
    }
}
