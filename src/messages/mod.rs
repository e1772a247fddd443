//! Every word that a user reads, a file for each part of the program.
//!
//! Logic hands facts to a function here and gets a [`Message`], which it can pass on or print,
//! but not compare. Each message is a whole sentence or a whole label with named arguments, so
//! that another language may put them in another order.

use std::borrow::Cow;
use std::fmt::{self, Display};

/// Declares messages: constants for those without arguments, and functions for the rest.
///
/// ```text
/// messages! {
///     QUEUE_IS_EMPTY = "The queue is empty.";
///     key_taken(key: char, pos: Pos) = "Key {key} taken at {pos}.";
///     bombs_left(bombs: usize) = "{bombs} left.", bombs = count(bombs, "bomb is", "bombs are");
/// }
/// ```
///
/// The compiler checks each text against its arguments, and warns of a message that is not used.
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $name:ident $(($($parameters:tt)*))? = $text:literal $(, $argument:ident = $value:expr)*;
    )*) => {
        $(message!($(#[$doc])* $name $(($($parameters)*))? = $text $(, $argument = $value)*);)*
    };
}

macro_rules! message {
    ($(#[$doc:meta])* $name:ident = $text:literal) => {
        $(#[$doc])*
        pub const $name: $crate::messages::Message =
            $crate::messages::Message(std::borrow::Cow::Borrowed($text));
    };
    ($(#[$doc:meta])* $name:ident($($parameters:tt)*) = $($format:tt)*) => {
        $(#[$doc])*
        pub fn $name($($parameters)*) -> $crate::messages::Message {
            $crate::messages::Message(format!($($format)*).into())
        }
    };
}

pub mod app;
pub mod bombs;
pub mod breach;
pub mod budget;
pub mod check;
pub mod cli;
pub mod export;
pub mod files;
pub mod follow;
pub mod format;
pub mod gallery;
pub mod grid;
pub mod keymap;
pub mod keys;
pub mod program;
pub mod puzzle;
pub mod search;
pub mod spread;
pub mod terminal;
pub mod terrain;
pub mod ui;

/// Text for a user to read. It has no `PartialEq`, so that no decision can rest on its wording.
#[derive(Clone, Debug, Default)]
pub struct Message(Cow<'static, str>);

impl Message {
    /// Text that is the same in every language: a number, a name, or the user's own words.
    pub fn verbatim(text: impl Display) -> Self {
        Self(text.to_string().into())
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        let sentences: Vec<_> = sentences.into_iter().map(|sentence| sentence.0).collect();
        Self(sentences.join(" ").into())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.0.into_owned()
    }
}

/// `1 entry`, `2 entries`.
fn count<N: Display + PartialEq + From<u8>>(n: N, one: &str, many: &str) -> String {
    let noun = if n == N::from(1) { one } else { many };
    format!("{n} {noun}")
}

/// `a, b and c`.
fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, "and")
}

/// `a, b or c`.
fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, "or")
}

fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_number() {
        let counts = [0, 1, 2].map(|n| count(n, "entry", "entries"));
        assert_eq!(counts, ["0 entries", "1 entry", "2 entries"]);
    }

    #[test]
    fn a_list_has_its_conjunction_before_the_last_item() {
        assert_eq!(one_of(["a"]), "a");
        assert_eq!(one_of(["a", "b", "c"]), "a, b or c");
        assert_eq!(all_of(["a", "b"]), "a and b");
    }
}
