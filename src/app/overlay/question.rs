//! What a prompt can ask for, and how each answer is read.

use std::path::PathBuf;

use crate::app::command::{Departure, DialogCommand};
use crate::app::export_type::ExportType;
use crate::app::opening::Opening;
use crate::app::overwrite::Overwrite;
use crate::app::side::Side;
use crate::app::target::Target;
use crate::format::Format;
use crate::grid::{Pos, Size};
use crate::messages::{Message, app as words, lesson};
use crate::parse::ParseError;
use crate::program::is_program;
use crate::puzzle::{Missing, Overrides, ParseNumberError, parse_number};

pub enum Question {
    /// A step, or a cell of a map of that size.
    Place(Size),
    /// Something that a map needs before it can be watched.
    Missing(Missing, Box<Opening>),
    /// What the walls of a maze are written as.
    Walls(Box<Opening>),
    Size,
    /// This many numbers.
    Numbers(usize),
    FileName(&'static Format, Option<Departure>),
    ExportName,
    /// A source file or a log.
    Program(Side),
    LessonFile,
    /// The prose of a scene that is to be added to that lesson.
    SceneText(PathBuf),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum AnswerError {
    CellOrSize(#[from] ParseError),
    Number(#[from] ParseNumberError),
    NoWalls,
    WrongCount { expected: usize },
    NoFileName,
    NoEnding,
    NoProgram,
    NoLesson,
    NoPlace,
    Outside(Pos, Size),
}

impl AnswerError {
    pub fn message(&self) -> Message {
        match self {
            Self::CellOrSize(error) => error.message(),
            Self::Number(error) => error.message(),
            Self::NoWalls => words::EXPECTED_WALLS,
            Self::WrongCount { expected } => words::expected_numbers(*expected),
            Self::NoPlace => words::EXPECTED_PLACE,
            Self::Outside(pos, size) => words::cell_is_outside(*pos, size.last_cell()),
            Self::NoEnding => words::EXPECTED_ENDING,
            Self::NoProgram => words::EXPECTED_PROGRAM,
            Self::NoLesson => lesson::EXPECTED_MARKDOWN,
            Self::NoFileName => words::EXPECTED_FILE_NAME,
        }
    }
}

impl Question {
    /// If so, the keys for help and for quitting are not needed as text.
    pub fn takes_only_numbers(&self) -> bool {
        matches!(self, Self::Place(_))
    }

    pub fn read_answer(&self, text: &str) -> Result<DialogCommand, AnswerError> {
        Ok(match self {
            Self::Place(_) if text.is_empty() => DialogCommand::Cancel,
            Self::Place(size) => DialogCommand::GoTo(read_place(text, *size)?),
            Self::Missing(part, opening) => {
                let mut options = opening.map.options.clone();
                supply(*part, text, &mut options.overrides)?;
                DialogCommand::Reread(opening.clone(), options)
            }
            Self::Walls(_) if text.is_empty() => return Err(AnswerError::NoWalls),
            Self::Walls(opening) => {
                let mut options = opening.map.options.clone();
                options.tiles.wall = Some(text.to_owned());
                DialogCommand::Reread(opening.clone(), options)
            }
            Self::Size => DialogCommand::Resize(Size::parse(text)?),
            Self::Numbers(count) => DialogCommand::SetNumbers(read_numbers(text, *count)?),
            Self::FileName(format, then) => {
                DialogCommand::Save(read_path(text)?, format, then.clone())
            }
            Self::Program(side) => {
                // A terminal quotes a file that is dropped on it.
                let path = read_path(text.trim_matches(['\'', '"']))?;
                if !is_program(&path) {
                    return Err(AnswerError::NoProgram);
                }
                DialogCommand::SetProgram(*side, path)
            }
            Self::LessonFile => {
                let path = read_path(text)?;
                // A slip of the hand must not add a scene to a map, or to a program.
                if !path
                    .extension()
                    .is_some_and(|it| it.eq_ignore_ascii_case("md"))
                {
                    return Err(AnswerError::NoLesson);
                }
                DialogCommand::AskSceneText(path)
            }
            Self::SceneText(path) => DialogCommand::AddScene(path.clone(), text.to_owned()),
            Self::ExportName => {
                let path = read_path(text)?;
                ExportType::of(&path).ok_or(AnswerError::NoEnding)?;
                DialogCommand::Export(path, Overwrite::Never)
            }
        })
    }
}

fn supply(part: Missing, text: &str, overrides: &mut Overrides) -> Result<(), AnswerError> {
    match part {
        Missing::Start => overrides.from = Some(Pos::parse(text)?),
        Missing::Exit => overrides.to = Some(Pos::parse(text)?),
        Missing::Number(parameter) => overrides.numbers.set(parameter, parse_number(text)?),
        // No flag supplies them, so nobody is asked.
        Missing::OpenCorners => {}
    }
    Ok(())
}

fn read_place(text: &str, size: Size) -> Result<Target, AnswerError> {
    if text == "end" {
        return Ok(Target::End);
    }
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        // Any number that is too large to hold is past the end.
        return Ok(Target::Step(text.parse().unwrap_or(u64::MAX)));
    }
    // The narration writes a cell in brackets, and so may the user.
    let pos = Pos::parse(text.trim_matches(['(', ')'])).map_err(|_| AnswerError::NoPlace)?;
    if !size.contains(pos) {
        return Err(AnswerError::Outside(pos, size));
    }
    Ok(Target::Cell(pos))
}

fn read_numbers(text: &str, expected: usize) -> Result<Vec<u64>, AnswerError> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let numbers = words.map(parse_number).collect::<Result<Vec<_>, _>>()?;
    if numbers.len() != expected {
        return Err(AnswerError::WrongCount { expected });
    }
    Ok(numbers)
}

fn read_path(text: &str) -> Result<PathBuf, AnswerError> {
    if text.is_empty() {
        return Err(AnswerError::NoFileName);
    }
    Ok(text.into())
}
