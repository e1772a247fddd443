//! The gallery's state, and how its actions change it.

use super::action::GalleryAction;
use super::dialogs::new_map_menu;
use super::entry::GalleryEntry;
use crate::app::request::Request;
use crate::app::viewer::Viewer;
use crate::app::way::{PAGE_ROWS, Way};
use crate::map::RunFlags;
use crate::puzzle::{PUZZLES, PuzzleSpec};

pub struct Gallery {
    /// An index into [`GalleryEntry::all`].
    pub selected: usize,
    /// It plays once and then rests, so that an idle gallery costs nothing.
    pub preview: Option<Viewer>,
}

impl Default for Gallery {
    fn default() -> Self {
        Self::showing(0)
    }
}

impl Gallery {
    fn showing(selected: usize) -> Self {
        let map = GalleryEntry::all()[selected].map.map().ok();
        let mut preview = map.and_then(|map| Viewer::open(map, &RunFlags::default()).ok());
        if let Some(preview) = &mut preview {
            preview.play(Way::Forward);
        }
        Self { selected, preview }
    }

    pub(in crate::app) fn at_puzzle(spec: &PuzzleSpec) -> Self {
        Self::showing(GalleryEntry::first_of(spec))
    }

    pub fn entry(&self) -> GalleryEntry {
        GalleryEntry::all()[self.selected]
    }

    pub(in crate::app) fn update(&mut self, action: GalleryAction) -> Option<Request> {
        let count = GalleryEntry::all().len();
        match action {
            GalleryAction::Select(way) => self.select(way.along(self.selected, 1, count)),
            GalleryAction::Page(way) => self.select(way.along(self.selected, PAGE_ROWS, count)),
            GalleryAction::First => self.select(0),
            GalleryAction::Last => self.select(count - 1),
            GalleryAction::NextPuzzle(way) => self.select_puzzle(way),
            GalleryAction::Pick(index) if index != self.selected => {
                self.select(index.min(count - 1))
            }
            GalleryAction::TogglePreview => self.preview.as_mut()?.toggle_play(),

            GalleryAction::Watch | GalleryAction::Pick(_) if self.entry().is_lesson => {
                return Some(Request::Learn(self.entry().map.spec));
            }
            GalleryAction::Watch | GalleryAction::Pick(_) => {
                return Some(Request::Watch(self.entry().map));
            }
            GalleryAction::Edit => return Some(Request::Edit),
            GalleryAction::Browse => return Some(Request::Browse),
            GalleryAction::Generate => return Some(Request::Generate(self.entry().map.spec)),
            GalleryAction::NewMap => return Some(Request::ask(new_map_menu())),
        }
        None
    }

    fn select(&mut self, index: usize) {
        *self = Self::showing(index);
    }

    fn select_puzzle(&mut self, way: Way) {
        let now = PUZZLES
            .iter()
            .position(|&spec| spec == self.entry().map.spec);
        let next = PUZZLES[way.around(now.unwrap_or(0), PUZZLES.len())];
        self.select(GalleryEntry::first_of(next));
    }
}
