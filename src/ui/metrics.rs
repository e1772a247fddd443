//! Tells the app the few facts about the layout that zooming, panning and scrolling depend on.

use ratatui::layout::Rect;

use super::geometry::inside;
use super::overlays::HelpPage;
use super::screens::{EditorLayout, LessonView, ViewerLayout};
use super::theme::Theme;
use super::widgets::SourcePane;
use crate::app::{App, Overlay, Screen, ViewMetrics};

/// Measures the app as it would be drawn in `area`.
pub fn measure(app: &App, area: Rect, theme: Theme) -> ViewMetrics {
    let mut metrics = ViewMetrics::default();
    match app.screen() {
        Screen::Gallery(_) => {}
        Screen::Viewer(viewer) => {
            let lesson = LessonView::of(app, area, theme);
            if let Some(lesson) = &lesson {
                metrics.last_page_of_prose = lesson.last_page();
            }
            let page = LessonView::page_of_viewer(lesson.as_ref(), area);
            let layout = ViewerLayout::new(viewer, page, theme);
            metrics.map_room = layout.room;
            metrics.has_side_panes = layout.has_panes(viewer, theme);
            let source = viewer
                .program_side()
                .and_then(|side| side.run.source(side.at));
            if let Some((source, program)) = source.as_ref().zip(layout.program) {
                let pane = SourcePane {
                    source,
                    scroll: 0,
                    theme,
                };
                let shown = pane.lines_in_view(inside(program.source).height.into());
                metrics.source_above = shown.start as isize;
                metrics.source_below = (source.file.lines.len() - shown.end) as isize;
            }
        }
        Screen::Editor(editor) => metrics.map_room = EditorLayout::new(area).map_room(editor),
    }
    if let Some(Overlay::Help(_)) = app.overlays().last() {
        metrics.help_overflow = HelpPage::new(app, area, theme).overflow;
    }
    metrics
}
