//! How small maps are laid out in a pane.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::app::Zoom;
use crate::grid::{Pos, Size};
use crate::scene::Layers;
use crate::ui::geometry::{position_in, saturate};

/// A small map with fewer pixels than this along its longer side shows too little.
const LEAST_PIXELS: usize = 11;
const MOST_PIXELS: usize = 40;
/// A tile is centred only in the room beyond this, which a long caption can use.
const MARGIN_FOR_A_CAPTION: usize = 4;
/// The columns between two tiles.
const GAP: usize = 2;

/// What the tiles of a pane are made of.
#[derive(Clone, Copy, Debug)]
pub struct TileShape {
    pub map: Size,
    /// The blocks of a small map must be a multiple of this many cells wide.
    pub finest_block: usize,
    /// The columns that a caption needs.
    pub caption: usize,
}

impl TileShape {
    pub fn of_layers(map: Size, layers: &dyn Layers) -> Self {
        Self {
            map,
            finest_block: layers.finest_block(),
            caption: 13,
        }
    }

    pub fn of_cycle(map: Size) -> Self {
        Self {
            map,
            finest_block: 1,
            caption: 8,
        }
    }

    /// The smallest tile that stays legible.
    pub fn least(self) -> Size {
        let zooms = self.zooms();
        self.size(zooms[zooms.len() - 1])
    }

    fn size(self, zoom: Zoom) -> Size {
        let picture = zoom.characters(self.map);
        Size::new(picture.rows + 1, picture.cols.max(self.caption))
    }

    /// The zooms at which a small map is small and yet legible, the largest first. There is always one.
    fn zooms(self) -> Vec<Zoom> {
        let Self {
            map, finest_block, ..
        } = self;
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
}

pub struct Tiling {
    pub zoom: Zoom,
    /// The characters of a small map with its caption.
    tile: Size,
    /// How many tiles go down and across.
    grid: Size,
}

impl Tiling {
    /// The largest zoom at which `wanted` small maps fit, or else the last that stays legible.
    pub fn fitting(shape: TileShape, wanted: usize, area: Rect) -> Self {
        let tiling = |zoom| {
            let tile = shape.size(zoom);
            let down = usize::from(area.height) / tile.rows;
            let across = Self::across(tile, area.width.into());
            let grid = Size::new(down, across);
            Self { zoom, tile, grid }
        };
        let zooms = shape.zooms();
        let roomy = zooms
            .iter()
            .map(|&zoom| tiling(zoom))
            .find(|tiling| tiling.grid.cells() >= wanted);
        roomy.unwrap_or_else(|| tiling(zooms[zooms.len() - 1]))
    }

    /// How many tiles fit side by side.
    pub fn across(tile: Size, width: usize) -> usize {
        (width + GAP) / (tile.cols + GAP)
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
        let left = width.saturating_sub(self.tile.cols + GAP + MARGIN_FOR_A_CAPTION) / 2;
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

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPE: TileShape = TileShape {
        map: Size::new(9, 17),
        finest_block: 1,
        caption: 8,
    };

    #[test]
    fn tiles_shrink_to_fit_but_not_below_what_can_be_read() {
        let zoom = |wanted| Tiling::fitting(SHAPE, wanted, Rect::new(0, 0, 40, 12)).zoom;
        assert_eq!(
            [1, 4, 9].map(zoom),
            [Zoom::Large(2), Zoom::Small(1), Zoom::Small(1)]
        );
    }

    #[test]
    fn the_last_page_is_full() {
        let tiling = Tiling::fitting(SHAPE, 4, Rect::new(0, 0, 40, 12));
        assert_eq!(
            [0, 5, 9].map(|index| tiling.page(index, 10)),
            [0..4, 4..8, 6..10]
        );
    }
}
