//! A lesson that has been read.

use std::path::PathBuf;

use super::opening::{Look, Opening};
use crate::markdown::Prose;

/// It has at least one scene, and each is known to open.
#[derive(Debug)]
pub struct Lesson {
    pub title: String,
    /// A built-in lesson has none.
    pub file: Option<PathBuf>,
    pub scenes: Vec<LessonScene>,
    /// It is read over the last scene's viewer.
    pub closing: Prose,
}

#[derive(Debug)]
pub struct LessonScene {
    pub prose: Prose,
    pub opening: Opening,
    pub look: Look,
}
