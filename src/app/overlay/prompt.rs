//! A prompt: one line of text, typed in answer to a question.

use tui_input::{Input, InputRequest};

use super::pointer::{Pick, Pointer};
use super::question::{AnswerError, Question};
use crate::app::command::DialogCommand;
use crate::app::opening::Opening;
use crate::format::Document;
use crate::grid::{Direction, Pos};
use crate::map::Map;
use crate::messages::{Message, app as words};
use crate::puzzle::Missing;

pub struct Prompt {
    pub question: Question,
    pub title: Message,
    pub text: Message,
    pub input: Input,
    /// While the input is a suggestion, typing replaces it, and other keys edit it.
    pub is_suggestion: bool,
    /// What was wrong with the last answer.
    pub error: Option<Message>,
    pub pointer: Option<Pointer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptAction {
    Edit(InputRequest),
    Point(Direction),
    /// A click on a cell. One on the cell that is chosen accepts it.
    PointAt(Pos),
    Accept,
}

impl Prompt {
    pub fn new(question: Question, title: Message, text: Message) -> Self {
        Self {
            question,
            title,
            text,
            input: Input::default(),
            is_suggestion: true,
            error: None,
            pointer: None,
        }
    }

    pub fn suggesting(self, answer: impl Into<Input>) -> Self {
        let input = answer.into();
        Self { input, ..self }
    }

    /// Asks for the first thing that keeps a map from being watched, if anything does.
    pub fn for_opening(opening: &Opening) -> Option<Self> {
        let map = &opening.map;
        let document = &map.document;
        let name = map.origin.name();
        let opening = Box::new(opening.clone());
        if let Some(doubt) = &document.doubt {
            let text = Message::sentences([
                words::tiles_are_unclear(doubt.cause()),
                words::POINT_AT_A_WALL,
            ]);
            let prompt = Self::new(
                Question::Walls(opening),
                words::map_needs(&name, &words::WALL_FLAG),
                text,
            );
            return Some(prompt.pointing(map, Pick::Glyph));
        }
        let part = *document.draft.missing().first()?;
        let title = words::map_needs(&name, &Message::verbatim(part.flag()?));
        let what = words::map_lacks(document.format.name, &part.name());
        let ask = |how| {
            Self::new(
                Question::Missing(part, opening),
                title,
                Message::sentences([what, how]),
            )
        };
        Some(match part {
            Missing::Start | Missing::Exit => {
                ask(words::point_at_a_cell(document.draft.size())).pointing(map, Pick::Cell)
            }
            Missing::OpenCorners | Missing::Number(_) => ask(words::TYPE_A_NUMBER),
        })
    }

    /// Shows the map's cells as they are written, with the cursor on the likeliest answer.
    fn pointing(mut self, map: &Map, pick: Pick) -> Self {
        let sheet = map
            .text()
            .and_then(|text| Document::sheet(&text, &map.options).ok());
        self.pointer = sheet.map(|sheet| Pointer::new(sheet, &map.document.draft, pick));
        self.point(|_| {});
        self
    }

    /// Gives the command, once a good answer is accepted.
    pub fn update(&mut self, action: PromptAction) -> Option<DialogCommand> {
        match action {
            PromptAction::Edit(request) => self.edit(request),
            PromptAction::Point(direction) => self.point(|pointer| pointer.step(direction)),
            PromptAction::PointAt(cell) => {
                let before = self.input.value().to_owned();
                self.point(|pointer| pointer.cursor = pointer.sheet.size().clamp(cell));
                if self.input.value() == before {
                    return self.update(PromptAction::Accept);
                }
            }
            PromptAction::Accept => match self.question.read_answer(self.input.value().trim()) {
                Ok(command) => return Some(command),
                Err(error) => {
                    self.error = Some(error.message());
                    // A name that only lacks its ending is to be typed on, and not typed over.
                    self.is_suggestion = !matches!(
                        error,
                        AnswerError::NoEnding | AnswerError::NoProgram | AnswerError::NoLesson
                    );
                }
            },
        }
        None
    }

    /// For an answer that was accepted, and has turned out not to fit.
    pub fn refuse(&mut self, error: Message) {
        self.error = Some(error);
        self.is_suggestion = true;
    }

    fn edit(&mut self, request: InputRequest) {
        if matches!(request, InputRequest::InsertChar(_)) && self.is_suggestion {
            self.input.reset();
        }
        self.input.handle(request);
        self.is_suggestion = false;
        self.error = None;
        if let Some(pointer) = &mut self.pointer {
            pointer.follow(self.input.value());
        }
    }

    fn point(&mut self, movement: impl FnOnce(&mut Pointer)) {
        if let Some(pointer) = &mut self.pointer {
            movement(pointer);
            self.input = pointer.answer().into();
            self.is_suggestion = true;
            self.error = None;
        }
    }
}
