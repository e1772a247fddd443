//! Joins the app to its screen: events in, frames out. It touches no terminal, so the tests and the
//! benchmarks drive the very code that the event loop does.

use crossterm::event::{Event, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::effects;
use super::ending::Ending;
use super::following::Following;
use crate::app::{Action, App, Effect};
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
                self.app.paste(&text)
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

    fn mouse_action(&mut self, event: MouseEvent) -> Option<Action> {
        // A click that follows a key in one burst must hit what that key has put on the screen.
        if self.is_stale && matches!(event.kind, MouseEventKind::Down(_)) {
            self.render(&mut Buffer::empty(self.area));
        }
        self.mouse.action(event, &self.targets)
    }

    /// Carries out an effect, and all that follow from it, on the real file system.
    pub fn perform(&mut self, mut next: Option<Effect>) -> Flow {
        while let Some(effect) = next {
            let outcome = match effect {
                Effect::Quit => return Flow::Quit,
                Effect::Suspend => return Flow::Suspend,
                Effect::Load(path) => effects::load(&path),
                Effect::OpenPastedLine(line) => effects::open_pasted_line(&line),
                Effect::List(path) => effects::list(path),
                Effect::Preview(path) => effects::preview(&path),
                Effect::Save {
                    path,
                    text,
                    overwrite,
                } => self
                    .ending
                    .not_during(|| effects::save(&path, &text, overwrite)),
                Effect::Export { path, overwrite } => {
                    let Some(viewer) = self.app.viewer_mut() else {
                        break;
                    };
                    let ending = &self.ending;
                    ending.not_during(|| {
                        effects::export(&path, overwrite, viewer, self.area, self.theme, ending)
                    })
                }
                Effect::Learn(spec) => effects::learn(spec, self.theme.language),
                Effect::AddScene { path, text } => {
                    let Some(viewer) = self.app.viewer() else {
                        break;
                    };
                    self.ending
                        .not_during(|| effects::add_scene(&path, &text, viewer))
                }
            };
            next = self.app.receive(outcome);
        }
        Flow::Continue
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
