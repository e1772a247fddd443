//! The lessons that are built into the binary. They are the pages of docs/ themselves.

use super::error::LessonError;
use super::read::read;
use crate::app::Lesson;
use crate::messages::Language;
use crate::puzzle::PuzzleSpec;

macro_rules! pages {
    ($($puzzle:literal),*) => {
        [$((
            $puzzle,
            include_str!(concat!("../../docs/", $puzzle, ".md")),
            include_str!(concat!("../../docs/ko/", $puzzle, ".md")),
        )),*]
    };
}

/// A puzzle's name, and its page in English and in Korean.
static PAGES: [(&str, &str, &str); 6] =
    pages!["keys", "budget", "bombs", "breach", "spread", "terrain"];

pub fn builtin(spec: &PuzzleSpec, language: Language) -> Result<Lesson, LessonError> {
    let pages = PAGES.iter().find(|(puzzle, ..)| *puzzle == spec.name);
    let text = pages.map_or("", |&(_, english, korean)| match language {
        Language::English => english,
        Language::Korean => korean,
    });
    read(text, spec.name, None)
}
