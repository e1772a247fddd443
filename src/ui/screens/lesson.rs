//! A lesson's heading and prose, which take the top of the viewer's screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Action, App, LessonPlayer, Way};
use crate::messages::lesson as words;
use crate::ui::geometry::{Page, padded, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{ButtonRow, lines_of_prose};

/// The prose takes at most one row in this many.
const SHARE_OF_ROWS: u16 = 4;
/// Longer lines are hard to read.
const WIDEST_PROSE: u16 = 110;
/// From this height up, the viewer keeps its own header, and paragraphs have gaps.
const ROOMY: u16 = 30;
const MARGIN: &str = "│ ";
const MARGIN_WIDTH: u16 = 2;

pub struct LessonView<'a> {
    player: &'a LessonPlayer,
    lines: Vec<Line<'static>>,
    header: Rect,
    prose: Rect,
    /// What is left for the viewer.
    rest: Page,
    theme: Theme,
}

impl<'a> LessonView<'a> {
    /// The view of the lesson that plays, if one does.
    pub fn of(app: &'a App, screen: Rect, theme: Theme) -> Option<Self> {
        Some(Self::new(app.lesson()?, screen, theme))
    }

    fn new(player: &'a LessonPlayer, screen: Rect, theme: Theme) -> Self {
        let page = Page::new(screen);
        let is_roomy = screen.height >= ROOMY;
        let width = padded(screen)
            .width
            .saturating_sub(MARGIN_WIDTH)
            .min(WIDEST_PROSE);
        let lines = lines_of_prose(player.prose(), is_roomy, width, theme);
        let rows = saturate(lines.len()).min(screen.height / SHARE_OF_ROWS);
        let [prose, header, body] =
            Layout::vertical([Length(rows), Length(is_roomy.into()), Fill(1)]).areas(page.body);
        Self {
            player,
            lines,
            header: page.header,
            prose,
            rest: Page {
                header,
                body,
                ..page
            },
            theme,
        }
    }

    /// The viewer's part of the screen, whether or not a lesson plays.
    pub fn page_of_viewer(lesson: Option<&Self>, screen: Rect) -> Page {
        lesson.map_or_else(|| Page::new(screen), |lesson| lesson.rest)
    }

    fn rows_of_a_page(&self) -> usize {
        self.prose.height.max(1).into()
    }

    /// A screen with no row for prose has no pages to turn.
    pub fn last_page(&self) -> usize {
        if self.prose.is_empty() {
            return 0;
        }
        self.lines.len().saturating_sub(1) / self.rows_of_a_page()
    }

    fn page(&self) -> usize {
        self.player.page.min(self.last_page())
    }

    fn titles(&self) -> ButtonRow {
        let mut row = ButtonRow::new(self.theme);
        row.text(Ink::Accent, self.player.lesson.title.as_str());
        if let Some(heading) = &self.player.prose().heading {
            row.text(Ink::Faint, " · ");
            row.text(Ink::Strong, heading.as_str());
        }
        row
    }

    fn place(&self) -> ButtonRow {
        let player = self.player;
        let mut row = ButtonRow::new(self.theme);
        if self.last_page() > 0 {
            row.text(Ink::Faint, "  ");
            row.text(
                Ink::Active,
                words::page(self.page() + 1, self.last_page() + 1),
            );
        }
        row.button(Ink::Accent, "  ◀ ", Action::TurnPage(Way::Backward));
        row.text(
            Ink::Text,
            match player.scene() {
                Some(_) => words::scene(player.place + 1, player.lesson.scenes.len()),
                None => words::THE_END,
            },
        );
        row.button(Ink::Accent, " ▶", Action::TurnPage(Way::Forward));
        row
    }

    pub fn draw(&self, buf: &mut Buffer, targets: &mut ClickTargets) {
        let place = self.place();
        let [left, right] = Layout::horizontal([Fill(1), Length(saturate(place.width()))])
            .areas(padded(self.header));
        self.titles().render(left, buf, targets);
        place.render(right, buf, targets);

        let lines = self.lines.iter().skip(self.page() * self.rows_of_a_page());
        for (line, row) in lines.zip(padded(self.prose).rows()) {
            let mut line = line.clone();
            line.spans.insert(0, self.theme.span(Ink::Accent, MARGIN));
            line.render(row, buf);
        }
    }
}
