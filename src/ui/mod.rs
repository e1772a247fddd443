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
use crate::app::{App, Mode, Room, Screen, Viewer};

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) -> Hits {
    let mut surface = Surface::new(buffer, theme);
    let area = surface.area();
    let lowest_free_row = match app.screen() {
        Screen::Gallery(gallery) => gallery::draw(&mut surface, gallery),
        Screen::Viewer(viewer) => viewer::draw(&mut surface, viewer),
        Screen::Editor(editor) => editor::draw(&mut surface, editor),
    };
    if let Some(notice) = &app.notice {
        dialog::draw_notice(&mut surface, lowest_free_row, &notice.text, notice.is_error);
    }
    if let Some(dialog) = &app.dialog {
        dialog::draw(&mut surface, dialog);
    }
    if let Some(scroll) = app.help {
        help::draw(&mut surface, app.mode_under_help(), scroll);
    }
    let viewer = match app.screen() {
        Screen::Viewer(viewer) if app.mode() == Mode::Viewer => Some(viewer),
        _ => None,
    };
    footer::draw(&mut surface, layout::footer(area), app.mode(), viewer);
    surface.finish()
}

/// The viewer's whole screen, for an export.
pub fn draw_viewer(viewer: &Viewer, theme: Theme, buffer: &mut Buffer) {
    let mut surface = Surface::new(buffer, theme);
    viewer::draw(&mut surface, viewer);
    let area = layout::footer(surface.area());
    footer::draw(&mut surface, area, Mode::Viewer, Some(viewer));
    surface.finish();
}

/// The map alone, or the two of a comparison, in a buffer of just their size within `limit`.
pub fn draw_map_alone(viewer: &Viewer, theme: Theme, limit: Rect) -> Buffer {
    let (area, panes) = layout::maps_alone(viewer, limit);
    let mut buffer = Buffer::empty(area);
    let mut surface = Surface::new(&mut buffer, theme);
    stage::draw_bare(&mut surface, viewer, &panes);
    surface.finish();
    buffer
}

/// The sizes that the app needs in order to zoom, pan and scroll.
pub fn room(app: &App, area: Rect) -> Room {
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
    Room {
        pane,
        has_side_panes,
        help_scroll: help::overflow(app.mode_under_help(), area),
    }
}
