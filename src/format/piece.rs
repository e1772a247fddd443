//! A part of a line that might be a row, or a line of a header.

use super::place::Place;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Separators that, unlike a space, can have an empty cell between two of them.
pub const STRONG_SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
/// A line with more numbers than this is never taken for a header.
const MOST_NUMBERS: usize = 8;

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || STRONG_SEPARATORS.contains(&c) || QUOTES.contains(&c)
}

/// A whole line, or a string or a list inside one. It remembers its place.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    /// Counted from 1.
    pub line: usize,
    /// The whole line.
    source: &'a str,
    /// With the blank space and the separators around it.
    pub raw: &'a str,
    pub text: &'a str,
    /// Whether it stood in quotes or brackets.
    pub is_listed: bool,
}

impl<'a> Piece<'a> {
    /// `raw` is a slice of `source`, which is line number `line`.
    pub fn new(line: usize, source: &'a str, raw: &'a str) -> Self {
        Self {
            line,
            source,
            raw,
            text: raw.trim_matches(|c: char| c.is_whitespace() || STRONG_SEPARATORS.contains(&c)),
            is_listed: false,
        }
    }

    /// Another slice of the same line.
    pub fn part(&self, raw: &'a str) -> Self {
        Self::new(self.line, self.source, raw)
    }

    /// A slice of the same line that stood in quotes or brackets.
    pub fn listed_part(&self, raw: &'a str) -> Self {
        Self {
            is_listed: true,
            ..self.part(raw)
        }
    }

    pub fn place(&self) -> Place {
        self.place_of(self.text)
    }

    /// Just after its last character.
    pub fn end_place(&self) -> Place {
        self.place_of(&self.text[self.text.len()..])
    }

    /// Where a slice of this piece's line begins.
    pub fn place_of(&self, slice: &str) -> Place {
        let offset = slice.as_ptr().addr() - self.source.as_ptr().addr();
        Place::new(self.line, self.source, offset)
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text
            .split(is_separator)
            .filter(|word| !word.is_empty())
    }

    /// Its words, if they are all whole numbers and few enough for a header.
    pub fn numbers(&self) -> Option<Vec<&'a str>> {
        let words: Vec<&str> = self.words().take(MOST_NUMBERS + 1).collect();
        let are_few = (1..=MOST_NUMBERS).contains(&words.len());
        (are_few && words.iter().all(|word| is_whole_number(word))).then_some(words)
    }
}

fn is_whole_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
