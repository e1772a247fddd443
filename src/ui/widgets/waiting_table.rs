//! The table of what waits its turn, such as a queue or a stack.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, HorizontalAlignment, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::ellipsis::mark_if_cut;
use super::panel::panel;
use crate::messages::Message;
use crate::scene::{Align, WaitingList};
use crate::ui::geometry::{inside, padded, saturate};
use crate::ui::theme::{Ink, Theme};

const SPACING: u16 = 1;

pub struct WaitingTable<'a> {
    pub list: &'a WaitingList,
    pub theme: Theme,
}

impl WaitingTable<'_> {
    /// How many entries show in `area`, which also holds the border and the headings.
    pub fn capacity(area: Rect) -> usize {
        area.height.saturating_sub(3).into()
    }

    /// The cells of each row, the headings first.
    fn rows(&self) -> Vec<Vec<Line<'static>>> {
        let headings = self.list.columns.iter().map(|column| &column.heading);
        let mut rows = vec![self.cells(headings, Ink::Faint)];
        for (index, items) in self.list.rows.iter().enumerate() {
            let ink = if index == 0 { Ink::Active } else { Ink::Text };
            rows.push(self.cells(items.iter(), ink));
        }
        rows
    }

    fn cells<'m>(&self, items: impl Iterator<Item = &'m Message>, ink: Ink) -> Vec<Line<'static>> {
        let mut cells = Vec::new();
        for (item, column) in items.zip(&self.list.columns) {
            let alignment = match column.align {
                Align::Left => HorizontalAlignment::Left,
                Align::Right => HorizontalAlignment::Right,
            };
            cells.push(Line::from(self.theme.span(ink, item.clone())).alignment(alignment));
        }
        cells
    }

    /// Each column is as wide as its widest cell.
    fn column_widths(&self, rows: &[Vec<Line<'_>>]) -> Vec<u16> {
        let mut widths: Vec<_> = self
            .list
            .columns
            .iter()
            .map(|column| column.width)
            .collect();
        for row in rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = saturate(cell.width()).max(*width);
            }
        }
        widths
    }
}

/// Left to itself, a table that is too wide squeezes all its columns, and would cut digits off
/// their numbers. These constraints cut only on the right.
fn cut_on_the_right(widths: &[u16], mut room: u16) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for &width in widths {
        if room == 0 {
            break;
        }
        constraints.push(Constraint::Length(width.min(room)));
        room = room.saturating_sub(width.saturating_add(SPACING));
    }
    constraints
}

/// The columns from the start of a row to the end of its last cell's text.
fn row_width(row: &[Line<'_>], widths: &[u16]) -> usize {
    let Some((last, before)) = row.split_last() else {
        return 0;
    };
    let with_spacing = |&width: &u16| usize::from(width) + usize::from(SPACING);
    let start: usize = widths[..before.len()].iter().map(with_spacing).sum();
    start + last.width()
}

impl Widget for &WaitingTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let title = self.theme.span(Ink::Strong, &self.list.title);
        panel(self.theme, [title], area).render(area, buf);

        let area = padded(inside(area));
        let rows = self.rows();
        let widths = self.column_widths(&rows);
        let row_widths: Vec<_> = rows.iter().map(|row| row_width(row, &widths)).collect();
        let mut rows = rows.into_iter().map(Row::new);
        let headings = rows.next().unwrap_or_default();
        Table::new(rows, cut_on_the_right(&widths, area.width))
            .header(headings)
            .column_spacing(SPACING)
            .render(area, buf);
        for (width, row) in row_widths.into_iter().zip(area.rows()) {
            mark_if_cut(width, row, buf, self.theme);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Column;
    use crate::ui::testing::{PLAIN, draw};

    fn table(width: u16) -> Vec<String> {
        let row = |items: [&str; 2]| items.map(Message::verbatim).to_vec();
        let list = &WaitingList {
            title: Message::verbatim("Queue"),
            columns: vec![
                Column::right(Message::verbatim("n"), 3),
                Column::left(Message::verbatim("with"), 0),
            ],
            rows: vec![row(["7", "한글"]), row(["1234", "abcdefg"])],
        };
        let theme = PLAIN;
        draw(&WaitingTable { list, theme }, width, 5).rows()
    }

    #[test]
    fn columns_are_aligned_and_grow_to_hold_their_cells() {
        let rows = [
            "╭ Queue ───────╮",
            "│    n with    │",
            "│    7 한글    │",
            "│ 1234 abcdefg │",
            "╰──────────────╯",
        ];
        assert_eq!(table(16), rows);
    }

    #[test]
    fn a_narrow_table_keeps_its_numbers_whole() {
        assert_eq!(table(14)[2..4], ["│    7 한글  │", "│ 1234 abcd… │"]);
    }
}
