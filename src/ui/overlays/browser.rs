//! The file browser: a path to type, and the entries of its folder that match.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use unicode_width::UnicodeWidthStr;

use crate::app::{Browser, BrowserAction};
use crate::files::display_path;
use crate::grid::Size;
use crate::messages::{Message, ui as words};
use crate::text::escaped;
use crate::ui::geometry::{inside, padded, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{ChoiceList, ChoiceRow, DraftPreview, Popup, TextField, panel};
use crate::ui::wrap::wrap;

const NARROWEST_WITH_A_PREVIEW: u16 = 50;

pub struct BrowserView<'a> {
    pub browser: &'a Browser,
    pub theme: Theme,
}

impl BrowserView<'_> {
    pub fn cursor(&self, screen: Rect) -> Option<Position> {
        self.field().cursor(self.popup(screen).content_area(screen))
    }

    fn field(&self) -> TextField {
        TextField::new(&self.browser.input, Ink::Strong, self.theme)
    }

    /// Its size does not depend on the entries, so that it holds still while the user types.
    fn popup(&self, screen: Rect) -> Popup {
        let rows = screen.height.saturating_sub(8).clamp(6, 22);
        Popup {
            title: words::BROWSER_TITLE,
            content: Size::new(rows.into(), Popup::text_width(screen).into()),
            theme: self.theme,
        }
    }

    /// The end of a long path tells the most, so it is the beginning that is cut.
    fn render_folder(&self, area: Rect, buf: &mut Buffer) {
        let mut folder = display_path(&self.browser.listing.folder);
        if folder.width() > usize::from(area.width) {
            while folder.width() >= usize::from(area.width.max(1)) {
                folder.remove(0);
            }
            folder.insert(0, '…');
        }
        self.theme.span(Ink::Calm, folder).render(area, buf);
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let remark = |text: &Message| {
            Paragraph::new(wrap(text, theme, Ink::Faint, padded(inside(area)).width))
        };
        let mut title = words::PREVIEW;
        match &self.browser.preview {
            None => remark(&words::CHOOSE_A_FILE).render(padded(inside(area)), buf),
            Some(Err(reason)) => remark(reason).render(padded(inside(area)), buf),
            Some(Ok(map)) => {
                let draft = &map.document.draft;
                title =
                    words::map_in_brief(draft.spec.name, draft.size(), map.document.format.name);
                DraftPreview { draft, theme }.render(inside(area), buf);
            }
        }
        panel(theme, [theme.span(Ink::Strong, title)], area).render(area, buf);
    }

    fn rows(&self) -> Vec<ChoiceRow> {
        let mut rows = Vec::new();
        for (index, entry) in self.browser.matches().into_iter().enumerate() {
            let ink = if self.browser.selected == Some(index) {
                Ink::Selected
            } else if entry.is_dir {
                Ink::Accent
            } else {
                Ink::Text
            };
            let slash = if entry.is_dir { "/" } else { "" };
            let text = format!("  {}{slash} ", escaped(&entry.name));
            rows.push(ChoiceRow {
                line: self.theme.span(ink, text).into(),
                action: Some(BrowserAction::Pick(index).into()),
            });
        }
        rows
    }
}

impl StatefulWidget for &BrowserView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let BrowserView { browser, theme } = *self;
        let popup = self.popup(screen);
        popup.render(screen, buf, targets);
        targets.add_wheel(screen, BrowserAction::Select);

        let error = match &browser.error {
            Some(error) => wrap(error, theme, Ink::Bad, Popup::text_width(screen)),
            None => Vec::new(),
        };
        let [field_area, folder_area, below] =
            Layout::vertical([Length(1), Length(1), Fill(1)]).areas(popup.content_area(screen));
        let [error_area, body] =
            Layout::vertical([Length(saturate(error.len())), Fill(1)]).areas(below);
        let preview_width = if body.width >= NARROWEST_WITH_A_PREVIEW {
            body.width * 3 / 5
        } else {
            0
        };
        let [list_area, preview_area] =
            Layout::horizontal([Fill(1), Length(preview_width)]).areas(body);
        self.render_folder(folder_area, buf);
        self.render_preview(preview_area, buf);
        self.field().render(field_area, buf);
        Paragraph::new(error).render(error_area, buf);
        let list = ChoiceList {
            rows: &self.rows(),
            selected: browser.selected,
            panel: popup.area(screen),
            theme,
        };
        list.render(list_area, buf, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{DirEntry, Listing};
    use crate::ui::testing::{PLAIN, draw_clickable};

    #[test]
    fn names_are_escaped_and_a_long_folder_has_a_scrollbar() {
        let entry = |name: &str| DirEntry {
            name: name.to_owned(),
            path: name.into(),
            is_dir: name == "maps",
        };
        let mut browser = Browser::default();
        browser.show_listing(Listing {
            folder: "/home/me/work".into(),
            entries: ["maps", "a\x1b", "b", "c"].map(entry).to_vec(),
        });
        let view = BrowserView {
            browser: &browser,
            theme: PLAIN,
        };
        let drawn = draw_clickable(&view, 14, 7);
        let rows = [
            "│ >          ┃",
            "│ …e/me/work ┃",
            "│   maps/    │",
            r"│   a\x1b    │",
        ];
        assert_eq!(drawn.rows()[1..5], rows);
        assert_eq!(view.cursor(drawn.buffer.area), Some(Position::new(4, 1)));
    }
}
