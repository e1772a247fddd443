//! What a message may take as an argument, and what that becomes in each language.

use std::num::NonZeroU16;
use std::ops::Range;

use super::grid::direction;
use super::language::Language;
use super::message::Message;
use crate::grid::{Direction, Order, Pos, SignedPos, Size};

/// An error is no argument, since it prints in English. Its message is one.
pub trait Argument {
    type Worded;

    fn worded(self, language: Language) -> Self::Worded;
}

impl<'a> Argument for &'a Message {
    type Worded = &'a str;

    fn worded(self, language: Language) -> &'a str {
        self.text(language)
    }
}

impl<'a> Argument for &'a [Message] {
    type Worded = Vec<&'a str>;

    fn worded(self, language: Language) -> Vec<&'a str> {
        self.iter().map(|message| message.text(language)).collect()
    }
}

impl Argument for Direction {
    type Worded = String;

    fn worded(self, language: Language) -> String {
        direction(self).text(language).to_owned()
    }
}

impl Argument for &[Direction] {
    type Worded = Vec<String>;

    fn worded(self, language: Language) -> Vec<String> {
        self.iter().map(|way| way.worded(language)).collect()
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),*) => {
        $(impl Argument for $type {
            type Worded = Self;

            fn worded(self, _: Language) -> Self {
                self
            }
        })*
    };
}

same_in_every_language!(
    u8,
    u16,
    u32,
    u64,
    usize,
    i64,
    f64,
    NonZeroU16,
    &Range<usize>
);
same_in_every_language!(char, &[char], &str, &[&str], &[String]);
same_in_every_language!(Pos, &[Pos], SignedPos, Size, Order);
