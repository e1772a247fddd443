//! The whole terminal: the top screen, the notice, the overlays and the footer, in that order.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::geometry::Page;
use super::overlays::{BrowserView, HelpPage, MenuView, PromptView, WaitView};
use super::paper::on_paper;
use super::screens::{
    EditorLayout, EditorView, GalleryLayout, GalleryView, LessonView, ViewerLayout, ViewerView,
};
use super::targets::ClickTargets;
use super::theme::Theme;
use super::widgets::{Footer, NoticeView};
use crate::app::{App, Notice, Overlay, Screen};

pub struct AppView<'a> {
    pub app: &'a App,
    pub theme: Theme,
}

impl AppView<'_> {
    /// Where the terminal's own cursor belongs, if text is being typed. An input method shows the
    /// syllable that it is composing there.
    pub fn cursor(&self, area: Rect) -> Option<Position> {
        let theme = self.theme;
        if self.app.long_wait().is_some() {
            return None;
        }
        match self.app.overlays().last()? {
            Overlay::Prompt(prompt) => PromptView { prompt, theme }.cursor(area),
            Overlay::Browser(browser) => BrowserView { browser, theme }.cursor(area),
            Overlay::Menu(_) | Overlay::Help(_) => None,
        }
    }

    fn is_pointing(&self) -> bool {
        let has_grid = |overlay: &Overlay| matches!(overlay, Overlay::Prompt(prompt) if prompt.pointer.is_some());
        self.app.overlays().iter().any(has_grid)
    }

    fn render_screen(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        match self.app.screen() {
            Screen::Gallery(gallery) => GalleryView { gallery, theme }.render(area, buf, targets),
            Screen::Viewer(viewer) => {
                let lesson = LessonView::of(self.app, area, theme);
                if let Some(lesson) = &lesson {
                    lesson.draw(buf, targets);
                }
                let page = LessonView::page_of_viewer(lesson.as_ref(), area);
                ViewerView { viewer, theme }.draw(page, buf, targets);
            }
            Screen::Editor(editor) => EditorView { editor, theme }.render(area, buf, targets),
        }
    }

    /// The rows of the screen that a notice takes over.
    fn notice_area(&self, area: Rect) -> Rect {
        match self.app.screen() {
            Screen::Gallery(_) => GalleryLayout::new(area).about,
            Screen::Viewer(viewer) => {
                let lesson = LessonView::of(self.app, area, self.theme);
                let page = LessonView::page_of_viewer(lesson.as_ref(), area);
                ViewerLayout::new(viewer, page, self.theme).text
            }
            Screen::Editor(_) => EditorLayout::new(area).numbers,
        }
    }

    fn render_overlays(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        for overlay in self.app.overlays() {
            match overlay {
                Overlay::Menu(menu) => MenuView { menu, theme }.render(area, buf, targets),
                Overlay::Prompt(prompt) => PromptView { prompt, theme }.render(area, buf, targets),
                Overlay::Browser(browser) => {
                    BrowserView { browser, theme }.render(area, buf, targets);
                }
                Overlay::Help(help) => {
                    HelpPage::new(self.app, area, theme).draw(help.scroll, area, buf, targets);
                }
            }
        }
    }
}

impl StatefulWidget for &AppView<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        targets.clear();
        on_paper(area, buf, theme, |buf| {
            // Another map behind the one that is pointed at would pass for a part of it.
            if !self.is_pointing() {
                self.render_screen(area, buf, targets);
            }
            let short_wait = self.app.wait().filter(|wait| !wait.is_long);
            let short_wait = short_wait.map(|wait| Notice::info(wait.text.clone()));
            if let Some(notice) = short_wait.as_ref().or(self.app.notice()) {
                NoticeView { notice, theme }.render(self.notice_area(area), buf);
            }
            self.render_overlays(area, buf, targets);
            if let Some(wait) = self.app.long_wait() {
                WaitView { wait, theme }.render(area, buf, targets);
            }
            let bindings = &self.app.keymap().bindings;
            Footer { bindings, theme }.render(Page::new(area).footer, buf, targets);
        });
    }
}
