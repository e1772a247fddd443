//! Finds the action for a key.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};
use tui_input::InputRequest;

use super::binding::Binding;
use super::key::{BACKSPACE, DELETE, END, F1, HOME, Key, LEFT, RIGHT};
use crate::app::action::Action;

/// The keys of one screen or overlay.
pub struct Keymap {
    pub bindings: Vec<Binding>,
    pub(super) typing: Typing,
}

/// What becomes of the keys that no binding has.
#[derive(Clone, Copy)]
pub enum Typing {
    Nothing,
    /// Each character is an action of its own.
    Characters(fn(char) -> Action),
    /// Numbers are edited. Bound letters are still commands, even from a Korean input method.
    Digits(fn(InputRequest) -> Action),
    /// A line is edited, and every character stands for itself.
    Text(fn(InputRequest) -> Action),
}

impl Keymap {
    pub fn action(&self, event: KeyEvent) -> Option<Action> {
        // Windows reports releases too.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let mut key = Key::from(event);
        if !matches!(self.typing, Typing::Text(_)) {
            key = key.as_command();
        }
        self.bound(key)
            .or_else(|| everywhere(key))
            .or_else(|| self.typed(key))
    }

    fn bound(&self, key: Key) -> Option<Action> {
        let mut shortcuts = self.bindings.iter().flat_map(|binding| &binding.shortcuts);
        Some(shortcuts.find(|shortcut| shortcut.key == key)?.action)
    }

    fn typed(&self, key: Key) -> Option<Action> {
        match self.typing {
            Typing::Nothing => character(key).map(|_| Action::DismissNotice),
            Typing::Characters(action) => character(key).map(action),
            Typing::Digits(action) | Typing::Text(action) => line_editing(key).map(action),
        }
    }
}

/// These work wherever no binding has taken their key, listed or not.
fn everywhere(key: Key) -> Option<Action> {
    match key {
        Key::Ctrl('c') => Some(Action::Quit),
        Key::Ctrl('z') => Some(Action::Suspend),
        F1 => Some(Action::ToggleHelp),
        _ => None,
    }
}

fn character(key: Key) -> Option<char> {
    match key {
        Key::Plain(KeyCode::Char(c)) if !c.is_control() => Some(c),
        _ => None,
    }
}

/// The keys that a shell has for editing a line.
fn line_editing(key: Key) -> Option<InputRequest> {
    Some(match key {
        BACKSPACE | Key::Ctrl('h') => InputRequest::DeletePrevChar,
        DELETE => InputRequest::DeleteNextChar,
        LEFT => InputRequest::GoToPrevChar,
        RIGHT => InputRequest::GoToNextChar,
        HOME | Key::Ctrl('a') => InputRequest::GoToStart,
        END | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        key => InputRequest::InsertChar(character(key)?),
    })
}
