//! Joins the app to its screen: events in, frames out. It touches no terminal, so the tests and the
//! benchmarks drive the very code that the event loop does.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{Event, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::ending::Ending;
use super::errand::Errand;
use super::following::Following;
use crate::app::{Action, App, Effect, Wait};
use crate::ui::{self, AppView, ClickTargets, Mouse, Theme};

pub struct Driver {
    pub app: App,
    pub theme: Theme,
    /// The terminal's, as of the last frame or resize.
    pub area: Rect,
    /// Whether anything has changed since the last frame.
    pub is_stale: bool,
    /// What the last frame drew that the mouse can use.
    pub targets: ClickTargets,
    mouse: Mouse,
    pub(super) ending: Ending,
    pub(super) following: Following,
    pub(super) awaited: Option<Awaited>,
    /// The events that have come while an outcome was awaited.
    pub(super) held: VecDeque<Event>,
}

/// The effect that is under way.
pub(super) struct Awaited {
    pub errand: Errand,
    pub wait: Wait,
    pub since: Instant,
}

/// What the event loop is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Suspend,
    Quit,
}

impl Driver {
    pub fn new(app: App, theme: Theme) -> Self {
        Self {
            app,
            theme,
            area: Rect::default(),
            is_stale: true,
            targets: ClickTargets::default(),
            mouse: Mouse::default(),
            ending: Ending::default(),
            following: Following::default(),
            awaited: None,
            held: VecDeque::new(),
        }
    }

    pub fn handle(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(key) => self.act(self.app.keymap().action(key)?),
            Event::Mouse(event) => {
                let action = self.mouse_action(event)?;
                self.act(action)
            }
            Event::Paste(text) => {
                self.is_stale = true;
                self.app.paste(text)
            }
            Event::Resize(width, height) => {
                self.is_stale = true;
                self.area = Rect::new(0, 0, width, height);
                None
            }
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) -> Option<Effect> {
        self.is_stale = true;
        let metrics = ui::measure(&self.app, self.area, self.theme);
        self.app.update(action.into(), metrics)
    }

    pub(super) fn mouse_action(&mut self, event: MouseEvent) -> Option<Action> {
        // A click that follows a key in one burst must hit what that key has put on the screen.
        if self.is_stale && matches!(event.kind, MouseEventKind::Down(_)) {
            self.render(&mut Buffer::empty(self.area));
        }
        self.mouse.action(event, &self.targets)
    }

    /// Starts, cancels or collects the following of a user's program. Tells whether there is more
    /// of that to do.
    pub fn follow(&mut self) -> bool {
        if let Some(outcome) = self.following.poll(&self.app, &self.ending) {
            self.app.receive(outcome);
            self.is_stale = true;
        }
        self.following.is_at_work() || self.app.next_job().is_some()
    }

    /// Returns once no helper thread has a program running, or a file half written.
    pub(super) fn stop(&mut self) {
        self.following.stop();
        if let Some(awaited) = self.awaited.take() {
            awaited.errand.stop();
        }
    }

    /// The callback for `Terminal::draw`.
    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        self.area = frame.area();
        self.is_stale = false;
        let view = self.render(frame.buffer_mut());
        if let Some(position) = view.cursor(frame.area()) {
            frame.set_cursor_position(position);
        }
    }

    fn render(&mut self, buffer: &mut Buffer) -> AppView<'_> {
        if let Some(viewer) = self.app.viewer_mut() {
            viewer.prepare();
        }
        let view = AppView {
            app: &self.app,
            theme: self.theme,
        };
        view.render(buffer.area, buffer, &mut self.targets);
        view
    }
}
