//! The gallery's state: which map is chosen, and its preview.

use super::{Action, Room, Viewer, Way};
use crate::gallery::{BUILTIN_MAPS, BuiltinMap};
use crate::puzzle::PUZZLES;

pub struct Gallery {
    pub selected: usize,
    /// It plays once and then rests, so that an idle gallery costs nothing.
    pub preview: Option<Viewer>,
}

impl Gallery {
    pub fn new() -> Self {
        let mut gallery = Self {
            selected: 0,
            preview: None,
        };
        gallery.select(0);
        gallery
    }

    pub fn builtin(&self) -> &'static BuiltinMap {
        &BUILTIN_MAPS[self.selected]
    }

    pub fn update(&mut self, action: Action) {
        let len = BUILTIN_MAPS.len();
        match action {
            Action::Select(way) => self.select(way.along(self.selected, 1, len)),
            Action::Page(way) => self.select(way.along(self.selected, 10, len)),
            Action::First => self.select(0),
            Action::Last => self.select(len - 1),
            Action::Pick(index) => self.select(index.min(len - 1)),
            Action::NextPuzzle(way) => self.select_puzzle(way),
            Action::TogglePlay => {
                _ = self
                    .preview
                    .as_mut()
                    .map(|preview| preview.update(action, Room::default()))
            }
            _ => {}
        }
    }

    fn select_puzzle(&mut self, way: Way) {
        let now = PUZZLES
            .iter()
            .position(|&spec| spec == self.builtin().spec)
            .unwrap_or(0);
        let spec = PUZZLES[way.around(now, PUZZLES.len())];
        self.select(
            BUILTIN_MAPS
                .iter()
                .position(|builtin| builtin.spec == spec)
                .unwrap_or(0),
        );
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.preview = self
            .builtin()
            .map()
            .ok()
            .and_then(|map| Viewer::open(map, &Default::default()).ok());
        self.update(Action::TogglePlay);
    }
}
