//! A part of a text that might be a row, or a line of a header.

use super::place::Place;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Separators that, unlike a space, can have an empty cell between two of them. A row that has
/// several is parted by the first.
pub const STRONG_SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
/// No map and no title comes near this many pieces. It keeps junk from filling the memory.
pub const MOST_PIECES: usize = 50_000;
/// A line with more numbers than this is never taken for a header.
const MOST_NUMBERS: usize = 8;
/// In bytes. Looking no further saves going through each row of a large map.
const LONGEST_HEADER: usize = 256;

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || STRONG_SEPARATORS.contains(&c) || QUOTES.contains(&c)
}

/// The strong separator that parts the cells of this text, if it has any.
pub fn strong_separator(text: &str) -> Option<char> {
    STRONG_SEPARATORS.into_iter().find(|&c| text.contains(c))
}

/// Each character, as a slice of the text, so that it keeps its place.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_| true)
}

/// What stands between each pair of quotes.
pub fn quoted_parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(QUOTES).skip(1).step_by(2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    /// A line, or what a comment or a fence leaves of one.
    Line,
    /// It stood in quotes.
    String,
    /// It stood in brackets.
    List,
    /// It opens or closes something that no map reaches out of: a block of code, a comment, a
    /// string of several lines, or a list of rows.
    Fence,
}

/// A slice of the text. It remembers its place.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    /// Where it begins, counted from 1.
    pub line: usize,
    /// The whole text.
    source: &'a str,
    /// With the blank space and the separators around it.
    pub raw: &'a str,
    pub text: &'a str,
    pub kind: PieceKind,
}

impl<'a> Piece<'a> {
    /// `raw` is a slice of `source`, and begins on line number `line`.
    pub fn new(line: usize, source: &'a str, raw: &'a str) -> Self {
        Self {
            line,
            source,
            raw,
            text: raw.trim_matches(|c: char| c.is_whitespace() || STRONG_SEPARATORS.contains(&c)),
            kind: PieceKind::Line,
        }
    }

    /// Another slice of the same line.
    pub fn part(&self, raw: &'a str) -> Self {
        Self::new(self.line, self.source, raw).of_kind(self.kind)
    }

    /// The same piece, where blanks at its ends are cells.
    pub fn with_text(&self, text: &'a str) -> Self {
        Self { text, ..*self }
    }

    pub fn of_kind(self, kind: PieceKind) -> Self {
        Self { kind, ..self }
    }

    /// From its own beginning to that of a later slice of the text.
    pub fn up_to(&self, later: &str) -> Self {
        self.part(&self.source[self.offset()..self.offset_of(later)])
    }

    /// All of the text before it, and all after it.
    pub fn surroundings(&self) -> (&'a str, &'a str) {
        let (before, rest) = self.source.split_at(self.offset());
        (before, &rest[self.raw.len()..])
    }

    /// Whether the text has nothing else.
    pub fn is_alone(&self) -> bool {
        self.source.trim() == self.raw.trim()
    }

    /// Whether it has nothing but blank space and separators.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.kind != PieceKind::Fence
    }

    /// Whether it stood in quotes or brackets.
    pub fn is_listed(&self) -> bool {
        matches!(self.kind, PieceKind::String | PieceKind::List)
    }

    /// Where it begins in the whole text, in bytes.
    pub fn offset(&self) -> usize {
        self.offset_of(self.raw)
    }

    /// Whether the other piece begins within this one.
    pub fn holds(&self, other: &Self) -> bool {
        (self.offset()..self.offset() + self.raw.len()).contains(&other.offset())
    }

    pub fn offset_of(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.source.as_ptr().addr()
    }

    pub fn place(&self) -> Place {
        self.place_of(self.text)
    }

    /// Just after its last character.
    pub fn end_place(&self) -> Place {
        self.place_of(&self.text[self.text.len()..])
    }

    /// Where a slice of the text begins.
    pub fn place_of(&self, slice: &str) -> Place {
        Place::new(self.source, self.offset_of(slice))
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text
            .split(is_separator)
            .filter(|word| !word.is_empty())
    }

    /// Its words, if they are all whole numbers and few enough for a header.
    pub fn numbers(&self) -> Option<Vec<&'a str>> {
        if self.text.len() > LONGEST_HEADER || self.kind == PieceKind::List {
            return None;
        }
        let mut words: Vec<&str> = self.words().take(MOST_NUMBERS + 1).collect();
        if let Some(size) = sides(self.text) {
            words = size.into();
        }
        let are_few = (1..=MOST_NUMBERS).contains(&words.len());
        // Alone on its line, `1e1` is more likely a row of keys.
        let is_number =
            |word: &&str| is_whole_number(word) || (words.len() > 1 && value_of(word).is_some());
        (are_few && words.iter().all(is_number)).then_some(words)
    }
}

/// The two numbers of a size such as `4x5`. With only 0 and 1 it is more likely a row.
fn sides(text: &str) -> Option<[&str; 2]> {
    let (rows, cols) = text.split_once(['x', 'X', '×'])?;
    let sides = [rows.trim(), cols.trim()];
    let is_a_side =
        |side: &&str| side.len() <= 4 && is_whole_number(side) && !side.starts_with('0');
    (sides.iter().all(is_a_side) && sides != ["1", "1"]).then_some(sides)
}

/// A number in digits, or as judges write their limits: `1e9`, `10^9`.
pub fn value_of(word: &str) -> Option<u64> {
    let power = word.strip_prefix("10^").map(|exponent| ("1", exponent));
    let Some((digits, exponent)) = power.or(word.split_once(['e', 'E'])) else {
        return word.parse().ok();
    };
    let scale = 10_u64.saturating_pow(exponent.parse().ok()?);
    Some(digits.parse::<u64>().ok()?.saturating_mul(scale))
}

pub fn is_whole_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The character that a cell is, as it stands or as JSON writes one: `\u2588`.
pub fn one_character(cell: &str) -> Option<char> {
    match cell.strip_prefix("\\u") {
        Some(code) if code.len() == 4 => char::from_u32(u32::from_str_radix(code, 16).ok()?),
        _ => cell.parse().ok(),
    }
}
