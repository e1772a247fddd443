//! A program's source, with the lines that have just run lit, and the outcome of each condition.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::ellipsis::ClippedLines;
use super::panel::{PanelScrollbar, panel};
use crate::messages::{Message, program as words};
use crate::scene::{LitLine, SourceView};
use crate::ui::geometry::{inside, saturate, split_bottom};
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

/// The lines kept in view below the one at work, which show what its condition leads to.
const LINES_AHEAD: usize = 2;

/// For a line's number and its outcome.
const ROOM_BESIDE_THE_CODE: usize = 9;

pub struct SourcePane<'a> {
    pub source: &'a SourceView<'a>,
    /// How many lines the user has scrolled down from where it would stand.
    pub scroll: isize,
    pub theme: Theme,
}

impl SourcePane<'_> {
    /// The indices of the lines on show. They hold still for as long as the line at work is among them.
    pub fn lines_in_view(&self, rows: usize) -> Range<usize> {
        let SourceView { search, lit, .. } = self.source;
        let spare = rows.saturating_sub(search.clone().count());
        let mut first = (search.start() - 1).saturating_sub(spare / 3);
        if let Some(current) = lit.last().map(|line| line.number - 1) {
            let ahead = LINES_AHEAD.min(rows / 3);
            first = first
                .min(current)
                .max((current + ahead + 1).saturating_sub(rows));
        }
        let count = self.source.file.lines.len();
        let lowest = count.saturating_sub(rows);
        let first = first
            .min(lowest)
            .saturating_add_signed(self.scroll)
            .min(lowest);
        first..count.min(first + rows)
    }

    /// Room is short, so what all the lines have in front is left out; and the rest is halved, if
    /// some line would not fit.
    fn indents(&self, shown: Range<usize>, width: u16) -> Vec<usize> {
        let lines = &self.source.file.lines[shown];
        let indent_of = |line: &String| line.len() - line.trim_start_matches(' ').len();
        let written = lines.iter().filter(|line| !line.is_empty());
        let common = written.clone().map(indent_of).min().unwrap_or(0);
        let widest = written.map(|line| line.width() - common).max().unwrap_or(0);
        let is_tight = widest + ROOM_BESIDE_THE_CODE > width.into();
        let own = lines
            .iter()
            .map(|line| indent_of(line).saturating_sub(common));
        own.map(|indent| if is_tight { indent.div_ceil(2) } else { indent })
            .collect()
    }

    /// Draws a line at the top of `room`, and tells how many rows it has taken. Only the line at
    /// work takes more than one, so that its condition can be read whole.
    fn render_line(&self, index: usize, indent: usize, room: Rect, buf: &mut Buffer) -> u16 {
        let Self { source, theme, .. } = *self;
        let number = index + 1;
        let is_this = |line: &&LitLine| line.number == number;
        let lit = source.lit.iter().find(is_this);
        let is_current = source.lit.last().filter(is_this).is_some();
        let ink = match lit {
            _ if is_current && source.is_at_fault => Ink::WrongAnswer,
            _ if is_current => Ink::Selected,
            Some(_) => Ink::Strong,
            None if source.lit.is_empty() => Ink::Text,
            None => Ink::Faint,
        };
        let aside = |usual| if is_current { ink } else { usual };

        let digits = source.file.lines.len().to_string().len();
        let pointer = if is_current { '▸' } else { ' ' };
        let margin = theme.span(aside(Ink::Faint), format!("{pointer}{number:>digits$} "));
        let holds = lit.and_then(|line| line.holds);
        let outcome = holds.map(|holds| format!(" {} ", theme.text(words::outcome(holds))));
        let outcome = theme.span(aside(Ink::Active), outcome.unwrap_or_default());
        let widths = [
            Length(saturate(margin.width())),
            Fill(1),
            Length(saturate(outcome.width())),
        ];
        let [margin_area, code_area, outcome_area] = Layout::horizontal(widths).areas(room);

        let code = source.file.lines[index].trim_start_matches(' ');
        let mut lines = vec![Line::from(theme.span(ink, code))];
        let indent = saturate(indent).min(code_area.width / 2);
        let code_area = Rect {
            x: code_area.x + indent,
            width: code_area.width - indent,
            ..code_area
        };
        if is_current && code.width() > code_area.width.into() {
            lines = wrap(&Message::verbatim(code), theme, ink, code_area.width);
        }
        let height = saturate(lines.len()).min(room.height);
        buf.set_style(Rect { height, ..room }, theme.style(aside(Ink::Text)));
        margin.render(margin_area, buf);
        ClippedLines {
            lines: &lines,
            theme,
        }
        .render(code_area, buf);
        outcome.render(outcome_area, buf);
        height
    }
}

impl Widget for &SourcePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let SourcePane { source, theme, .. } = *self;
        let mut title = vec![theme.span(Ink::Strong, source.file.name.as_str())];
        if let Some(whereabouts) = &source.whereabouts {
            title.push(theme.after_dot(Ink::Faint, whereabouts));
        }
        panel(theme, title, area).render(area, buf);

        let inner = inside(area);
        let shown = self.lines_in_view(inner.height.into());
        let indents = self.indents(shown.clone(), inner.width);
        let mut room = inner;
        for (index, indent) in shown.clone().zip(indents) {
            if !room.is_empty() {
                let taken = self.render_line(index, indent, room, buf);
                room = split_bottom(room, room.height - taken)[1];
            }
        }
        let scrollbar = PanelScrollbar {
            rows: source.file.lines.len(),
            rows_in_view: inner.height.into(),
            first_in_view: shown.start,
            theme,
        };
        scrollbar.render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::SourceFile;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn the_line_at_work_is_in_view_and_whole_with_its_outcome() {
        let lines = [
            "def f():",
            "  pop",
            "  if longer > short:",
            "    push",
            "  end",
        ];
        let file = &SourceFile {
            name: "a.py".into(),
            lines: lines.map(String::from).to_vec(),
        };
        let lit = |number, holds| LitLine { number, holds };
        let source = &SourceView {
            file,
            whereabouts: None,
            search: 1..=4,
            lit: vec![lit(2, None), lit(3, Some(true))],
            is_at_fault: false,
        };
        let rows = |scroll| {
            draw(
                &SourcePane {
                    source,
                    scroll,
                    theme: PLAIN,
                },
                20,
                5,
            )
            .rows()
        };
        let expected = [
            "│ 2 pop            │",
            "│▸3 if longer  yes ┃",
            "│   > short:       ┃",
        ];
        assert_eq!(rows(0)[1..4], expected);
        assert!(rows(-9)[1].starts_with("│ 1 def f():"));
    }
}
