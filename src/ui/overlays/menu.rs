//! A menu: perhaps a question, and the rows to choose from.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::app::{Menu, MenuAction, MenuItem, Zoom};
use crate::grid::Size;
use crate::messages::ui as words;
use crate::puzzle::Draft;
use crate::text::pad;
use crate::ui::geometry::saturate;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{ChoiceList, ChoiceRow, DraftPreview, Popup};
use crate::ui::wrap::{widest, wrap};

const GAP: usize = 2;

pub struct MenuView<'a> {
    pub menu: &'a Menu,
    pub theme: Theme,
}

impl MenuView<'_> {
    fn rows(&self) -> Vec<ChoiceRow> {
        let theme = self.theme;
        let label_width = |item: &MenuItem| theme.span(Ink::Text, &item.label).width();
        let widest_label = self.menu.items.iter().map(label_width).max().unwrap_or(0);
        let mut rows = Vec::new();
        for (index, item) in self.menu.items.iter().enumerate() {
            let is_selected = index == self.menu.selected;
            let pointer = if is_selected { '▸' } else { ' ' };
            let label_ink = if is_selected {
                Ink::Selected
            } else {
                Ink::Strong
            };
            let label = pad(theme.text(&item.label), widest_label + 1);
            let mut line = Line::from(vec![
                theme.span(
                    Ink::Accent,
                    format!("{} ", item.shortcut.unwrap_or(pointer)),
                ),
                theme.span(label_ink, label),
                theme.span(Ink::Text, " "),
            ]);
            if item.is_wrong {
                line.push_span(
                    theme.span(Ink::Bad, format!("{} ", theme.text(words::WRONG_IN_A_MENU))),
                );
            }
            line.push_span(theme.span(Ink::Faint, &item.detail));
            let action = Some(MenuAction::Pick(index).into());
            rows.push(ChoiceRow { line, action });
        }
        rows
    }
}

/// The characters for a map beside a list of that width, with a gap; none if there is no room.
fn preview_size(draft: &Draft, list_width: usize, screen: Rect) -> Size {
    let mut room = Popup::room(screen);
    room.cols = room.cols.saturating_sub(list_width + GAP);
    let zooms = [Zoom::Large(2), Zoom::Small(1)].into_iter();
    let mut sizes = zooms.map(|zoom| zoom.characters(draft.size()));
    let fitting = sizes.find(|size| size.rows <= room.rows && size.cols <= room.cols);
    fitting.map_or(Size::default(), |size| {
        Size::new(size.rows, size.cols + GAP)
    })
}

impl StatefulWidget for &MenuView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let MenuView { menu, theme } = *self;
        let mut question = wrap(&menu.text, theme, Ink::Text, Popup::text_width(screen));
        if !question.is_empty() {
            question.push(Line::default());
        }
        let rows = self.rows();
        let width = widest(rows.iter().map(|row| &row.line).chain(&question));
        let preview = menu
            .items
            .get(menu.selected)
            .and_then(|item| item.preview.as_ref());
        let picture = preview.map_or(Size::default(), |draft| preview_size(draft, width, screen));
        let popup = Popup {
            title: menu.title.clone(),
            content: Size::new(
                question.len() + rows.len().max(picture.rows),
                width + picture.cols,
            ),
            theme,
        };
        popup.render(screen, buf, targets);
        targets.add_wheel(screen, MenuAction::Select);

        let [question_area, list_area] =
            Layout::vertical([Length(saturate(question.len())), Fill(1)])
                .areas(popup.content_area(screen));
        let [list_area, preview_area] =
            Layout::horizontal([Fill(1), Length(saturate(picture.cols))]).areas(list_area);
        if let Some(draft) = preview {
            DraftPreview { draft, theme }.render(preview_area, buf);
        }
        Paragraph::new(question).render(question_area, buf);
        let list = ChoiceList {
            rows: &rows,
            selected: Some(menu.selected),
            panel: popup.area(screen),
            theme,
        };
        list.render(list_area, buf, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::DialogCommand;
    use crate::messages::Message;
    use crate::ui::testing::{PLAIN, draw_clickable};

    #[test]
    fn details_line_up_by_columns_and_rows_are_buttons() {
        let item = |label, detail| {
            MenuItem::new(Message::verbatim(label), DialogCommand::Cancel)
                .with_detail(Message::verbatim(detail))
        };
        let mut items = vec![item("한글", "one"), item("abc", "two")];
        items[1].is_wrong = true;
        let menu = &Menu::new(Message::verbatim("Pick"), items);
        let theme = PLAIN;
        let drawn = draw_clickable(&MenuView { menu, theme }, 22, 5);
        let rows = [
            "╭ Pick ──────────────╮",
            "│ ▸ 한글  one        │",
            "│   abc   wrong: two │",
            "╰────────────────────╯",
            "",
        ];
        assert_eq!(drawn.rows(), rows);
        assert_eq!(drawn.button_at(9, 2), Some(MenuAction::Pick(1).into()));
    }
}
