//! The side pane of small maps, one for each layer. Only those in view are painted.

use ratatui::layout::{Margin, Rect};

use super::cells;
use super::pointer::Hit;
use super::surface::{Surface, narrow, row};
use super::theme::Ink;
use crate::app::{MapWindow, Zoom};
use crate::grid::Size;
use crate::scene::{Moment, Run, Selection, THUMBNAIL_SIDE, TintedText};

/// A caption needs about this many columns.
const NARROWEST_TILE: usize = 11;

/// The size of a small map with its caption and the gap beside it.
fn tile_size(map: Size, zoom: Zoom) -> Size {
    let picture = zoom.characters(map);
    Size::new(picture.rows + 1, picture.cols.max(NARROWEST_TILE) + 1)
}

/// How many tiles go down and across.
fn tiles(map: Size, zoom: Zoom, inside: Rect) -> Size {
    let tile = tile_size(map, zoom);
    Size::new(
        usize::from(inside.height) / tile.rows,
        usize::from(inside.width) / tile.cols,
    )
}

/// The largest zoom at which `wanted` small maps fit, or failing that the most that stay legible.
fn choose_zoom(map: Size, inside: Rect, wanted: usize) -> Zoom {
    let side = map.rows.max(map.cols);
    let finest = side.div_ceil(THUMBNAIL_SIDE);
    let large = (side <= THUMBNAIL_SIDE / 2).then_some(Zoom::Large(1));
    let mut zooms = large.into_iter().chain((finest..=side).map(Zoom::Small));
    let is_tiny =
        |zoom: Zoom| side / (zoom.block() + 1) < NARROWEST_TILE && matches!(zoom, Zoom::Small(_));
    let enough =
        |&zoom: &Zoom| tiles(map, zoom, inside).cells() >= if is_tiny(zoom) { 1 } else { wanted };
    zooms.find(enough).unwrap_or(Zoom::Small(side))
}

pub fn draw(
    surface: &mut Surface<'_>,
    area: Rect,
    (run, at, selection): (&dyn Run, Moment, Selection),
    is_clickable: bool,
) {
    let Some(layering) = run.layers() else {
        return;
    };
    let layers = layering.list(at);
    let inside = area.inner(Margin::new(1, 1));
    let inside = Rect {
        x: inside.x + 1,
        width: inside.width.saturating_sub(1),
        ..inside
    };
    let zoom = choose_zoom(run.size(), inside, layers.len().clamp(2, 6));
    let (grid, tile) = (tiles(run.size(), zoom, inside), tile_size(run.size(), zoom));
    let per_page = grid.cells().max(1);
    let first = layers
        .iter()
        .position(|layer| Some(layer.id) == selection.layer)
        .unwrap_or(0)
        / per_page
        * per_page;
    let page = &layers[first..layers.len().min(first + grid.cells())];
    let range = if page.len() < layers.len() {
        format!(
            " · {}-{} of {}",
            first + 1,
            first + page.len(),
            layers.len()
        )
    } else {
        String::new()
    };
    surface.frame(
        area,
        vec![
            surface.span(Ink::Strong, layering.title()),
            surface.span(Ink::Faint, range),
        ],
    );
    surface.hits.add(
        inside,
        Hit::Wheel(|way| crate::app::ViewerAction::NextLayer(way).into()),
    );

    let stride =
        usize::from(inside.width) / grid.cols.min(per_page.min(layers.len().max(2))).max(1);
    for (layer, place) in page.iter().zip(grid.positions()) {
        let slot = Rect::new(
            inside.x + narrow(place.col * stride),
            inside.y + narrow(place.row * tile.rows),
            narrow(stride - 1),
            narrow(tile.rows),
        );
        let is_chosen = Some(layer.id) == selection.layer;
        let name = layering
            .name(layer.id)
            .into_iter()
            .map(|TintedText { hue, text }| {
                surface.span(
                    if is_chosen {
                        Ink::Selected
                    } else {
                        Ink::Hue(hue)
                    },
                    text,
                )
            });
        let waiting = layer
            .waiting
            .filter(|&states| states > 0)
            .map(|states| surface.span(Ink::Faint, format!(" · {states}")));
        let caption: Vec<_> = name.chain(waiting).collect();
        surface.line(row(slot, 0), caption);
        let mut cell_grid = MapWindow::whole(run.size(), zoom).cell_grid();
        layering.paint_thumbnail(at, layer.id, &mut cell_grid);
        cells::draw(
            surface,
            Rect {
                y: slot.y + 1,
                height: slot.height - 1,
                ..slot
            },
            &cell_grid,
            zoom,
        );
        if is_clickable {
            surface
                .hits
                .add_button(slot, crate::app::ViewerAction::ToggleLayer(layer.id));
        }
    }
}
