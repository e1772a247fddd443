//! An empty box in the middle of the screen, for an overlay to fill.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::panel::panel;
use super::wide_characters::clear_over_text;
use crate::app::Action;
use crate::grid::Size;
use crate::messages::Message;
use crate::ui::geometry::{centred, inside, padded};
use crate::ui::targets::{ClickTarget, ClickTargets};
use crate::ui::theme::{Ink, Theme};

/// The border and the padding on both sides.
const SIDES: u16 = 4;
/// The two borders, and the footer.
const ROWS_AROUND: u16 = 3;
const WIDEST_TEXT: u16 = 74;

/// It takes all of the mouse: a click beside it closes it. It is drawn in the screen's whole area.
pub struct Popup {
    pub title: Message,
    /// The characters that its content would like.
    pub content: Size,
    pub theme: Theme,
}

impl Popup {
    /// The most characters that a popup can hold.
    pub fn room(screen: Rect) -> Size {
        let rows = screen.height.saturating_sub(ROWS_AROUND);
        let cols = screen.width.saturating_sub(SIDES);
        Size::new(rows.into(), cols.into())
    }

    /// The columns at which text in a popup is wrapped.
    pub fn text_width(screen: Rect) -> u16 {
        WIDEST_TEXT.min(screen.width.saturating_sub(SIDES))
    }

    /// The box, border and all.
    pub fn area(&self, screen: Rect) -> Rect {
        let [above_footer, _] = Layout::vertical([Fill(1), Length(1)]).areas(screen);
        let title_width = self.theme.span(Ink::Accent, &self.title).width();
        let mut width = self.content.cols.max(title_width) + usize::from(SIDES);
        // A sliver of the screen beside the box would look like a second border.
        if width + usize::from(SIDES) > usize::from(screen.width) {
            width = screen.width.into();
        }
        centred(above_footer, Size::new(self.content.rows + 2, width))
    }

    pub fn content_area(&self, screen: Rect) -> Rect {
        padded(inside(self.area(screen)))
    }
}

impl StatefulWidget for &Popup {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let area = self.area(screen);
        clear_over_text(area, buf);
        let title = self.theme.span(Ink::Accent, &self.title);
        panel(self.theme, [title], area)
            .style(self.theme.style(Ink::Text))
            .render(area, buf);

        targets.clear();
        targets.add_button(screen, Action::CloseOverlay);
        targets.add(area, ClickTarget::Shield);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable};

    fn popup() -> Popup {
        Popup {
            title: Message::verbatim("Hi"),
            content: Size::new(1, 4),
            theme: PLAIN,
        }
    }

    #[test]
    fn it_stands_in_the_middle_and_a_click_beside_it_closes_it() {
        let drawn = draw_clickable(&popup(), 12, 6);
        let rows = ["", "  ╭ Hi ──╮", "  │      │", "  ╰──────╯", "", ""];
        assert_eq!(drawn.rows(), rows);
        assert_eq!(drawn.button_at(1, 2), Some(Action::CloseOverlay));
        assert_eq!(drawn.target_at(2, 2), Some(ClickTarget::Shield));
    }

    #[test]
    fn it_takes_the_whole_width_rather_than_leave_a_sliver() {
        assert_eq!(popup().area(Rect::new(0, 0, 11, 6)).width, 11);
    }
}
