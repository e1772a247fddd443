//! One record of the key table.

use super::key::Key;
use crate::app::action::Action;
use crate::app::way::Way;
use crate::messages::{Message, keymap as words};

/// A key, or a few that belong together, with what they do and how that is described.
#[derive(Debug)]
pub struct Binding {
    pub shortcuts: Vec<Shortcut>,
    /// Its line in the help and in the manual.
    pub help: Message,
    /// The heading that it stands under in the help.
    pub group: Group,
    pub hint: Hint,
    /// What a click on its words does.
    pub click: Action,
}

/// In the order in which the help lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Lesson,
    Predict,
    Play,
    Inspect,
    Choose,
    Draw,
    Look,
    Compare,
    Files,
    General,
}

impl Group {
    pub fn name(self) -> Message {
        match self {
            Self::Lesson => words::LESSON_GROUP,
            Self::Predict => words::PREDICT_GROUP,
            Self::Play => words::PLAY_GROUP,
            Self::Inspect => words::INSPECT_GROUP,
            Self::Choose => words::CHOOSE_GROUP,
            Self::Draw => words::DRAW_GROUP,
            Self::Look => words::LOOK_GROUP,
            Self::Compare => words::COMPARE_GROUP,
            Self::Files => words::FILES_GROUP,
            Self::General => words::GENERAL_GROUP,
        }
    }

    pub(super) fn of(self, bindings: impl IntoIterator<Item = Binding>) -> Vec<Binding> {
        let in_group = |binding| Binding {
            group: self,
            ..binding
        };
        bindings.into_iter().map(in_group).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shortcut {
    pub key: Key,
    pub action: Action,
}

/// A binding's word or two in the footer.
#[derive(Debug)]
pub enum Hint {
    Never,
    /// They show in order of their rank, the lowest first, for as long as they fit.
    IfRoom(Message, u8),
    Always(Message),
}

pub fn bind(key: impl Into<Key>, action: impl Into<Action>, help: Message) -> Binding {
    let binding = Binding {
        shortcuts: Vec::new(),
        help,
        group: Group::General,
        hint: Hint::Never,
        click: action.into(),
    };
    let action = binding.click;
    binding.and(key, action)
}

/// Two keys for the two ways of one action. A click on their words goes forward.
pub fn bind_ways<K: Into<Key>, A: Into<Action>>(
    [backward, forward]: [K; 2],
    action: impl Fn(Way) -> A,
    help: Message,
) -> Binding {
    let mut binding = bind(backward, action(Way::Backward), help);
    binding.click = action(Way::Forward).into();
    binding.and(forward, action(Way::Forward))
}

impl Binding {
    /// Adds a key to the same line.
    pub(super) fn and(mut self, key: impl Into<Key>, action: impl Into<Action>) -> Self {
        self.shortcuts.push(Shortcut {
            key: key.into(),
            action: action.into(),
        });
        self
    }

    /// Hints of one rank keep the order of the table.
    pub(super) fn hint(self, rank: u8, label: Message) -> Self {
        let hint = Hint::IfRoom(label, rank);
        Self { hint, ..self }
    }

    /// A hint that shows only while the binding is of use.
    pub(super) fn hint_if(self, is_of_use: bool, rank: u8, label: Message) -> Self {
        if is_of_use {
            self.hint(rank, label)
        } else {
            self
        }
    }

    pub(super) fn always_hint(self, label: Message) -> Self {
        let hint = Hint::Always(label);
        Self { hint, ..self }
    }
}
