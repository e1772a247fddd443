//! The inspector: what a run knows about the cell under the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::panel::panel;
use crate::app::{RunView, ViewerAction, Way};
use crate::messages::ui as words;
use crate::ui::geometry::inside;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

pub struct Inspector<'a> {
    pub side: RunView<'a>,
    pub theme: Theme,
}

impl Inspector<'_> {
    fn lines(&self, visits: usize, width: u16) -> Vec<Line<'static>> {
        let side = self.side;
        let mut lines = Vec::new();
        for note in side.run.inspect(side.at, side.selection, visits) {
            let style = self.theme.style(Ink::from(note.tone));
            lines.extend(wrap(&note.text, style, width));
        }
        lines
    }

    /// The list of visits gets the rows that the rest leaves over.
    fn lines_within(&self, area: Rect) -> Vec<Line<'static>> {
        let height = usize::from(area.height);
        let spare = height.saturating_sub(self.lines(1, area.width).len());
        let lines = self.lines(1 + spare, area.width);
        if lines.len() <= height {
            return lines;
        }
        // Some visits have taken two rows.
        self.lines(1 + spare / 2, area.width)
    }
}

impl StatefulWidget for &Inspector<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let inner = inside(area);
        let title = self.theme.span(Ink::Strong, words::INSPECTOR);
        Paragraph::new(self.lines_within(inner))
            .block(panel(self.theme, [title], area))
            .render(area, buf);
        targets.add_button(inner, ViewerAction::NextVisit(Way::Forward));
        targets.add_wheel(inner, ViewerAction::NextVisit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    #[test]
    fn notes_are_wrapped_and_a_click_goes_to_the_next_visit() {
        let mut viewer = viewer("neighbours", 3);
        viewer.selection.cursor = Some(Pos::new(3, 3));
        let side = viewer.first_side();
        let theme = PLAIN;
        let drawn = draw_clickable(&Inspector { side, theme }, 24, 5);
        let rows = [
            "╭ Inspector ───────────╮",
            "│(3, 3) bomb · fuse 2  │",
            "│Planted at second 2,  │",
            "│due at 5.             │",
            "╰──────────────────────╯",
        ];
        assert_eq!(drawn.rows(), rows);
        let next = ViewerAction::NextVisit(Way::Forward);
        assert_eq!(drawn.button_at(3, 2), Some(next.into()));
    }
}
