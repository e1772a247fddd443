//! Choosing a lesson, and adding a scene to one.

use std::path::{Path, PathBuf};

use super::command::DialogCommand;
use super::overlay::{Menu, Prompt, Question};
use crate::messages::lesson as words;

const USUAL_FILE: &str = "lesson.md";

pub fn lesson_menu() -> Menu {
    Menu::of_puzzles(words::MENU_TITLE, DialogCommand::Learn)
}

pub fn lesson_file_prompt(latest: Option<&Path>) -> Prompt {
    Prompt::new(Question::LessonFile, words::ADD_TITLE, words::TYPE_THE_FILE)
        .suggesting(latest.and_then(Path::to_str).unwrap_or(USUAL_FILE))
}

pub fn scene_text_prompt(file: PathBuf) -> Prompt {
    Prompt::new(
        Question::SceneText(file),
        words::ADD_TITLE,
        words::TYPE_THE_TEXT,
    )
}
