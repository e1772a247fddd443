//! Draws the app into a buffer, and turns the mouse into actions.
//!
//! Drawing reads `&App` and changes nothing. As each part is drawn it notes the area where it
//! can be clicked, so what is hit is always what is seen.

mod ascii;
mod cells;
mod dialog;
mod editor;
mod footer;
mod gallery;
mod help;
mod layers;
mod layout;
mod looks;
mod panes;
mod pointer;
mod stage;
mod status;
mod surface;
mod theme;
mod viewer;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use pointer::{Hits, Pointer};
pub use theme::Theme;

use self::surface::Surface;
use crate::app::{App, Keymap, Overlay, Screen, ViewMetrics, Viewer};

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) -> Hits {
    let mut surface = Surface::new(buffer, theme);
    let area = surface.area();
    let lowest_free_row = match app.screen() {
        Screen::Gallery(gallery) => gallery::draw(&mut surface, gallery),
        Screen::Viewer(viewer) => viewer::draw(&mut surface, viewer),
        Screen::Editor(editor) => editor::draw(&mut surface, editor),
    };
    if let Some(notice) = app.notice() {
        dialog::draw_notice(
            &mut surface,
            lowest_free_row,
            &notice.text.to_string(),
            notice.is_error,
        );
    }
    for overlay in app.overlays() {
        match overlay {
            Overlay::Help(help) => {
                help::draw(&mut surface, &app.keymap_under_help().bindings, help.scroll)
            }
            dialog => dialog::draw(&mut surface, dialog),
        }
    }
    footer::draw(&mut surface, layout::footer(area), &app.keymap().bindings);
    surface.finish()
}

/// The viewer's whole screen, for an export.
pub fn viewer_screen(viewer: &Viewer, theme: Theme, area: Rect) -> Buffer {
    let mut buffer = Buffer::empty(area);
    let mut surface = Surface::new(&mut buffer, theme);
    viewer::draw(&mut surface, viewer);
    let area = layout::footer(surface.area());
    footer::draw(&mut surface, area, &Keymap::of_viewer(viewer).bindings);
    surface.finish();
    buffer
}

/// The map alone, or the two of a comparison, in a buffer of just their size within `limit`.
pub fn maps_alone(viewer: &Viewer, theme: Theme, limit: Rect) -> Buffer {
    let (area, panes) = layout::maps_alone(viewer, limit);
    let mut buffer = Buffer::empty(area);
    let mut surface = Surface::new(&mut buffer, theme);
    stage::draw_bare(&mut surface, viewer, &panes);
    surface.finish();
    buffer
}

/// The sizes that the app needs in order to zoom, pan and scroll.
pub fn measure(app: &App, area: Rect) -> ViewMetrics {
    let (pane, has_side_panes) = match app.screen() {
        Screen::Gallery(_) => Default::default(),
        Screen::Viewer(viewer) => {
            let layout = layout::ViewerLayout::of(viewer, area);
            (layout::inner_size(layout.maps[0]), !layout.panes.is_empty())
        }
        Screen::Editor(_) => (
            layout::inner_size(layout::EditorLayout::of(area).draft),
            false,
        ),
    };
    ViewMetrics {
        map_pane: pane,
        has_side_panes,
        help_overflow: help::overflow(&app.keymap_under_help().bindings, area),
    }
}
