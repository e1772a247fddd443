//! The pane of small maps, one for each layer. Only those in view are painted.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use super::ellipsis::ClippedLines;
use super::map::MapView;
use super::panel::panel;
use super::run_labels::layer_name;
use crate::app::{MapWindow, RunView, ViewerAction, Zoom};
use crate::grid::{Pos, Size};
use crate::messages::ui as words;
use crate::scene::{Layer, Layers, THUMBNAIL_SIDE};
use crate::ui::geometry::{position_in, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

/// A caption needs about this many columns.
const NARROWEST_TILE: usize = 11;

pub struct LayerGrid<'a> {
    pub side: RunView<'a>,
    pub layers: &'a dyn Layers,
    pub theme: Theme,
}

/// How the small maps are laid out at one zoom.
struct Tiling {
    zoom: Zoom,
    /// The characters of a small map with its caption and the gap beside it.
    tile: Size,
    /// How many tiles go down and across.
    grid: Size,
}

impl Tiling {
    fn new(map: Size, zoom: Zoom, area: Rect) -> Self {
        let picture = zoom.characters(map);
        let tile = Size::new(picture.rows + 1, picture.cols.max(NARROWEST_TILE) + 1);
        let down = usize::from(area.height) / tile.rows;
        let across = usize::from(area.width) / tile.cols;
        let grid = Size::new(down, across);
        Self { zoom, tile, grid }
    }

    /// The largest zoom at which `wanted` small maps fit, or else the last that stays legible.
    fn fitting(map: Size, wanted: usize, area: Rect) -> Self {
        let side = map.rows.max(map.cols);
        let large = (side <= THUMBNAIL_SIDE / 2).then_some(Zoom::Large(1));
        let small = (side.div_ceil(THUMBNAIL_SIDE)..=side).map(Zoom::Small);
        for zoom in large.into_iter().chain(small) {
            let is_last_legible =
                matches!(zoom, Zoom::Small(block) if side / (block + 1) < NARROWEST_TILE);
            let tiling = Self::new(map, zoom, area);
            if tiling.grid.cells() >= if is_last_legible { 1 } else { wanted } {
                return tiling;
            }
        }
        Self::new(map, Zoom::Small(side), area)
    }

    /// The page of `count` tiles that holds the one at `index`.
    fn page(&self, index: usize, count: usize) -> Range<usize> {
        let per_page = self.grid.cells();
        let first = index - index % per_page.max(1);
        first..count.min(first + per_page)
    }

    /// The area of a tile. A few tiles are spread over the whole width.
    fn slot(&self, place: Pos, count: usize, area: Rect) -> Rect {
        let across = self.grid.cols.min(count.max(2)).max(1);
        let stride = usize::from(area.width) / across;
        let offset = Pos::new(place.row * self.tile.rows, place.col * stride);
        let corner = position_in(area, offset);
        let width = saturate(stride - 1);
        Rect::new(corner.x, corner.y, width, saturate(self.tile.rows))
    }
}

impl LayerGrid<'_> {
    fn is_chosen(&self, layer: &Layer) -> bool {
        self.side.selection.layer == Some(layer.id)
    }

    fn caption(&self, layer: &Layer) -> Line<'static> {
        let mut spans = layer_name(self.layers, layer.id, self.theme);
        if self.is_chosen(layer) {
            for span in &mut spans {
                span.style = self.theme.style(Ink::Selected);
            }
        }
        if let Some(waiting) = layer.waiting.filter(|&states| states > 0) {
            spans.push(self.theme.span(Ink::Faint, format!(" · {waiting}")));
        }
        Line::from(spans)
    }

    fn render_tile(&self, layer: &Layer, zoom: Zoom, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let [caption, picture] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let lines = &[self.caption(layer)];
        ClippedLines { lines, theme }.render(caption, buf);

        let window = MapWindow::whole(self.side.run.size(), zoom);
        let mut cells = window.cell_grid();
        self.layers
            .paint_thumbnail(self.side.at, layer.id, &mut cells);
        let map = MapView {
            cells: &cells,
            window,
            cursor: None,
            theme,
        };
        map.render(picture, buf);
    }
}

impl StatefulWidget for &LayerGrid<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        // Each tile brings its own gap on the right.
        let inner = panel(theme, [], area).padding(Padding::left(1)).inner(area);
        let layers = self.layers.list(self.side.at);
        let count = layers.len();
        let tiling = Tiling::fitting(self.side.run.size(), count.clamp(2, 6), inner);
        let chosen = layers.iter().position(|layer| self.is_chosen(layer));
        let page = tiling.page(chosen.unwrap_or(0), count);

        let mut title = vec![theme.span(Ink::Strong, self.layers.title())];
        if page.len() < count {
            let range = words::page(page.start + 1, page.end, count);
            title.push(theme.span(Ink::Faint, format!(" · {range}")));
        }
        panel(theme, title, area).render(area, buf);
        targets.add_wheel(inner, ViewerAction::NextLayer);

        for (layer, place) in layers[page].iter().zip(tiling.grid.positions()) {
            let slot = tiling.slot(place, count, inner);
            self.render_tile(layer, tiling.zoom, slot, buf);
            // The layer is chosen among the first run's, and the rival follows.
            if !self.side.is_rival {
                targets.add_button(slot, ViewerAction::ToggleLayer(layer.id));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    #[test]
    fn it_shows_the_page_of_the_chosen_layer_and_each_map_is_a_button() {
        let viewer = viewer("six-keys", 14);
        let mut side = viewer.first_side();
        let layers = side.run.layers().unwrap();
        let ids: Vec<_> = layers.list(side.at).iter().map(|layer| layer.id).collect();
        side.selection.layer = Some(ids[3]);
        let theme = PLAIN;
        let drawn = draw_clickable(
            &LayerGrid {
                side,
                layers,
                theme,
            },
            38,
            8,
        );
        assert_eq!(drawn.rows()[0], "╭ Key sets · 3-4 of 13 ──────────────╮");
        let toggle = |index: usize| Some(ViewerAction::ToggleLayer(ids[index]).into());
        assert_eq!(drawn.button_at(2, 3), toggle(2));
        assert_eq!(drawn.button_at(25, 3), toggle(3));
    }
}
