//! A prompt: one line of text, typed in answer to a question.

use tui_input::{Input, InputRequest};

use super::question::{AnswerError, Question};
use crate::app::command::{DialogCommand, Opening};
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptAction {
    Edit(InputRequest),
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
        }
    }

    pub fn suggesting(self, answer: impl Into<Input>) -> Self {
        let input = answer.into();
        Self { input, ..self }
    }

    /// Asks for something that a map lacks.
    pub fn for_missing(part: Missing, opening: Opening) -> Self {
        let document = &opening.map.document;
        let how = match part {
            Missing::Start | Missing::Exit => words::type_a_cell(document.draft.size()),
            Missing::Number(_) => words::TYPE_A_NUMBER,
        };
        let what = words::map_lacks(document.format.name, &part.name());
        let title = words::map_needs(&opening.map.origin.name(), &part.flag());
        let question = Question::Missing(part, Box::new(opening));
        Self::new(question, title, Message::sentences([what, how]))
    }

    /// Gives the command, once a good answer is accepted.
    pub fn update(&mut self, action: PromptAction) -> Option<DialogCommand> {
        match action {
            PromptAction::Edit(request) => self.edit(request),
            PromptAction::Accept => match self.question.read_answer(self.input.value().trim()) {
                Ok(command) => return Some(command),
                Err(error) => {
                    self.error = Some(error.message());
                    // A name that only lacks its ending is to be typed on, and not typed over.
                    self.is_suggestion = !matches!(error, AnswerError::NoEnding);
                }
            },
        }
        None
    }

    fn edit(&mut self, request: InputRequest) {
        if matches!(request, InputRequest::InsertChar(_)) && self.is_suggestion {
            self.input.reset();
        }
        self.input.handle(request);
        self.is_suggestion = false;
        self.error = None;
    }
}
