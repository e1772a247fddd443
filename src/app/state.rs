//! The app's state, what can be read from it, and the work that goes on between keys.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::editor::Editor;
use super::gallery::Gallery;
use super::keymap::Keymap;
use super::lesson_player::LessonPlayer;
use super::notice::Notice;
use super::overlay::Overlay;
use super::screen::{Screen, ScreenStack};
use super::viewer::Viewer;
use super::wait::Wait;
use crate::follow::FollowJob;
use crate::map::Map;
use crate::messages::Message;
use crate::puzzle::PuzzleSpec;

pub struct App {
    pub(super) screens: ScreenStack,
    /// At most a dialog, and the help over it.
    pub(super) overlays: Vec<Overlay>,
    pub(super) notice: Option<Notice>,
    /// There is one while an outcome is slow to come.
    pub(super) wait: Option<Wait>,
    /// The limit of each search on a map that is opened from inside, in bytes.
    pub(super) memory: usize,
    pub(super) next_seed: u64,
    /// It lasts for as long as a viewer lies on the gallery.
    pub(super) lesson: Option<LessonPlayer>,
    /// The one that was last played or added to.
    pub(super) lesson_file: Option<PathBuf>,
}

impl App {
    /// Begins in the gallery. `memory` is each search's limit.
    pub fn new(memory: usize) -> Self {
        Self::beginning_with(Screen::Gallery(Box::default()), memory)
    }

    /// Begins in the gallery, at that puzzle.
    pub fn at_puzzle(spec: &PuzzleSpec, memory: usize) -> Self {
        let gallery = Gallery::at_puzzle(spec);
        Self::beginning_with(Screen::Gallery(Box::new(gallery)), memory)
    }

    pub(super) fn beginning_with(screen: Screen, memory: usize) -> Self {
        Self {
            screens: ScreenStack::new(screen),
            overlays: Vec::new(),
            notice: None,
            wait: None,
            memory,
            next_seed: 0,
            lesson: None,
            lesson_file: None,
        }
    }

    /// The screen that shows.
    pub fn screen(&self) -> &Screen {
        &self.screens.top
    }

    /// All of the stack, from the bottom to the top.
    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        self.screens.iter()
    }

    /// From the bottom to the top.
    pub fn overlays(&self) -> &[Overlay] {
        &self.overlays
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn wait(&self) -> Option<&Wait> {
        self.wait.as_ref()
    }

    /// The wait whose box lies over all else.
    pub fn long_wait(&self) -> Option<&Wait> {
        self.wait().filter(|wait| wait.is_long)
    }

    /// It shows until the next outcome. Tells whether that changed the screen.
    pub fn show_wait(&mut self, wait: Wait) -> bool {
        let stage = |wait: &Wait| (wait.is_long, wait.progress);
        let is_news = self.wait().map(stage) != Some(stage(&wait));
        self.wait = Some(wait);
        is_news
    }

    /// The editor, whether or not it is on top.
    pub fn editor(&self) -> Option<&Editor> {
        self.screens.editor()
    }

    /// The viewer on show, which may be the gallery's preview.
    pub fn viewer(&self) -> Option<&Viewer> {
        match self.screen() {
            Screen::Gallery(gallery) => gallery.preview.as_ref(),
            Screen::Viewer(viewer) => Some(viewer),
            Screen::Editor(_) => None,
        }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        match &mut self.screens.top {
            Screen::Gallery(gallery) => gallery.preview.as_mut(),
            Screen::Viewer(viewer) => Some(viewer),
            Screen::Editor(_) => None,
        }
    }

    /// The lesson whose prose is on show. The editor covers it, and so does a draft that plays.
    pub fn lesson(&self) -> Option<&LessonPlayer> {
        self.lesson.as_ref().filter(|_| self.editor().is_none())
    }

    /// The map that `--watch` should keep an eye on. While it is being edited here, there is none.
    pub fn watched(&self) -> Option<&Map> {
        match self.screen() {
            Screen::Viewer(viewer) if self.editor().is_none() => Some(&viewer.map),
            Screen::Gallery(_) | Screen::Viewer(_) | Screen::Editor(_) => None,
        }
    }

    /// The program that is to be followed now.
    pub fn next_job(&self) -> Option<&Arc<FollowJob>> {
        self.viewer()?.next_job()
    }

    /// The keys that work right now.
    pub fn keymap(&self) -> Keymap {
        match self.long_wait() {
            Some(wait) => Keymap::of_wait(wait.can_cancel),
            None => self.keymap_of(self.overlays.last()),
        }
    }

    /// The keys that the help lists.
    pub fn keymap_under_help(&self) -> Keymap {
        self.keymap_of(self.overlays.iter().rfind(|overlay| !overlay.is_help()))
    }

    /// The rules that the help opens with, and the map that they are about. A dialog has none.
    pub fn rules_under_help(&self) -> Option<(Message, &Map)> {
        if !self.overlays.iter().all(Overlay::is_help) {
            return None;
        }
        match self.screen() {
            Screen::Editor(editor) => Some((editor.preview.brief.clone()?.rules, &editor.saved)),
            Screen::Gallery(_) | Screen::Viewer(_) => self
                .viewer()
                .map(|viewer| (viewer.brief().rules, &viewer.map)),
        }
    }

    fn keymap_of(&self, overlay: Option<&Overlay>) -> Keymap {
        match overlay {
            Some(overlay) => Keymap::of_overlay(overlay),
            None if self.lesson().is_some() => Keymap::of_screen(self.screen()).in_a_lesson(),
            None => Keymap::of_screen(self.screen()),
        }
    }

    /// Puts up a dialog, in place of whatever lies over the screen.
    pub(super) fn ask(&mut self, dialog: impl Into<Overlay>) {
        self.overlays.clear();
        self.overlays.push(dialog.into());
    }

    /// Whether there is recording or solving to do between keys.
    pub fn is_busy(&self) -> bool {
        match self.screen() {
            Screen::Editor(editor) => editor.preview.is_busy(),
            Screen::Gallery(_) | Screen::Viewer(_) => self.viewer().is_some_and(Viewer::is_busy),
        }
    }

    /// Does about `states` states' worth of that work.
    pub fn work(&mut self, states: usize) {
        if let Some(editor) = self.screens.top.as_editor() {
            editor.work(states);
        } else if let Some(notice) = self.viewer_mut().and_then(|viewer| viewer.record(states)) {
            self.notice = Some(notice);
        }
    }

    /// Lets time pass, and tells whether that changed the screen.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        self.viewer_mut().is_some_and(|viewer| viewer.tick(elapsed))
    }

    /// How long it is until time alone changes the screen, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        let viewer = self.viewer()?;
        viewer.playback.next_move(viewer.runs.progress())
    }
}
