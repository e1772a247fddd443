//! The state of the interactive program. Actions change it; it does no I/O and reads no clock,
//! and asks the event loop for both through [`Effect`]s.

mod action;
mod asking;
mod browser;
mod camera;
mod dialog;
mod editor;
mod gallery;
mod key;
mod keymap;
mod opening;
mod playback;
mod runs;
mod saving;
mod seeking;
mod viewer;

use std::time::Duration;

pub use action::{Action, DirEntry, Effect, Guard, Outcome, Way};
pub use asking::{GENERATED_SIZE, NEW_MAP_SIZE};
pub use browser::Browser;
pub use camera::{Camera, Viewport, Zoom};
pub use dialog::{Dialog, Menu, Prompt};
pub use editor::Editor;
pub use gallery::Gallery;
pub use keymap::{Binding, Mode};
pub use playback::Playback;
pub use runs::Runs;
pub use seeking::Target;
pub use viewer::{Pane, Room, Viewer};

use self::dialog::Departure;
use self::saving::Saving;
use crate::map::Origin;

/// A message that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    fn info(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_error: false,
        }
    }

    fn error(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_error: true,
        }
    }
}

/// What fills the screen.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    Gallery(&'a Gallery),
    Viewer(&'a Viewer),
    Editor(&'a Editor),
}

/// Where Esc leads from the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entrance {
    Shell,
    Gallery,
    Viewer,
}

/// The screens lie on top of one another: the gallery, a viewer, the editor, and the viewer
/// again while the editor's map is being played.
pub struct App {
    gallery: Gallery,
    viewer: Option<Viewer>,
    editor: Option<(Editor, Entrance)>,
    is_playing_edit: bool,
    saving: Saving,
    pub dialog: Option<Dialog>,
    /// How far the help is scrolled, while it is open.
    pub help: Option<usize>,
    pub notice: Option<Notice>,
    /// For the maps opened from inside.
    memory: usize,
    /// Where to go once the first map, which may still lack something, is open.
    opening: Option<(Target, bool)>,
    next_seed: u64,
}

impl App {
    /// Begins in the gallery. `memory` is each search's limit.
    pub fn new(memory: usize) -> Self {
        Self {
            gallery: Gallery::new(),
            viewer: None,
            editor: None,
            is_playing_edit: false,
            saving: Saving::default(),
            dialog: None,
            help: None,
            notice: None,
            memory,
            opening: None,
            next_seed: 0,
        }
    }

