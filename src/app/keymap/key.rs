//! A key as the keymap knows it, whatever terminal or input method sent it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::messages::{Message, keymap as words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// An arrow with Shift. Shift with a letter is just another character.
    Shift(KeyCode),
    Ctrl(char),
}

pub const UP: Key = Key::Plain(KeyCode::Up);
pub const DOWN: Key = Key::Plain(KeyCode::Down);
pub const LEFT: Key = Key::Plain(KeyCode::Left);
pub const RIGHT: Key = Key::Plain(KeyCode::Right);
pub const HOME: Key = Key::Plain(KeyCode::Home);
pub const END: Key = Key::Plain(KeyCode::End);
pub const PAGE_UP: Key = Key::Plain(KeyCode::PageUp);
pub const PAGE_DOWN: Key = Key::Plain(KeyCode::PageDown);
pub const ENTER: Key = Key::Plain(KeyCode::Enter);
pub const ESC: Key = Key::Plain(KeyCode::Esc);
pub const TAB: Key = Key::Plain(KeyCode::Tab);
pub const BACK_TAB: Key = Key::Plain(KeyCode::BackTab);
pub const BACKSPACE: Key = Key::Plain(KeyCode::Backspace);
pub const DELETE: Key = Key::Plain(KeyCode::Delete);
pub const F1: Key = Key::Plain(KeyCode::F(1));

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::Plain(KeyCode::Char(c))
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let holds = |modifier| event.modifiers.contains(modifier);
        // Windows reports AltGr as Ctrl and Alt together.
        let is_ctrl = holds(KeyModifiers::CONTROL) && !holds(KeyModifiers::ALT);
        let plain = Self::Plain(event.code);
        match event.code {
            // A line feed arrives as Ctrl-J.
            KeyCode::Char('j') if is_ctrl => ENTER,
            KeyCode::Char(c) if is_ctrl => Self::Ctrl(qwerty(c).to_ascii_lowercase()),
            code if plain.is_arrow() && holds(KeyModifiers::SHIFT) => Self::Shift(code),
            _ => plain,
        }
    }
}

impl Key {
    /// Where no text is typed, a character stands for the key that it is printed on.
    pub fn as_command(self) -> Self {
        match self {
            Self::Plain(KeyCode::Char('=')) => Self::from('+'),
            Self::Plain(KeyCode::Char(c)) => Self::from(qwerty(c)),
            key => key,
        }
    }

    pub fn is_arrow(self) -> bool {
        [UP, DOWN, LEFT, RIGHT].contains(&self)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Ctrl(c) => Message::verbatim(format_args!("^{}", c.to_ascii_uppercase())),
            Self::Shift(code) => words::with_shift(&Self::Plain(code).name()),
            Self::Plain(code) => match code {
                KeyCode::Char(' ') => words::SPACE_KEY,
                KeyCode::Up => Message::verbatim('↑'),
                KeyCode::Down => Message::verbatim('↓'),
                KeyCode::Left => Message::verbatim('←'),
                KeyCode::Right => Message::verbatim('→'),
                KeyCode::Home => words::HOME_KEY,
                KeyCode::End => words::END_KEY,
                KeyCode::PageUp => words::PAGE_UP_KEY,
                KeyCode::PageDown => words::PAGE_DOWN_KEY,
                KeyCode::Enter => words::ENTER_KEY,
                KeyCode::Esc => words::ESC_KEY,
                KeyCode::Tab => words::TAB_KEY,
                KeyCode::BackTab => words::with_shift(&words::TAB_KEY),
                KeyCode::Backspace => words::BACKSPACE_KEY,
                KeyCode::Delete => words::DELETE_KEY,
                code => Message::verbatim(code),
            },
        }
    }
}

/// With a Korean input method on, a letter key arrives as the jamo that is printed on it.
fn qwerty(c: char) -> char {
    const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    const LETTERS: &str = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
    JAMO.chars()
        .zip(LETTERS.chars())
        .find(|&(jamo, _)| jamo == c)
        .map_or(c, |(_, letter)| letter)
}
