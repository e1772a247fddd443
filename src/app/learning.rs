//! Going from scene to scene.

use super::lesson::Lesson;
use super::lesson_dialogs::lesson_menu;
use super::lesson_player::LessonPlayer;
use super::metrics::ViewMetrics;
use super::notice::Notice;
use super::state::App;
use super::way::Way;
use crate::messages::lesson as words;

impl App {
    /// Begins in the gallery, under a menu of the built-in lessons.
    pub fn choosing_a_lesson(memory: usize) -> Self {
        let mut app = Self::new(memory);
        app.ask(lesson_menu());
        app
    }

    /// Begins at the first scene. The gallery lies under it, at that scene's puzzle.
    pub fn learning(lesson: Lesson, memory: usize) -> Self {
        let mut app = Self::at_puzzle(lesson.scenes[0].opening.map.spec(), memory);
        app.start_lesson(lesson);
        app
    }

    pub(super) fn start_lesson(&mut self, lesson: Lesson) {
        self.lesson_file = lesson.file.clone().or(self.lesson_file.take());
        self.lesson = Some(LessonPlayer {
            lesson,
            place: 0,
            page: 0,
        });
        self.open_scene();
    }

    /// A presenter's clicker has only these two keys, so they turn the pages of long prose too.
    pub(super) fn turn_page(&mut self, way: Way, metrics: ViewMetrics) {
        let is_on_show = self.lesson().is_some();
        let Some(player) = self.lesson.as_mut().filter(|_| is_on_show) else {
            return;
        };
        let page = player.page.min(metrics.last_page_of_prose);
        match way {
            Way::Forward if page < metrics.last_page_of_prose => player.page = page + 1,
            Way::Backward if page > 0 => player.page = page - 1,
            Way::Forward if player.place == player.last_place() => {
                self.notice = Some(Notice::info(words::HAS_ENDED));
            }
            // At the first scene, going back opens that again.
            Way::Forward | Way::Backward => {
                player.place = way.along(player.place, 1, player.last_place() + 1);
                player.page = 0;
                self.open_scene();
            }
        }
    }

    fn open_scene(&mut self) {
        let Some(scene) = self.lesson.as_ref().and_then(LessonPlayer::scene) else {
            return;
        };
        let (opening, look) = (scene.opening.clone(), scene.look.clone());
        self.show(opening);
        if let Some(viewer) = self.screens.top.as_viewer() {
            viewer.is_a_scene = true;
        }
        if let Err(error) = self.look_at(&look) {
            self.notice = Some(Notice::error(error.message()));
        }
    }
}
