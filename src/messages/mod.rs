//! Every word that a user reads, in English and in Korean, a file for each part of the program.
//!
//! Logic hands facts to a function here and gets a [`Message`], which it can pass on, but not
//! compare. Only what prints or draws a message knows the [`Language`]. Each message is a whole
//! sentence or a whole label with named arguments, since Korean puts them in another order.

/// Declares messages: constants for those without arguments, and functions for the rest. The English
/// comes first, and the Korean after `=>`.
///
/// ```text
/// messages! {
///     QUEUE_IS_EMPTY = "The queue is empty." => "큐가 비었습니다.";
///     key_taken(key: char) = "Key {key} is taken." => "열쇠 {key}{을} 얻습니다.";
///     left(bombs: usize) = "{bombs} left.", bombs = count(bombs, "bomb is", "bombs are")
///         => "폭탄이 {bombs}개 남았습니다.";
///     at_line(file: &str, line: usize) = "{file}:{line}" => same;
/// }
/// ```
///
/// The build fails if a language is missing, if a text names an argument that there is not, or if
/// it leaves one out. `{을}` and its like are the particles of `particles.rs`.
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $name:ident $(($($parameters:tt)*))?
            = $english:literal $(, $english_name:ident = $english_value:expr)*
            => $korean:tt $(, $korean_name:ident = $korean_value:expr)*;
    )*) => {
        $(message!(
            $(#[$doc])* $name $(($($parameters)*))?
            [$english $(, $english_name = $english_value)*]
            [$korean $(, $korean_name = $korean_value)*]
        );)*
    };
}

macro_rules! message {
    ($(#[$doc:meta])* $name:ident $(($($parameters:tt)*))? [$($english:tt)*] [same]) => {
        message!($(#[$doc])* $name $(($($parameters)*))? [$($english)*] [$($english)*]);
    };
    ($(#[$doc:meta])* $name:ident [$english:literal] [$korean:literal]) => {
        $(#[$doc])*
        pub const $name: $crate::messages::Message = $crate::messages::Message {
            english: std::borrow::Cow::Borrowed($english),
            korean: std::borrow::Cow::Borrowed($korean),
        };
    };
    (
        $(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*)
        [$($english:tt)*] [$($korean:tt)*]
    ) => {
        $(#[$doc])*
        #[deny(unused_variables)]
        pub fn $name($($argument: $type),*) -> $crate::messages::Message {
            use $crate::messages::argument::Argument;
            use $crate::messages::particles::*;
            use $crate::messages::{Language, Message};

            Message::in_each(|language| match language {
                Language::English => {
                    $(let $argument = $argument.worded(language);)*
                    format!($($english)*)
                }
                Language::Korean => {
                    $(let $argument = $argument.worded(language);)*
                    with_particles(format!($($korean)*))
                }
            })
        }
    };
}

/// The message of an error whose type has been erased, if it is one of those listed.
macro_rules! message_of {
    ($error:expr, $($type:ty),+ $(,)?) => {
        None$(.or_else(|| $error.downcast_ref::<$type>().map(|error| error.message())))+
    };
}
pub(crate) use message_of;

mod argument;
mod language;
mod message;
mod particles;
mod phrases;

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
pub mod lesson;
pub mod predict;
pub mod program;
pub mod puzzle;
pub mod search;
pub mod spread;
pub mod terminal;
pub mod terrain;
pub mod ui;
pub mod usage;

pub use language::Language;
pub use message::{Message, Text};
