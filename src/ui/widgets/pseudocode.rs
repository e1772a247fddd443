//! The pseudocode, with a pointer at its current line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::ellipsis::ClippedLines;
use super::panel::panel;
use crate::messages::ui as words;
use crate::scene::CodeLine;
use crate::ui::geometry::inside;
use crate::ui::theme::{Ink, Theme};

pub struct Pseudocode<'a> {
    pub code: &'a [CodeLine],
    pub theme: Theme,
}

/// A mistake is in red, and the current line is bold, after a pointer.
fn code_line(code: &CodeLine, theme: Theme) -> Line<'static> {
    let pointer = if code.is_current { "▸" } else { " " };
    let ink = match (code.is_mistake, code.is_current) {
        (true, _) => Ink::Bad,
        (false, true) => Ink::Strong,
        (false, false) => Ink::Faint,
    };
    Line::from(vec![
        theme.span(Ink::Active, pointer),
        theme.span(ink, &code.text),
    ])
}

impl Widget for &Pseudocode<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        panel(theme, [theme.span(Ink::Strong, words::PSEUDOCODE)], area).render(area, buf);
        let lines: &Vec<_> = &self
            .code
            .iter()
            .map(|code| code_line(code, theme))
            .collect();
        ClippedLines { lines, theme }.render(inside(area), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Message;
    use crate::ui::testing::draw;

    #[test]
    fn the_current_line_has_the_pointer_and_a_mistake_its_ink() {
        let code = &[
            CodeLine {
                job: 0,
                text: Message::verbatim("pop"),
                is_current: true,
                is_mistake: false,
            },
            CodeLine {
                job: 1,
                text: Message::verbatim("push it again"),
                is_current: false,
                is_mistake: true,
            },
        ];
        let theme = Theme::COLOUR;
        let drawn = draw(&Pseudocode { code, theme }, 14, 4);
        assert_eq!(drawn.rows()[1..3], ["│▸pop        │", "│ push it ag…│"]);
        assert_eq!(Some(drawn.buffer[(2, 2)].fg), theme.style(Ink::Bad).fg);
    }
}
