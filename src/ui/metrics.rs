//! Tells the app the few facts about the layout that zooming, panning and scrolling depend on.

use ratatui::layout::Rect;

use super::geometry::Page;
use super::overlays::HelpPage;
use super::screens::{EditorLayout, ViewerLayout};
use super::theme::Theme;
use crate::app::{App, Overlay, Screen, ViewMetrics};

/// Measures the app as it would be drawn in `area`.
pub fn measure(app: &App, area: Rect) -> ViewMetrics {
    let mut metrics = ViewMetrics::default();
    match app.screen() {
        Screen::Gallery(_) => {}
        Screen::Viewer(viewer) => {
            let layout = ViewerLayout::new(viewer, Page::new(area));
            metrics.map_room = layout.room;
            metrics.has_side_panes = layout.has_panes(viewer);
        }
        Screen::Editor(editor) => metrics.map_room = EditorLayout::new(area).map_room(editor),
    }
    if let Some(Overlay::Help(_)) = app.overlays().last() {
        // The theme has no bearing on the number of rows.
        metrics.help_overflow = HelpPage::new(app, area, Theme::PLAIN).overflow;
    }
    metrics
}
