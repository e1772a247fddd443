//! Which part of a map is on show, and how large. Panes are measured in characters.

use super::Way;
use crate::grid::{Direction, Pos, Region, Size};
use crate::scene::CellGrid;

const LARGEST_CELL: usize = 8;

/// A character is about twice as tall as wide, so both of these draw square cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell is this many characters tall, and twice as many wide.
    Large(usize),
    /// Half a character is this many cells tall and wide.
    Small(usize),
}

impl Zoom {
    /// The largest at which the whole map shows.
    pub fn fitting(map: Size, pane: Size) -> Self {
        let pane = Size::new(pane.rows.max(1), pane.cols.max(1));
        match (pane.rows / map.rows).min(pane.cols / (2 * map.cols)) {
            0 => Self::Small(
                map.rows
                    .div_ceil(2 * pane.rows)
                    .max(map.cols.div_ceil(pane.cols)),
            ),
            tall => Self::Large(tall.min(LARGEST_CELL)),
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

    pub fn block(self) -> usize {
        match self {
            Self::Large(_) => 1,
            Self::Small(block) => block,
        }
    }

    /// A cell's width in characters.
    fn scale(self) -> f64 {
        match self {
            Self::Large(tall) => 2.0 * tall as f64,
            Self::Small(block) => 1.0 / block as f64,
        }
    }

    fn stepped(self, way: Way) -> Self {
        match (self, way) {
            (Self::Large(tall), Way::On) => Self::Large((tall + 1).min(LARGEST_CELL)),
            (Self::Large(1), Way::Back) => Self::Small(1),
            (Self::Large(tall), Way::Back) => Self::Large(tall - 1),
            (Self::Small(1), Way::On) => Self::Large(1),
            (Self::Small(block), Way::On) => Self::Small(block / 2),
            (Self::Small(block), Way::Back) => Self::Small(block * 2),
        }
    }
}

/// The cells on show in a pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub zoom: Zoom,
    pub region: Region,
}

impl Viewport {
    pub fn whole(map: Size, zoom: Zoom) -> Self {
        Self {
            zoom,
            region: Region {
                from: Pos::default(),
                to: Pos::new(map.rows, map.cols),
            },
        }
    }

    pub fn characters(self) -> Size {
        self.zoom.characters(self.region.size())
    }

    pub fn cell_grid(self) -> CellGrid {
        CellGrid::new(
            self.region,
            self.zoom.block(),
            matches!(self.zoom, Zoom::Large(_)),
        )
    }

    pub fn centre(self) -> Pos {
        let half = self.region.size().centre();
        Pos::new(
            self.region.from.row + half.row,
            self.region.from.col + half.col,
        )
    }

    /// The cell under a character, counted from the picture's top left; or the nearest on show.
    pub fn cell_at(self, character: Pos) -> Pos {
        let cells = self.zoom.cells(Size::new(character.row, character.col));
        let inside = self.region.size().clamp(Pos::new(cells.rows, cells.cols));
        Pos::new(
            self.region.from.row + inside.row,
            self.region.from.col + inside.col,
        )
    }

    /// The top left character of a cell on show.
    pub fn character_of(self, pos: Pos) -> Option<Pos> {
        let (row, col) = self.region.contains(pos).then(|| {
            (
                pos.row - self.region.from.row,
                pos.col - self.region.from.col,
            )
        })?;
        Some(match self.zoom {
            Zoom::Large(tall) => Pos::new(row * tall, col * 2 * tall),
            Zoom::Small(block) => Pos::new(row / (2 * block), col / block),
        })
    }
}

/// A centre and a zoom, and not a corner, so that a resize keeps the place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera {
    /// `None` fits the map to the pane, whatever its size; so does any zoom too small to fill it.
    zoom: Option<Zoom>,
    centre: Pos,
    pub follows: bool,
}

impl Camera {
    pub fn is_fitted(self) -> bool {
        self.zoom.is_none()
    }

