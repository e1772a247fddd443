//! The box that stands round every part of a screen, and the scrollbar that lies on its edge.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::ellipsis::clipped;
use crate::ui::theme::{Ink, Theme};

/// A rounded box for `area`. Its title, if it has one, has a blank on either side.
pub fn panel(
    theme: Theme,
    title: impl IntoIterator<Item = Span<'static>>,
    area: Rect,
) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.style(Ink::Border));
    let mut title = Line::from_iter(title);
    if title.spans.is_empty() {
        return block;
    }
    title.spans.insert(0, theme.span(Ink::Text, " "));
    let room = area.width.saturating_sub(2);
    if title.width() < usize::from(room) {
        title.push_span(theme.span(Ink::Text, " "));
    }
    block.title(clipped(title, room, theme))
}

/// A title for the right end of a panel's top border. It shows whole or not at all, since a `Block`
/// would cut it on the left, and could turn one number into another.
pub fn right_title(spans: impl IntoIterator<Item = Span<'static>>, panel: Rect) -> Line<'static> {
    let title = Line::from_iter(spans).right_aligned();
    if title.width() + 2 <= usize::from(panel.width) {
        title
    } else {
        Line::default()
    }
}

/// A thumb on the right border of a panel. It shows only if some rows are out of view.
pub struct PanelScrollbar {
    pub rows: usize,
    pub rows_in_view: usize,
    pub first_in_view: usize,
    pub theme: Theme,
}

impl Widget for &PanelScrollbar {
    /// `area` is the panel's, border and all.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let hidden = self.rows.saturating_sub(self.rows_in_view);
        if hidden == 0 {
            return;
        }
        // A scrollbar's length is the number of places that the first row can take.
        let mut state = ScrollbarState::new(hidden + 1)
            .viewport_content_length(self.rows_in_view)
            .position(self.first_in_view);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("┃")
            .thumb_style(self.theme.style(Ink::Faint))
            .render(area.inner(Margin::new(0, 1)), buf, &mut state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw};

    #[test]
    fn a_title_is_set_off_from_the_border() {
        assert_eq!(top_border("Map", 9), "╭ Map ──╮");
        assert_eq!(
            draw(panel(PLAIN, [], Rect::new(0, 0, 4, 2)), 4, 2).rows(),
            ["╭──╮", "╰──╯"]
        );
    }

    #[test]
    fn a_title_that_is_cut_ends_in_an_ellipsis() {
        assert_eq!(top_border("Pseudocode", 9), "╭ Pseud…╮");
        assert_eq!(top_border("한글한글", 9), "╭ 한글…─╮");
    }

    fn top_border(title: &'static str, width: u16) -> String {
        let titled = panel(PLAIN, [Span::raw(title)], Rect::new(0, 0, width, 2));
        draw(titled, width, 2).rows().remove(0)
    }

    #[test]
    fn a_title_on_the_right_is_never_cut() {
        let top = |width| {
            let title = right_title([Span::raw("131")], Rect::new(0, 0, width, 2));
            draw(panel(PLAIN, [], Rect::default()).title(title), width, 2)
                .rows()
                .remove(0)
        };
        assert_eq!([top(6), top(5), top(4)], ["╭─131╮", "╭131╮", "╭──╮"]);
    }

    #[test]
    fn the_thumb_goes_from_end_to_end_and_shows_only_when_needed() {
        let thumb = |rows, first_in_view| {
            let scrollbar = PanelScrollbar {
                rows,
                rows_in_view: 4,
                first_in_view,
                theme: PLAIN,
            };
            draw(&scrollbar, 1, 6).rows()
        };
        assert_eq!(thumb(8, 0), ["", "┃", "┃", "", "", ""]);
        assert_eq!(thumb(8, 4), ["", "", "", "┃", "┃", ""]);
        assert_eq!(thumb(4, 0), [""; 6]);
    }
}
