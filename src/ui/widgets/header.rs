//! The top row of the viewer and the editor: which map this is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::button_row::ButtonRow;
use crate::app::Action;
use crate::grid::Size;
use crate::map::Map;
use crate::messages::{Message, ui as words};
use crate::ui::geometry::padded;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

pub struct Header<'a> {
    pub map: &'a Map,
    /// In the editor, it need not be the size of the map as it was saved.
    pub size: Size,
    /// What follows the puzzle and the size.
    pub details: &'a [Message],
    /// What a click on the program's name does.
    pub back: Action,
    pub theme: Theme,
}

impl StatefulWidget for &Header<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let mut row = ButtonRow::new(self.theme);
        row.button(Ink::Accent, words::PROGRAM, self.back);
        row.text(Ink::Strong, format!("  {}  ", self.map.origin.name()));
        row.text(Ink::Faint, self.map.spec().title.clone());
        for detail in [&words::size(self.size)].into_iter().chain(self.details) {
            row.text(Ink::Faint, format!(" · {detail}"));
        }
        row.render(padded(area), buf, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    #[test]
    fn it_names_the_map_and_the_programs_name_leads_back() {
        let header = Header {
            map: &viewer("decoy", 0).map,
            size: Size::new(2, 3),
            details: &[words::UNSAVED],
            back: Action::Quit,
            theme: PLAIN,
        };
        let drawn = draw_clickable(&header, 60, 1);
        let row = " gridscope  decoy  keys and doors · 2×3 · unsaved";
        assert_eq!(drawn.rows(), [row]);
        assert_eq!(drawn.button_at(1, 0), Some(Action::Quit));
    }
}