    pub fn screen(&self) -> Screen<'_> {
        match (&self.editor, &self.viewer) {
            (Some((editor, _)), _) if !self.is_playing_edit => Screen::Editor(editor),
            (_, Some(viewer)) => Screen::Viewer(viewer),
            (_, None) => Screen::Gallery(&self.gallery),
        }
    }

    /// The keys that the help lists: those of what lies under it.
    pub fn mode_under_help(&self) -> Mode {
        self.dialog
            .as_ref()
            .map(Dialog::mode)
            .unwrap_or(match self.screen() {
                Screen::Gallery(_) => Mode::Gallery,
                Screen::Viewer(_) => Mode::Viewer,
                Screen::Editor(_) => Mode::Editor,
            })
    }

    pub fn mode(&self) -> Mode {
        if self.help.is_some() {
            Mode::Help
        } else {
            self.mode_under_help()
        }
    }

    /// The editor, whether or not it is on top.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref().map(|(editor, _)| editor)
    }

    /// The viewer on show, which may be the gallery's preview.
    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        match self.screen() {
            Screen::Gallery(_) => self.gallery.preview.as_mut(),
            Screen::Viewer(_) => self.viewer.as_mut(),
            Screen::Editor(_) => None,
        }
    }

    pub fn update(&mut self, action: Action, room: Room) -> Option<Effect> {
        if action != Action::EndStroke {
            self.notice = None;
        }
        match (action, self.help) {
            (Action::Quit, _) => return self.depart(Departure::Quit),
            (Action::Suspend, _) => return Some(Effect::Suspend),
            (Action::Help | Action::Back | Action::Confirm, Some(_)) => self.help = None,
            (Action::Help, None) => self.help = Some(0),
            (Action::Select(way), Some(scroll)) => {
                self.help = Some(way.along(scroll, 1, room.help_scroll + 1))
            }
            (Action::Page(way), Some(scroll)) => {
                self.help = Some(way.along(scroll, 10, room.help_scroll + 1))
            }
            (_, Some(_)) => {}
            (_, None) if self.dialog.is_some() => return self.update_dialog(action),
            (_, None) => return self.update_screen(action, room),
        }
        None
    }

    /// Whether there is recording or solving to do between keys.
    pub fn is_busy(&self) -> bool {
        match self.screen() {
            Screen::Gallery(gallery) => gallery.preview.as_ref().is_some_and(Viewer::is_recording),
            Screen::Viewer(viewer) => viewer.is_recording(),
            Screen::Editor(editor) => editor.preview.is_busy(),
        }
    }

    /// Does about `work` states' worth of it.
    pub fn work(&mut self, work: usize) {
        if let Some(viewer) = self.viewer_mut() {
            self.notice = viewer.record(work).or(self.notice.take());
        } else if let Some((editor, _)) = &mut self.editor {
            editor.preview.work(&editor.draft, editor.config, work);
        }
    }

    /// Lets time pass, and tells whether that changed the screen.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        self.viewer_mut().is_some_and(|viewer| viewer.tick(elapsed))
    }

    /// How long until time alone changes the screen, if it will.
    pub fn next_tick(&mut self) -> Option<Duration> {
        self.viewer_mut()
            .and_then(|viewer| viewer.playback.next_move(viewer.runs.progress()))
    }

    fn update_screen(&mut self, action: Action, room: Room) -> Option<Effect> {
        if self.ask(action) {
            return None;
        }
        match (action, self.screen()) {
            (Action::Open, _) => {
                let browser = Browser::default();
                let effect = browser.list();
                self.dialog = Some(Dialog::Browser(browser));
                return Some(effect);
            }
            (Action::Confirm, Screen::Gallery(gallery)) => {
                return self.open(gallery.builtin().map());
            }
            (Action::Pick(index), Screen::Gallery(gallery)) if index == gallery.selected => {
                return self.open(gallery.builtin().map());
            }
            (Action::Confirm, Screen::Viewer(viewer)) => {
                return viewer.offer().and_then(|builtin| self.open(builtin.map()));
            }
            (Action::Confirm, Screen::Editor(_)) => self.play_edit(),
            (Action::Edit, _) => self.edit_what_shows(),
            (Action::Back, Screen::Viewer(_)) => self.back_out_of_viewer(),
            (Action::Back, Screen::Editor(_)) => return self.depart(Departure::LeaveEditor),
            (Action::Save, Screen::Editor(_)) => return self.save(None),
            (_, Screen::Gallery(_)) => self.gallery.update(action),
            (_, Screen::Viewer(_)) => self.notice = self.viewer.as_mut()?.update(action, room),
            (_, Screen::Editor(_)) => {
                self.notice = self.editor.as_mut()?.0.update(action, room.pane)
            }
        }
        None
    }

    /// Closes the innermost thing that is open.
    fn back_out_of_viewer(&mut self) {
        let Some(viewer) = &mut self.viewer else {
            return;
        };
        let came_as_comparison =
            matches!(viewer.map.origin, Origin::BuiltIn(builtin) if builtin.rival.is_some());
        if viewer.waiting_for.take().is_some() || viewer.selection.cursor.take().is_some() {
        } else if viewer.rival.is_some() && !came_as_comparison {
            viewer.rerun(viewer.config, None);
        } else if self.editor.is_some() {
            self.is_playing_edit = false;
        } else {
            self.viewer = None;
        }
    }
}
