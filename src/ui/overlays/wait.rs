//! The box for a long wait: what is being done, and how far that has come.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::app::{Progress, Wait};
use crate::grid::Size;
use crate::messages::{app as words, export};
use crate::ui::targets::{ClickTarget, ClickTargets};
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::Popup;
use crate::ui::wrap::{widest, wrap};

const BAR_WIDTH: usize = 30;
/// It has room for the bar and any count of frames, so the box holds still.
const LEAST_WIDTH: usize = BAR_WIDTH + 14;

pub struct WaitView<'a> {
    pub wait: &'a Wait,
    pub theme: Theme,
}

impl WaitView<'_> {
    fn progress(&self) -> Line<'static> {
        let theme = self.theme;
        match self.wait.progress {
            Progress::Frames { done, total } => {
                let filled = done * BAR_WIDTH / total;
                Line::from(vec![
                    theme.span(Ink::Accent, "━".repeat(filled)),
                    theme.span(Ink::Border, "─".repeat(BAR_WIDTH - filled) + "  "),
                    theme.span(Ink::Faint, export::frame(done, total)),
                ])
            }
            Progress::Seconds(seconds) => theme.span(Ink::Faint, words::so_far(seconds)).into(),
        }
    }
}

impl StatefulWidget for &WaitView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let WaitView { wait, theme } = *self;
        let mut lines = wrap(&wait.text, theme, Ink::Text, Popup::text_width(screen));
        lines.push(self.progress());
        let popup = Popup {
            title: words::WAIT_TITLE,
            content: Size::new(lines.len(), widest(&lines).max(LEAST_WIDTH)),
            theme,
        };
        popup.render(screen, buf, targets);
        // A click beside it, if only to give the window the focus, must not throw the work away.
        targets.add(screen, ClickTarget::Shield);
        Paragraph::new(lines).render(popup.content_area(screen), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable};

    #[test]
    fn the_bar_fills_with_the_frames_and_a_click_beside_it_does_nothing() {
        let wait = &Wait {
            text: words::exporting("a.gif"),
            can_cancel: true,
            is_long: true,
            progress: Progress::Frames { done: 8, total: 80 },
        };
        let drawn = draw_clickable(&WaitView { wait, theme: PLAIN }, 48, 5);
        let rows = [
            "│ Exporting a.gif…                             │",
            "│ ━━━───────────────────────────  frame 8/80   │",
        ];
        assert_eq!(drawn.rows()[1..3], rows);
        assert_eq!(drawn.target_at(0, 4), Some(ClickTarget::Shield));
    }
}
