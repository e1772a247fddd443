//! A key as the keymap knows it, whatever terminal or input method sent it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

pub const fn ch(c: char) -> Key {
    Key::Plain(KeyCode::Char(c))
}

pub const UP: Key = Key::Plain(KeyCode::Up);
pub const DOWN: Key = Key::Plain(KeyCode::Down);
pub const LEFT: Key = Key::Plain(KeyCode::Left);
pub const RIGHT: Key = Key::Plain(KeyCode::Right);
pub const HOME: Key = Key::Plain(KeyCode::Home);
pub const END: Key = Key::Plain(KeyCode::End);
pub const ENTER: Key = Key::Plain(KeyCode::Enter);
pub const ESC: Key = Key::Plain(KeyCode::Esc);
pub const TAB: Key = Key::Plain(KeyCode::Tab);
pub const BACK_TAB: Key = Key::Plain(KeyCode::BackTab);

impl Key {
    /// Where text is typed, a character stands for itself alone.
    pub fn of(event: KeyEvent, takes_text: bool) -> Self {
        let modifiers = event.modifiers;
        match event.code {
            // Windows reports AltGr as Ctrl and Alt together.
            KeyCode::Char(c)
                if modifiers.contains(KeyModifiers::CONTROL)
                    && !modifiers.contains(KeyModifiers::ALT) =>
            {
                if c == 'j' {
                    ENTER
                } else {
                    Self::Ctrl(qwerty(c).to_ascii_lowercase())
                }
            }
            KeyCode::Char(c) if takes_text => ch(c),
            KeyCode::Char('=') => ch('+'),
            KeyCode::Char(c) => ch(qwerty(c)),
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right
                if modifiers.contains(KeyModifiers::SHIFT) =>
            {
                Self::Shift(event.code)
            }
            code => Self::Plain(code),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Ctrl(c) => format!("^{}", c.to_ascii_uppercase()),
            Self::Shift(code) => format!("shift-{}", Self::Plain(code).name()),
            Self::Plain(code) => match code {
                KeyCode::Char(' ') => "space".to_owned(),
                KeyCode::Char(c) => c.to_string(),
                KeyCode::F(n) => format!("F{n}"),
                KeyCode::Up => "↑".to_owned(),
                KeyCode::Down => "↓".to_owned(),
                KeyCode::Left => "←".to_owned(),
                KeyCode::Right => "→".to_owned(),
                KeyCode::BackTab => "shift-tab".to_owned(),
                KeyCode::PageUp => "pgup".to_owned(),
                KeyCode::PageDown => "pgdn".to_owned(),
                code => format!("{code:?}").to_lowercase(),
            },
        }
    }
}

/// With a Korean input method on, a letter key arrives as the jamo printed on it.
fn qwerty(c: char) -> char {
    const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    const LETTERS: &str = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
    JAMO.chars()
        .zip(LETTERS.chars())
        .find(|&(jamo, _)| jamo == c)
        .map_or(c, |(_, letter)| letter)
}
