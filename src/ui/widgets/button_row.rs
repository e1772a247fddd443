//! A line of text, some pieces of which do something when they are clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;

use super::ellipsis::draw_clipped;
use crate::app::Action;
use crate::messages::Text;
use crate::ui::geometry::{first_row, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

pub struct ButtonRow {
    theme: Theme,
    line: Line<'static>,
    /// The action of each of the line's spans, if it has one.
    actions: Vec<Option<Action>>,
}

impl ButtonRow {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            line: Line::default(),
            actions: Vec::new(),
        }
    }

    pub fn text(&mut self, ink: Ink, text: impl Text) {
        self.line.push_span(self.theme.span(ink, text));
        self.actions.push(None);
    }

    pub fn button(&mut self, ink: Ink, text: impl Text, action: impl Into<Action>) {
        self.line.push_span(self.theme.span(ink, text));
        self.actions.push(Some(action.into()));
    }

    pub fn append(&mut self, other: Self) {
        self.line.extend(other.line);
        self.actions.extend(other.actions);
    }

    pub fn width(&self) -> usize {
        self.line.width()
    }

    /// Adds blanks until it is that wide.
    pub fn pad_to(&mut self, width: usize) {
        self.text(Ink::Text, " ".repeat(width.saturating_sub(self.width())));
    }

    /// Records the buttons of a row that is drawn from the left edge of `row`.
    fn record(&self, row: Rect, targets: &mut ClickTargets) {
        let mut x = row.x;
        for (span, action) in self.line.iter().zip(&self.actions) {
            let width = saturate(span.width());
            if let Some(action) = *action {
                targets.add_button(Rect::new(x, row.y, width, 1).intersection(row), action);
            }
            x = x.saturating_add(width);
        }
    }
}

impl StatefulWidget for &ButtonRow {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let row = first_row(area);
        draw_clipped(&self.line, row, buf, self.theme);
        self.record(row, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable};

    #[test]
    fn a_button_covers_its_columns_and_ends_with_the_row() {
        let mut row = ButtonRow::new(PLAIN);
        row.text(Ink::Text, "한글 ");
        row.button(Ink::Accent, "quit now", Action::Quit);
        let drawn = draw_clickable(&row, 10, 1);
        assert_eq!(drawn.rows(), ["한글 quit…"]);
        let buttons = [4, 5, 9, 10].map(|x| drawn.button_at(x, 0));
        let quit = Some(Action::Quit);
        assert_eq!(buttons, [None, quit, quit, None]);
    }
}
