//! A program's source, with the lines that have just run lit, and the outcome of each condition.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::ellipsis::clipped;
use super::panel::{PanelScrollbar, panel};
use crate::messages::program as words;
use crate::scene::{LitLine, SourceView};
use crate::ui::geometry::{inside, saturate};
use crate::ui::theme::{Ink, Theme};

/// The lines kept in view below the one at work, which show what its condition leads to.
const LINES_AHEAD: usize = 2;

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

    fn render_line(&self, index: usize, indent: usize, row: Rect, buf: &mut Buffer) {
        let Self { source, theme, .. } = *self;
        let number = index + 1;
        let is_this = |line: &&LitLine| line.number == number;
        let lit = source.lit.iter().find(is_this);
        let is_current = source.lit.last().filter(is_this).is_some();
        let is_faulty = is_current && source.is_at_fault;
        let ink = match lit {
            _ if is_faulty => Ink::WrongAnswer,
            _ if is_current => Ink::Selected,
            Some(_) => Ink::Strong,
            None if source.lit.is_empty() => Ink::Text,
            None => Ink::Faint,
        };
        let aside = |usual| if is_current { ink } else { usual };
        let holds = lit.and_then(|line| line.holds);
        let outcome = holds.map_or(String::new(), |holds| {
            format!(" {} ", words::outcome(holds))
        });
        let [code_area, outcome_area] =
            Layout::horizontal([Fill(1), Length(saturate(outcome.width()))]).areas(row);

        let digits = source.file.lines.len().to_string().len();
        let pointer = if is_current { '▸' } else { ' ' };
        let text = source.file.lines[index].get(indent..).unwrap_or_default();
        let line = Line::from(vec![
            theme.span(aside(Ink::Faint), format!("{pointer}{number:>digits$} ")),
            theme.span(ink, text),
        ]);
        buf.set_style(row, theme.style(aside(Ink::Text)));
        clipped(line, code_area.width, theme).render(code_area, buf);
        theme
            .span(aside(Ink::Active), outcome)
            .render(outcome_area, buf);
    }
}

impl Widget for &SourcePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let SourcePane { source, theme, .. } = *self;
        let mut title = vec![theme.span(Ink::Strong, &source.file.name)];
        title.extend(
            (source.whereabouts.iter()).map(|it| theme.span(Ink::Faint, format!(" · {it}"))),
        );
        panel(theme, title, area).render(area, buf);

        let inner = inside(area);
        let shown = self.lines_in_view(inner.height.into());
        // Room is short, so what all the lines have in front is left out.
        let written = source.file.lines[shown.clone()]
            .iter()
            .filter(|line| !line.is_empty());
        let indent = written.map(|line| line.len() - line.trim_start_matches(' ').len());
        let indent = indent.min().unwrap_or(0);
        for (index, row) in shown.clone().zip(inner.rows()) {
            self.render_line(index, indent, row, buf);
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
    fn the_line_at_work_is_in_view_with_its_outcome_whole() {
        let lines = [
            "def f():",
            "  pop",
            "  if a_long_condition:",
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
            "│▸3 if a_long… yes ┃",
            "│ 4   push         ┃",
        ];
        assert_eq!(rows(0)[1..4], expected);
        assert!(rows(-9)[1].starts_with("│ 1 def f():"));
    }
}
