//! A list whose rows can be clicked: the gallery's maps, a menu, the files of a folder.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::ellipsis::mark_if_cut;
use super::panel::PanelScrollbar;
use crate::app::Action;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::Theme;

pub struct ChoiceRow {
    pub line: Line<'static>,
    /// A heading has none.
    pub action: Option<Action>,
}

pub struct ChoiceList<'a> {
    pub rows: &'a [ChoiceRow],
    /// The row to keep in the middle of the view, as far as the ends allow.
    pub selected: Option<usize>,
    /// The panel round the list, whose border takes the scrollbar.
    pub panel: Rect,
    pub theme: Theme,
}

impl StatefulWidget for &ChoiceList<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        if area.is_empty() {
            return;
        }
        // With this padding the offset follows from the selection, so no state outlives the frame.
        let list = List::new(self.rows.iter().map(|row| row.line.clone()))
            .scroll_padding(usize::from(area.height / 2));
        let mut state = ListState::default().with_selected(self.selected);
        StatefulWidget::render(list, area, buf, &mut state);

        for (row, place) in self.rows.iter().skip(state.offset()).zip(area.rows()) {
            mark_if_cut(row.line.width(), place, buf, self.theme);
            if let Some(action) = row.action {
                targets.add_button(place, action);
            }
        }
        let scrollbar = PanelScrollbar {
            rows: self.rows.len(),
            rows_in_view: area.height.into(),
            first_in_view: state.offset(),
            theme: self.theme,
        };
        scrollbar.render(self.panel, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::MenuAction;
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable};

    fn digits(selected: usize) -> Drawn {
        let row = |digit: usize| ChoiceRow {
            line: digit.to_string().into(),
            action: Some(MenuAction::Pick(digit).into()),
        };
        let list = ChoiceList {
            rows: &(0..10).map(row).collect::<Vec<_>>(),
            selected: Some(selected),
            panel: Rect::ZERO,
            theme: PLAIN,
        };
        draw_clickable(&list, 4, 3)
    }

    #[test]
    fn the_selection_stays_in_the_middle_until_an_end_is_in_view() {
        assert_eq!(digits(0).rows(), ["0", "1", "2"]);
        assert_eq!(digits(5).rows(), ["4", "5", "6"]);
        assert_eq!(digits(9).rows(), ["7", "8", "9"]);
    }

    #[test]
    fn a_click_picks_the_row_that_has_scrolled_there() {
        assert_eq!(digits(5).button_at(3, 0), Some(MenuAction::Pick(4).into()));
    }
}
