//! A set of keys as a bit mask.

use std::fmt::{self, Write};

use crate::messages::{Message, keys as words};

/// The keys held. Bit 0 is `a`, bit 1 is `b`, and so on to `z`. It prints as its letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(pub(super) u32);

impl KeySet {
    /// The bit mask.
    pub fn bits(self) -> u32 {
        self.0
    }

    /// The set of the one key with that letter.
    pub(super) fn of_letter(letter: char) -> Option<Self> {
        let key = letter.is_ascii_lowercase().then(|| letter as u8 - b'a')?;
        Some(Self::default().with(key))
    }

    /// Such as `keys ab`.
    pub(super) fn name(self) -> Message {
        match self.0.count_ones() {
            0 => words::NO_KEYS,
            1 => words::one_key(&self.to_string()),
            _ => words::several_keys(&self.to_string()),
        }
    }

    pub(super) fn has(self, key: u8) -> bool {
        // The result is the key's own bit, not 1, so it is compared with 0.
        self.0 & (1 << key) != 0
    }

    pub(super) fn has_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(super) fn with(self, key: u8) -> Self {
        Self(self.0 | (1 << key))
    }

    pub(super) fn keys(self) -> impl Iterator<Item = u8> {
        (0..26).filter(move |&key| self.has(key))
    }
}

impl fmt::Display for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.keys()
            .try_for_each(|key| f.write_char(key_letter(key)))
    }
}

pub(super) fn key_letter(key: u8) -> char {
    char::from(b'a' + key)
}

pub(super) fn door_letter(key: u8) -> char {
    char::from(b'A' + key)
}