    /// `action` is where to look when following.
    pub fn viewport(self, map: Size, pane: Size, action: Option<Pos>) -> Viewport {
        let fitting = Zoom::fitting(map, pane);
        let Some(zoom) = self.zoom.filter(|zoom| zoom.scale() > fitting.scale()) else {
            return Viewport::whole(map, fitting);
        };
        let (room, centre) = (
            zoom.cells(pane),
            action.filter(|_| self.follows).unwrap_or(self.centre),
        );
        // Beginning on a multiple of the block keeps the picture from shimmering in a pan.
        let span = |centre: usize, room: usize, whole: usize| {
            let last_start = whole
                .saturating_sub(room.max(1))
                .next_multiple_of(zoom.block());
            let from = (centre.saturating_sub(room / 2) / zoom.block() * zoom.block())
                .min(last_start)
                .min(whole - 1);
            (from, (from + room.max(1)).min(whole))
        };
        let ((top, bottom), (left, right)) = (
            span(centre.row, room.rows, map.rows),
            span(centre.col, room.cols, map.cols),
        );
        Viewport {
            zoom,
            region: Region {
                from: Pos::new(top, left),
                to: Pos::new(bottom, right),
            },
        }
    }

    /// `anchor` keeps its place on the screen.
    pub fn zoom(&mut self, way: Way, anchor: Pos, now: Viewport) {
        let zoom = now.zoom.stepped(way);
        let towards = |anchor: usize, centre: usize| {
            (anchor as f64 + (centre as f64 - anchor as f64) * now.zoom.scale() / zoom.scale())
                .round() as usize
        };
        self.centre = Pos::new(
            towards(anchor.row, now.centre().row),
            towards(anchor.col, now.centre().col),
        );
        self.zoom = Some(zoom);
    }

    pub fn fit(&mut self) {
        (self.zoom, self.follows) = (None, false);
    }

    /// Zooms in, if need be, until every cell has a character of its own.
    pub fn close_in(&mut self, now: Viewport) {
        if matches!(now.zoom, Zoom::Small(_)) {
            self.zoom = Some(Zoom::Large(1));
        }
    }

    pub fn centre_on(&mut self, pos: Pos) {
        (self.centre, self.follows) = (pos, false);
    }

    pub fn pan(&mut self, direction: Direction, now: Viewport) {
        let ((down, right), shown) = (direction.delta(), now.region.size());
        let stride = |cells: usize| (cells / 4).max(1).next_multiple_of(now.zoom.block()) as isize;
        let Pos { row, col } = now.centre();
        self.centre_on(Pos::new(
            row.saturating_add_signed(down * stride(shown.rows)),
            col.saturating_add_signed(right * stride(shown.cols)),
        ));
    }

    /// Moves just far enough to bring `pos` into view.
    pub fn reveal(&mut self, pos: Pos, now: Viewport) {
        let Region { from, to } = now.region;
        let margin = now.zoom.block() - 1;
        let shifted = |centre: usize, at: usize, from: usize, to: usize| match at {
            at if at < from => centre.saturating_sub(from - at + margin),
            at if at >= to => centre + at + 1 - to + margin,
            _ => centre,
        };
        if !now.region.contains(pos) {
            self.centre_on(Pos::new(
                shifted(now.centre().row, pos.row, from.row, to.row),
                shifted(now.centre().col, pos.col, from.col, to.col),
            ));
        }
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
        assert_eq!(
            Zoom::fitting(Size::new(1000, 1000), pane).characters(Size::new(1000, 1000)),
            Size::new(18, 36)
        );
    }

    #[test]
    fn every_corner_can_be_revealed_at_every_zoom() {
        let (map, pane) = (Size::new(1001, 777), Size::new(17, 61));
        let mut camera = Camera::default();
        for _ in 0..12 {
            camera.zoom(Way::On, map.centre(), camera.viewport(map, pane, None));
            for corner in [
                Pos::new(1000, 776),
                Pos::new(0, 776),
                Pos::new(500, 300),
                Pos::new(0, 0),
            ] {
                camera.reveal(corner, camera.viewport(map, pane, None));
                let viewport = camera.viewport(map, pane, None);
                assert!(
                    viewport.region.contains(corner),
                    "{viewport:?} lacks {corner}"
                );
                assert!(
                    viewport.characters().rows <= pane.rows
                        && viewport.characters().cols <= pane.cols
                );
            }
        }
    }
}
