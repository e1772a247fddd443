//! Joins the app to its screen: events in, frames out. It touches no terminal, so tests and
//! benchmarks drive the very code that the event loop does.

use crossterm::event::{Event, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::effects;
use crate::app::{Action, App, Effect, Mode};
use crate::ui::{self, Hits, Pointer, Theme};

pub struct Driver {
    pub app: App,
    pub theme: Theme,
    pub area: Rect,
    /// Whether the screen has changed since it was last drawn for the user.
    pub is_stale: bool,
    /// Of the last drawing.
    hits: Hits,
    pointer: Pointer,
}

impl Driver {
    pub fn new(app: App, theme: Theme) -> Self {
        Self {
            app,
            theme,
            area: Rect::default(),
            is_stale: true,
            hits: Hits::default(),
            pointer: Pointer::default(),
        }
    }

    pub fn handle(&mut self, event: Event) -> Option<Effect> {
        let action = match event {
            Event::Key(key) => self.app.mode().action(key)?,
            // Every motion is reported, and means nothing.
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => return None,
            Event::Mouse(mouse) => {
                if matches!(mouse.kind, MouseEventKind::Down(_)) && self.is_stale {
                    self.draw(&mut Buffer::empty(self.area));
                    self.is_stale = true;
                }
                let action = self.pointer.action(mouse, &self.hits)?;
                // A click on a line of the help does what the line says.
                if self.app.mode() == Mode::Help
                    && !matches!(action, Action::Back | Action::Help | Action::Select(_))
                {
                    self.app.help = None;
                }
                action
            }
            Event::Paste(text) => {
                self.is_stale = true;
                return self.app.paste(&text);
            }
            Event::Resize(width, height) => {
                (self.area, self.is_stale) = (Rect::new(0, 0, width, height), true);
                return None;
            }
            Event::FocusGained | Event::FocusLost => return None,
        };
        self.act(action)
    }

    pub fn act(&mut self, action: Action) -> Option<Effect> {
        self.is_stale = true;
        self.app.update(action, ui::room(&self.app, self.area))
    }

    /// Carries out an effect and all that follow from it, on the real file system. What it gives
    /// back is for the event loop: to quit, or to suspend.
    pub fn perform(&mut self, mut effect: Option<Effect>) -> Option<Effect> {
        while let Some(outcome) = effect
            .as_ref()
            .and_then(|effect| effects::perform(effect, self))
        {
            effect = self.app.receive(outcome);
        }
        effect
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        if let Some(viewer) = self.app.viewer_mut() {
            viewer.prepare();
        }
        (self.area, self.is_stale) = (buffer.area, false);
        self.hits = ui::draw(&self.app, self.theme, buffer);
    }
}
