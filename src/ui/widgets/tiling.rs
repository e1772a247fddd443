//! How small maps are laid out in a pane.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::app::Zoom;
use crate::grid::{Pos, Size};
use crate::ui::geometry::{position_in, saturate};

/// A caption needs about this many columns.
const NARROWEST_TILE: usize = 14;
/// A small map with fewer pixels than this along its longer side shows too little.
const LEAST_PIXELS: usize = 11;
const MOST_PIXELS: usize = 40;
/// The columns between two tiles.
const GAP: usize = 2;

pub struct Tiling {
    pub zoom: Zoom,
    /// The characters of a small map with its caption.
    tile: Size,
    /// How many tiles go down and across.
    grid: Size,
}

impl Tiling {
    /// The largest zoom at which `wanted` small maps fit, or else the last that stays legible.
    pub fn fitting(map: Size, finest_block: usize, wanted: usize, area: Rect) -> Self {
        let tiling = |zoom| {
            let tile = tile_size(map, zoom);
            let down = usize::from(area.height) / tile.rows;
            let across = (usize::from(area.width) + GAP) / (tile.cols + GAP);
            let grid = Size::new(down, across);
            Self { zoom, tile, grid }
        };
        let zooms = zooms(map, finest_block);
        let roomy = zooms
            .iter()
            .map(|&zoom| tiling(zoom))
            .find(|tiling| tiling.grid.cells() >= wanted);
        roomy.unwrap_or_else(|| tiling(zooms[zooms.len() - 1]))
    }

    /// The smallest tile that stays legible.
    pub fn least_tile(map: Size, finest_block: usize) -> Size {
        let zooms = zooms(map, finest_block);
        tile_size(map, zooms[zooms.len() - 1])
    }

    /// The page of `count` tiles that holds the one at `index`. The last page is a full one too.
    pub fn page(&self, index: usize, count: usize) -> Range<usize> {
        let per_page = self.grid.cells();
        let first = (index - index % per_page.max(1)).min(count.saturating_sub(per_page));
        first..count.min(first + per_page)
    }

    /// The areas of that many tiles, spread evenly. Each reaches as far as the next.
    pub fn slots(&self, count: usize, area: Rect) -> impl Iterator<Item = Rect> {
        let down = count.div_ceil(self.grid.cols.max(1)).max(1);
        let across = count.div_ceil(down).max(1);
        let width = (usize::from(area.width) + GAP) / across;
        let height = (usize::from(area.height) / down).min(self.tile.rows + 1);
        let top = usize::from(area.height).saturating_sub(height * (down - 1) + self.tile.rows) / 2;
        let left = if across == 1 {
            usize::from(area.width).saturating_sub(self.tile.cols) / 2
        } else {
            0
        };
        Size::new(down, across)
            .positions()
            .take(count)
            .map(move |place| {
                let corner = position_in(
                    area,
                    Pos::new(top + place.row * height, left + place.col * width),
                );
                Rect::new(
                    corner.x,
                    corner.y,
                    saturate(width - 1),
                    saturate(self.tile.rows),
                )
                .intersection(area)
            })
    }
}

fn tile_size(map: Size, zoom: Zoom) -> Size {
    let picture = zoom.characters(map);
    Size::new(picture.rows + 1, picture.cols.max(NARROWEST_TILE))
}

/// The zooms at which a small map is small and yet legible, the largest first. There is always one.
fn zooms(map: Size, finest_block: usize) -> Vec<Zoom> {
    let side = map.rows.max(map.cols);
    let mut zooms = Vec::new();
    if 2 * side <= MOST_PIXELS && finest_block == 1 {
        zooms.push(Zoom::Large(2));
    }
    let mut block = side.div_ceil(MOST_PIXELS).next_multiple_of(finest_block);
    zooms.push(Zoom::Small(block));
    while side / (block + finest_block) >= LEAST_PIXELS {
        block += finest_block;
        zooms.push(Zoom::Small(block));
    }
    zooms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_shrink_to_fit_but_not_below_what_can_be_read() {
        let zoom =
            |wanted| Tiling::fitting(Size::new(9, 17), 1, wanted, Rect::new(0, 0, 40, 12)).zoom;
        assert_eq!(
            [1, 4, 9].map(zoom),
            [Zoom::Large(2), Zoom::Small(1), Zoom::Small(1)]
        );
    }

    #[test]
    fn the_last_page_is_full() {
        let tiling = Tiling::fitting(Size::new(9, 17), 1, 4, Rect::new(0, 0, 40, 12));
        assert_eq!(
            [0, 5, 9].map(|index| tiling.page(index, 10)),
            [0..4, 4..8, 6..10]
        );
    }
}
