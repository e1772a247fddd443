//! The boxes that ask the user something: a prompt, a menu and the file browser.

use tui_input::{Input, InputRequest};

use super::{Action, Browser, Effect, Mode};
use crate::format::Format;
use crate::map::{Map, RunFlags};
use crate::puzzle::Algorithm;
use crate::puzzle::{Generator, Missing, PuzzleSpec};

pub enum Dialog {
    Prompt(Prompt),
    Menu(Menu),
    Browser(Browser),
}

impl Dialog {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Prompt(Prompt {
                question: Question::Step,
                ..
            }) => Mode::Digits,
            Self::Prompt(_) => Mode::Prompt,
            Self::Menu(_) => Mode::Menu,
            Self::Browser(_) => Mode::Browser,
        }
    }
}

/// What a prompt's answer is for.
pub enum Question {
    Step,
    /// Something that a map needs before it can be watched.
    Missing(Missing, Box<Map>, RunFlags),
    Size,
    Numbers,
    SaveAs(&'static Format),
    Export,
}

pub struct Prompt {
    pub question: Question,
    pub title: String,
    pub text: String,
    pub input: Input,
    /// The input is a suggestion still: typing replaces it, and other keys edit it.
    pub is_suggestion: bool,
    pub error: Option<String>,
}

impl Prompt {
    pub fn new(
        question: Question,
        title: impl Into<String>,
        text: impl Into<String>,
        suggestion: &str,
    ) -> Self {
        Self {
            question,
            title: title.into(),
            text: text.into(),
            input: suggestion.into(),
            is_suggestion: true,
            error: None,
        }
    }

    pub fn edit(&mut self, action: Action) {
        let request = match action {
            Action::Type(c) if matches!(self.question, Question::Step) && !c.is_ascii_digit() => {
                return;
            }
            Action::Type(c) => {
                if self.is_suggestion {
                    self.input.reset();
                }
                InputRequest::InsertChar(c)
            }
            Action::EditText(request) => request,
            _ => return,
        };
        self.input.handle(request);
        (self.is_suggestion, self.error) = (false, None);
    }
}

/// A step that would lose unsaved edits.
#[derive(Clone)]
pub enum Departure {
    Quit,
    LeaveEditor,
    Open(Box<Map>),
}

/// What choosing a row of a menu does.
#[derive(Clone)]
pub enum Command {
    Algorithm(&'static Algorithm),
    Rival(Option<&'static Algorithm>),
    Generate(&'static Generator),
    NewMap(&'static PuzzleSpec),
    SaveThen(Departure),
    Discard(Departure),
    AskName(&'static Format),
    SaveAnyway,
    Perform(Effect),
    Cancel,
}

pub struct Item {
    /// A key that chooses it at once.
    pub shortcut: Option<char>,
    pub label: String,
    pub detail: String,
    pub is_wrong: bool,
    pub command: Command,
}

impl Item {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, command: Command) -> Self {
        Self {
            shortcut: None,
            label: label.into(),
            detail: detail.into(),
            is_wrong: false,
            command,
        }
    }

    pub fn keyed(shortcut: char, label: impl Into<String>, command: Command) -> Self {
        Self {
            shortcut: Some(shortcut),
            ..Self::new(label, "", command)
        }
    }
}

pub struct Menu {
    pub title: String,
    pub text: String,
    pub items: Vec<Item>,
    pub selected: usize,
}

impl Menu {
    pub fn new(title: impl Into<String>, text: impl Into<String>, items: Vec<Item>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            items,
            selected: 0,
        }
    }

    /// The command, if the action chooses one.
    pub fn update(&mut self, action: Action) -> Option<Command> {
        let chosen = match action {
            Action::Confirm => self.items.get(self.selected),
            Action::Pick(index) => self.items.get(index),
            Action::Type(key) => self
                .items
                .iter()
                .find(|item| item.shortcut == Some(key.to_ascii_lowercase())),
            _ => None,
        };
        self.selected = match action {
            Action::Select(way) => way.around(self.selected, self.items.len()),
            Action::Page(way) => way.along(self.selected, 10, self.items.len()),
            _ => self.selected,
        };
        chosen.map(|item| item.command.clone())
    }
}
