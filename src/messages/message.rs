//! A text in every language.

use std::borrow::Cow;
use std::fmt::Display;

use super::language::Language;

/// Text for a user to read. It has no `PartialEq`, so that no decision can rest on its wording; and
/// no `Display`, so that it cannot be printed without a choice of language.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub(super) english: Cow<'static, str>,
    pub(super) korean: Cow<'static, str>,
}

impl Message {
    pub fn in_each(text: impl Fn(Language) -> String) -> Self {
        Self {
            english: text(Language::English).into(),
            korean: text(Language::Korean).into(),
        }
    }

    /// Text that is the same in every language: a number, a name, or the user's own words.
    pub fn verbatim(text: impl Display) -> Self {
        Self::in_each(|_| text.to_string())
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(&Vec::from_iter(sentences), " ")
    }

    /// Each on a line of its own.
    pub fn lines(lines: &[Self]) -> Self {
        Self::joined(lines, "\n")
    }

    fn joined(parts: &[Self], gap: &str) -> Self {
        Self::in_each(|language| {
            let parts: Vec<&str> = parts.iter().map(|part| part.text(language)).collect();
            parts.join(gap)
        })
    }

    /// The same change in every language, such as an indent.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self::in_each(|language| change(self.text(language)))
    }

    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }

    /// For what programs read: JSON, and the library's errors.
    pub fn english(&self) -> &str {
        &self.english
    }
}

/// What can be shown: a message, or a string that is in the reader's language already.
pub trait Text {
    fn in_language(self, language: Language) -> String;
}

impl Text for &Message {
    fn in_language(self, language: Language) -> String {
        self.text(language).to_owned()
    }
}

impl Text for Message {
    fn in_language(self, language: Language) -> String {
        self.text(language).to_owned()
    }
}

impl Text for String {
    fn in_language(self, _: Language) -> String {
        self
    }
}

impl Text for &str {
    fn in_language(self, _: Language) -> String {
        self.to_owned()
    }
}
