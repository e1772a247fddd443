//! How far a lesson has been played.

use super::lesson::{Lesson, LessonScene};
use crate::markdown::Prose;

pub struct LessonPlayer {
    pub lesson: Lesson,
    /// The number of the scene, from 0. One past the last stands for the closing words.
    pub place: usize,
    /// Prose that is too long for the screen has several.
    pub page: usize,
}

impl LessonPlayer {
    pub fn scene(&self) -> Option<&LessonScene> {
        self.lesson.scenes.get(self.place)
    }

    pub fn prose(&self) -> &Prose {
        self.scene()
            .map_or(&self.lesson.closing, |scene| &scene.prose)
    }

    pub fn last_place(&self) -> usize {
        self.lesson.scenes.len() - usize::from(self.lesson.closing.paragraphs.is_empty())
    }
}
