//! The help: every key of what lies under it, from the table that dispatches them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::{Binding, HelpAction};
use crate::grid::Size;
use crate::messages::ui as words;
use crate::ui::geometry::saturate;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{PanelScrollbar, Popup, key_buttons, keys_width};

/// More bindings than this go into two columns, where the screen is wide enough.
const LONGEST_SINGLE_COLUMN: usize = 14;
const GAP: u16 = 2;
/// A popup's border and padding on both sides.
const POPUP_SIDES: usize = 4;
/// A popup's two borders, and the footer.
const ROWS_AROUND: u16 = 3;

/// Some of the bindings, one to a row.
struct HelpColumn<'a> {
    bindings: &'a [Binding],
    keys_width: usize,
    width: usize,
}

impl<'a> HelpColumn<'a> {
    fn new(bindings: &'a [Binding]) -> Self {
        let keys_width = bindings.iter().map(keys_width).max().unwrap_or(0);
        let help_width = |binding: &Binding| binding.help.to_string().width();
        let width = keys_width + bindings.iter().map(help_width).max().unwrap_or(0);
        Self {
            bindings,
            keys_width,
            width,
        }
    }
}

pub struct HelpLayout<'a> {
    columns: Vec<HelpColumn<'a>>,
    size: Size,
    /// How many rows do not fit on the screen.
    pub overflow: usize,
}

impl<'a> HelpLayout<'a> {
    pub fn new(bindings: &'a [Binding], screen: Rect) -> Self {
        let double = Self::with_rows(bindings, bindings.len().div_ceil(2), screen);
        let fits = double.size.cols + POPUP_SIDES <= usize::from(screen.width);
        if fits && bindings.len() > LONGEST_SINGLE_COLUMN {
            double
        } else {
            Self::with_rows(bindings, bindings.len(), screen)
        }
    }

    fn with_rows(bindings: &'a [Binding], rows: usize, screen: Rect) -> Self {
        let columns: Vec<_> = bindings.chunks(rows.max(1)).map(HelpColumn::new).collect();
        let gaps = usize::from(GAP) * columns.len().saturating_sub(1);
        let width = columns.iter().map(|column| column.width).sum::<usize>() + gaps;
        let rows_in_view = screen.height.saturating_sub(ROWS_AROUND);
        Self {
            columns,
            size: Size::new(rows, width),
            overflow: rows.saturating_sub(rows_in_view.into()),
        }
    }
}

/// A click on a line does what the line says.
pub struct HelpView<'a> {
    pub bindings: &'a [Binding],
    pub scroll: usize,
    pub theme: Theme,
}

impl HelpView<'_> {
    fn render_column(
        &self,
        column: &HelpColumn<'_>,
        first: usize,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets,
    ) {
        let mut rows = Vec::new();
        for (binding, place) in column.bindings.iter().skip(first).zip(area.rows()) {
            let keys = key_buttons(binding, self.theme);
            let help = self.theme.span(Ink::Text, binding.help.clone());
            rows.push(Row::new([keys.line(), Line::from(help)]));
            targets.add_button(place, binding.click);
            keys.record(place, targets);
        }
        let widths = [Length(saturate(column.keys_width)), Fill(1)];
        Widget::render(Table::new(rows, widths).column_spacing(0), area, buf);
    }
}

impl StatefulWidget for &HelpView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let layout = HelpLayout::new(self.bindings, screen);
        let title = if layout.overflow > 0 {
            words::HELP_TITLE_WITH_MORE
        } else {
            words::HELP_TITLE
        };
        let popup = Popup {
            title,
            content: layout.size,
            theme: self.theme,
        };
        popup.render(screen, buf, targets);
        targets.add_wheel(screen, HelpAction::Scroll);

        let content = popup.content_area(screen);
        let first = self.scroll.min(layout.overflow);
        let widths = layout.columns.iter().map(|column| saturate(column.width));
        let areas = Layout::horizontal(widths).spacing(GAP).split(content);
        for (column, &area) in layout.columns.iter().zip(areas.iter()) {
            self.render_column(column, first, area, buf, targets);
        }
        let scrollbar = PanelScrollbar {
            rows: layout.size.rows,
            rows_in_view: content.height.into(),
            first_in_view: first,
            theme: self.theme,
        };
        scrollbar.render(popup.area(screen), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Action, Keymap, ViewerAction, Way};
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable, viewer};

    fn help(scroll: usize, width: u16, height: u16) -> Drawn {
        let view = HelpView {
            bindings: &Keymap::of_viewer(&viewer("decoy", 0)).bindings,
            scroll,
            theme: PLAIN,
        };
        draw_clickable(&view, width, height)
    }

    #[test]
    fn a_wide_screen_has_two_columns_whose_keys_and_words_are_buttons() {
        let drawn = help(0, 80, 18);
        assert!(drawn.rows()[1].contains("play or pause") && drawn.rows()[1].contains("edit"));
        let step = |way| Some(ViewerAction::Step(way).into());
        assert_eq!(drawn.button_at(2, 2), step(Way::Backward));
        assert_eq!(drawn.button_at(12, 2), step(Way::Forward));
    }

    #[test]
    fn a_small_screen_scrolls_as_far_as_the_last_key() {
        let drawn = help(usize::MAX, 44, 5);
        let rows = [
            "╭ Keys · ↑↓ for more ──────────────────────╮",
            "│ ?         this help                      │",
            "│ q         quit; Ctrl-C too               ┃",
        ];
        assert_eq!(drawn.rows()[..3], rows);
        assert_eq!(drawn.button_at(2, 2), Some(Action::Quit));
    }
}
