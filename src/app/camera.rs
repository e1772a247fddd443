//! Which part of a map the user has chosen to see. Panes are measured in characters.

use std::ops::Range;

use super::map_window::{MapRoom, MapWindow, Zoom, ZoomStep};
use crate::grid::{Direction, Pos, Region, Size};

/// A centre and a zoom, and not a corner, so that a resize keeps the place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera {
    /// `None` fits the map to the pane, and so does any zoom too small to fill it.
    zoom: Option<Zoom>,
    centre: Pos,
    /// Whether it looks wherever the action is.
    pub follows: bool,
}

impl Camera {
    pub fn is_fitted(self) -> bool {
        self.zoom.is_none()
    }

    /// Whether the user has zoomed in further than that.
    pub fn is_closer_than(self, fitted: Zoom) -> bool {
        self.zoom.is_some_and(|zoom| zoom.scale() > fitted.scale())
    }

    pub fn window(self, map: Size, room: MapRoom) -> MapWindow {
        self.window_around(self.centre, map, room)
    }

    /// What it would show if its centre were elsewhere.
    pub fn window_around(self, centre: Pos, map: Size, room: MapRoom) -> MapWindow {
        let MapRoom { pane, fitted } = room;
        let zoom = self
            .zoom
            .filter(|_| self.is_closer_than(fitted))
            .unwrap_or(fitted);
        let room = zoom.cells(pane);
        let rows = span(centre.row, room.rows, map.rows, zoom.block());
        let cols = span(centre.col, room.cols, map.cols, zoom.block());
        let region = Region {
            from: Pos::new(rows.start, cols.start),
            to: Pos::new(rows.end, cols.end),
        };
        MapWindow { zoom, region }
    }

    /// `anchor` keeps its place on the screen.
    pub fn zoom(&mut self, step: ZoomStep, anchor: Pos, now: MapWindow) {
        let zoom = now.zoom.stepped(step);
        let towards = |anchor: usize, centre: usize| {
            let offset = (centre as f64 - anchor as f64) * now.zoom.scale() / zoom.scale();
            (anchor as f64 + offset).round() as usize
        };
        let centre = now.centre();
        self.centre = Pos::new(
            towards(anchor.row, centre.row),
            towards(anchor.col, centre.col),
        );
        self.zoom = Some(zoom);
    }

    pub fn fit(&mut self) {
        self.zoom = None;
        self.follows = false;
    }

    /// Zooms in, if need be, until every cell has characters of its own.
    pub fn close_in(&mut self, now: MapWindow) {
        if matches!(now.zoom, Zoom::Small(_)) {
            self.zoom = Some(Zoom::Large(2));
        }
    }

    pub fn centre_on(&mut self, pos: Pos) {
        self.centre = pos;
        self.follows = false;
    }

    /// Moves by a quarter of what is on show.
    pub fn pan(&mut self, direction: Direction, now: MapWindow) {
        let (down, right) = direction.delta();
        let shown = now.region.size();
        let stride = |cells: usize| (cells / 4).max(1).next_multiple_of(now.zoom.block()) as isize;
        let Pos { row, col } = now.centre();
        self.centre_on(Pos::new(
            row.saturating_add_signed(down * stride(shown.rows)),
            col.saturating_add_signed(right * stride(shown.cols)),
        ));
    }

    /// Moves just far enough to bring `pos` into view.
    pub fn reveal(&mut self, pos: Pos, now: MapWindow) {
        if now.region.contains(pos) {
            return;
        }
        let margin = now.zoom.block() - 1;
        let shifted = |centre: usize, wanted: usize, shown: Range<usize>| {
            if wanted < shown.start {
                centre.saturating_sub(shown.start - wanted + margin)
            } else if wanted >= shown.end {
                centre + wanted + 1 - shown.end + margin
            } else {
                centre
            }
        };
        let Region { from, to } = now.region;
        let centre = now.centre();
        self.centre_on(Pos::new(
            shifted(centre.row, pos.row, from.row..to.row),
            shifted(centre.col, pos.col, from.col..to.col),
        ));
    }
}

/// The `room` cells round `centre` along one side of a map. They begin on a multiple of `block`,
/// which keeps the picture from shimmering in a pan.
fn span(centre: usize, room: usize, side: usize, block: usize) -> Range<usize> {
    let room = room.max(1);
    let last_start = side.saturating_sub(room).next_multiple_of(block);
    let start = centre.saturating_sub(room / 2) / block * block;
    let start = start.min(last_start).min(side - 1);
    start..(start + room).min(side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_corner_can_be_revealed_at_every_zoom() {
        let map = Size::new(1001, 777);
        let pane = Size::new(17, 61);
        let room = MapRoom::fitting(map, pane);
        let mut camera = Camera::default();
        for _ in 0..12 {
            camera.zoom(ZoomStep::In, map.centre(), camera.window(map, room));
            for (row, col) in [(1000, 776), (0, 776), (500, 300), (0, 0)] {
                let corner = Pos::new(row, col);
                camera.reveal(corner, camera.window(map, room));
                let window = camera.window(map, room);
                assert!(window.region.contains(corner), "{window:?} lacks {corner}");
                let used = window.characters();
                assert!(used.rows <= pane.rows && used.cols <= pane.cols);
            }
        }
    }
}
