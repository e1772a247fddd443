//! A prompt: a question, a line to type on, what was wrong with the last answer, and perhaps
//! a grid to point at.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::app::Prompt;
use crate::grid::Size;
use crate::messages::app as words;
use crate::ui::geometry::saturate;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{Popup, SheetView, TextField};
use crate::ui::wrap::{widest, wrap};

const NARROWEST: usize = 30;

pub struct PromptView<'a> {
    pub prompt: &'a Prompt,
    pub theme: Theme,
}

/// The parts of a prompt, sized for a screen.
struct Parts {
    popup: Popup,
    question: Vec<Line<'static>>,
    error: Vec<Line<'static>>,
    /// The rows between the line to type on and the grid, if there is one.
    gap: usize,
}

impl Parts {
    /// On a low screen, the question gives way to the line to type on.
    fn areas(&self, screen: Rect) -> [Rect; 4] {
        let area = self.popup.content_area(screen);
        let question_rows = saturate(self.question.len()).min(area.height.saturating_sub(1));
        let error_rows = saturate(self.error.len().max(self.gap))
            .min(area.height.saturating_sub(question_rows + 1));
        Layout::vertical([
            Length(question_rows),
            Length(1),
            Length(error_rows),
            Fill(1),
        ])
        .areas(area)
    }
}

impl PromptView<'_> {
    pub fn cursor(&self, screen: Rect) -> Option<Position> {
        let [_, field, ..] = self.parts(screen).areas(screen);
        self.field().cursor(field)
    }

    fn field(&self) -> TextField {
        let ink = if self.prompt.is_suggestion {
            Ink::Faint
        } else {
            Ink::Strong
        };
        TextField::new(&self.prompt.input, ink, self.theme)
    }

    fn grid(&self) -> Option<SheetView<'_>> {
        Some(SheetView {
            pointer: self.prompt.pointer.as_ref()?,
            answer: self.prompt.input.value(),
            theme: self.theme,
        })
    }

    fn parts(&self, screen: Rect) -> Parts {
        let Self { prompt, theme } = *self;
        let width = Popup::text_width(screen);
        let question = wrap(&prompt.text, theme, Ink::Text, width);
        let error = match &prompt.error {
            Some(error) => wrap(error, theme, Ink::Bad, width),
            None => Vec::new(),
        };
        let grid = self.grid().map(|grid| grid.size()).unwrap_or_default();
        let gap = usize::from(grid.rows > 0);
        let rows = question.len() + 1 + error.len().max(gap) + grid.rows;
        let cols = widest(question.iter().chain(&error))
            .max(NARROWEST)
            .max(grid.cols);
        let popup = Popup {
            title: prompt.title.clone(),
            content: Size::new(rows, cols),
            theme,
        };
        Parts {
            popup,
            question,
            error,
            gap,
        }
    }
}

impl StatefulWidget for &PromptView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let parts = self.parts(screen);
        let [question, field, error, grid] = parts.areas(screen);
        parts.popup.render(screen, buf, targets);
        Paragraph::new(parts.question).render(question, buf);
        self.field().render(field, buf);
        if let Some(view) = self.grid() {
            view.render(grid, buf, targets);
            // It stands in the gap above the grid, unless an error does.
            let [rows, cols] = view.in_view(grid);
            let size = view.pointer.sheet.size();
            if parts.error.is_empty() && Size::new(rows.len(), cols.len()) != size {
                let text = words::part_in_view(&rows, &cols, size);
                Line::from(self.theme.span(Ink::Faint, text))
                    .centered()
                    .render(error, buf);
            }
        }
        Paragraph::new(parts.error).render(error, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Question;
    use crate::messages::Message;
    use crate::ui::testing::{PLAIN, draw_clickable};

    #[test]
    fn the_cursor_follows_the_text_between_the_question_and_the_error() {
        let [title, text, error] = ["Name", "Which?", "No."].map(Message::verbatim);
        let mut prompt = Prompt::new(Question::ExportName, title, text).suggesting("한.png");
        prompt.error = Some(error);
        let view = PromptView {
            prompt: &prompt,
            theme: PLAIN,
        };
        let drawn = draw_clickable(&view, 16, 6);
        let rows = [
            "╭ Name ────────╮",
            "│ Which?       │",
            "│ > 한.png     │",
            "│ No.          │",
            "╰──────────────╯",
            "",
        ];
        assert_eq!(drawn.rows(), rows);
        assert_eq!(view.cursor(drawn.buffer.area), Some(Position::new(10, 2)));
        assert_eq!(
            view.cursor(Rect::new(0, 0, 16, 4)),
            Some(Position::new(10, 1))
        );
        assert_eq!(view.cursor(Rect::new(0, 0, 16, 3)), None);
    }
}
