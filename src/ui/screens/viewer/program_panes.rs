//! Draws the right side of a viewer that has a user's program.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::panes::PaneView;
use super::program_layout::ProgramLayout;
use crate::app::{OwnProgram, Viewer, ViewerAction};
use crate::messages::{Message, ui as words};
use crate::scene::{Note, NoteList, Pane, Tone};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::Theme;
use crate::ui::widgets::{NotePane, SourcePane};

pub struct ProgramPanes<'a> {
    pub viewer: &'a Viewer,
    pub layout: &'a ProgramLayout,
    pub theme: Theme,
}

impl ProgramPanes<'_> {
    pub fn draw(&self, buf: &mut Buffer, targets: &mut ClickTargets) {
        let Self {
            viewer,
            layout,
            theme,
        } = *self;
        let whole = layout.source.union(layout.below);
        let has_failed = |program: &&OwnProgram| program.error().is_some();
        let side = match (
            viewer.own_programs().find(has_failed),
            viewer.program_side(),
        ) {
            (None, Some(side)) => side,
            (failed, _) => {
                if let Some(program) = failed.or(viewer.own_programs().next()) {
                    self.render_trouble(program, whole, buf);
                }
                return;
            }
        };

        let mut panes = viewer.panes();
        let source = side.run.source(side.at);
        let mut places = match source.filter(|source| !source.file.lines.is_empty()) {
            Some(source) => {
                let scroll = viewer.source_scroll;
                let source = &source;
                SourcePane {
                    source,
                    scroll,
                    theme,
                }
                .render(layout.source, buf);
                targets.add_wheel(layout.source, ViewerAction::ScrollSource);
                Vec::new()
            }
            // A log has no source, so its queue gets that room.
            None => {
                panes.sort_by_key(|&pane| pane != Pane::Waiting);
                vec![layout.source]
            }
        };
        let below = panes.len().saturating_sub(places.len());
        // A fault's sentences want the whole width.
        places.extend(layout.places_below(if viewer.is_at_fault() { 1 } else { below }));
        for (pane, area) in panes.into_iter().zip(places) {
            PaneView { pane, side, theme }.draw(area, buf, targets);
        }
    }

    /// Why there is no run, or why the last one is not that of the file as it is now.
    fn render_trouble(&self, program: &OwnProgram, area: Rect, buf: &mut Buffer) {
        let mut notes = Vec::new();
        if let Some(error) = program.error() {
            notes.push(Note::new(Tone::Refused, error.clone()));
        }
        let title = match (program.error(), &program.audited) {
            (Some(_), Some(_)) => words::last_run_stays(&program.name()),
            _ => Message::verbatim(program.name()),
        };
        notes.extend(program.progress().map(|it| Note::new(Tone::Faint, it)));
        let list = &NoteList { title, notes };
        let theme = self.theme;
        NotePane { list, theme }.render(area, buf);
    }
}
