//! One record of the key table.

use super::key::Key;
use crate::app::action::Action;
use crate::app::way::Way;
use crate::messages::Message;

/// A key, or a few that belong together, with what they do and how that is described.
#[derive(Debug)]
pub struct Binding {
    pub shortcuts: Vec<Shortcut>,
    /// Its line in the help and in the manual.
    pub help: Message,
    pub hint: Hint,
    /// What a click on its words does.
    pub click: Action,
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
    /// Where not all of these fit, those that come earlier in the table win.
    IfRoom(Message),
    Always(Message),
}

pub fn bind(key: impl Into<Key>, action: impl Into<Action>, help: Message) -> Binding {
    let binding = Binding {
        shortcuts: Vec::new(),
        help,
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

    pub(super) fn hint(self, label: Message) -> Self {
        let hint = Hint::IfRoom(label);
        Self { hint, ..self }
    }

    /// A hint that shows only while the binding is of use.
    pub(super) fn hint_if(self, is_of_use: bool, label: Message) -> Self {
        if is_of_use { self.hint(label) } else { self }
    }

    pub(super) fn always_hint(self, label: Message) -> Self {
        let hint = Hint::Always(label);
        Self { hint, ..self }
    }
}
