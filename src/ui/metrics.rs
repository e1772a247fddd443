//! Tells the app the few facts about the layout that zooming, panning and scrolling depend on.

use ratatui::layout::Rect;

use super::geometry::{inside, size_of};
use super::overlays::HelpLayout;
use super::screens::{EditorLayout, ViewerLayout};
use crate::app::{App, Overlay, Screen, ViewMetrics};

/// Measures the app as it would be drawn in `area`.
pub fn measure(app: &App, area: Rect) -> ViewMetrics {
    let mut metrics = ViewMetrics::default();
    match app.screen() {
        Screen::Gallery(_) => {}
        Screen::Viewer(viewer) => {
            let layout = ViewerLayout::new(viewer, area);
            metrics.map_pane = layout.map_pane(viewer);
            metrics.has_side_panes = !layout.panes.is_empty();
        }
        Screen::Editor(_) => metrics.map_pane = size_of(inside(EditorLayout::new(area).draft)),
    }
    if let Some(Overlay::Help(_)) = app.overlays().last() {
        metrics.help_overflow = HelpLayout::new(&app.keymap_under_help().bindings, area).overflow;
    }
    metrics
}
