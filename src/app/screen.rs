//! The screens, and the stack that they lie in.

use std::mem;

use super::editor::Editor;
use super::gallery::Gallery;
use super::viewer::Viewer;

/// What fills the terminal.
pub enum Screen {
    Gallery(Box<Gallery>),
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
}

impl Screen {
    pub(super) fn as_gallery(&mut self) -> Option<&mut Gallery> {
        match self {
            Self::Gallery(gallery) => Some(gallery),
            Self::Viewer(_) | Self::Editor(_) => None,
        }
    }

    pub(super) fn as_viewer(&mut self) -> Option<&mut Viewer> {
        match self {
            Self::Viewer(viewer) => Some(viewer),
            Self::Gallery(_) | Self::Editor(_) => None,
        }
    }

    pub(super) fn as_editor(&mut self) -> Option<&mut Editor> {
        match self {
            Self::Editor(editor) => Some(editor),
            Self::Gallery(_) | Self::Viewer(_) => None,
        }
    }
}

/// The top screen shows, and Esc leads to the one under it. At its highest the stack holds the
/// gallery, a viewer, the editor, and a viewer that plays the editor's draft. It is never empty.
pub struct ScreenStack {
    covered: Vec<Screen>,
    pub top: Screen,
}

impl ScreenStack {
    pub fn new(first: Screen) -> Self {
        Self {
            covered: Vec::new(),
            top: first,
        }
    }

    pub fn push(&mut self, screen: Screen) {
        self.covered.push(mem::replace(&mut self.top, screen));
    }

    /// Takes the top screen off, unless it is the only one.
    pub fn pop(&mut self) -> Option<Screen> {
        let uncovered = self.covered.pop()?;
        Some(mem::replace(&mut self.top, uncovered))
    }

    /// Leaves only the gallery. An app that began in the editor has none yet.
    pub fn pop_to_gallery(&mut self) {
        while self.pop().is_some() {}
        if self.top.as_gallery().is_none() {
            self.top = Screen::Gallery(Box::default());
        }
    }

    /// From the bottom to the top.
    pub fn iter(&self) -> impl Iterator<Item = &Screen> {
        self.covered.iter().chain([&self.top])
    }

    /// The editor, whether or not it is on top.
    pub fn editor(&self) -> Option<&Editor> {
        self.iter().find_map(|screen| match screen {
            Screen::Editor(editor) => Some(&**editor),
            Screen::Gallery(_) | Screen::Viewer(_) => None,
        })
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        let mut screens = self.covered.iter_mut().chain([&mut self.top]);
        screens.find_map(Screen::as_editor)
    }
}
