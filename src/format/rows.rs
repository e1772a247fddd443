//! The rows of a map, and how they fall into cells.

use unicode_width::UnicodeWidthChar;

use super::piece::{Piece, QUOTES, characters, is_separator, quoted_parts, strong_separator};
use super::place::Place;
use crate::grid::Pos;

/// What a census counts a word or a foreign character as.
const NO_GLYPH: u8 = u8::MAX;

/// How a row is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Each character is a cell.
    Characters,
    /// At commas and the like; in a row that has none, at blanks.
    Separators,
    /// At this separator alone, even in a row that lacks it.
    At(char),
    /// Every second character is a cell, so that a blank can be one.
    EverySecond,
    /// A cell is two columns on a screen: one wide character, or two narrow ones.
    TwoColumns,
}

#[derive(Clone, Copy)]
pub struct Rows<'r, 'a> {
    pub pieces: &'r [Piece<'a>],
    pub cut: Cut,
}

impl<'r, 'a> Rows<'r, 'a> {
    /// Separators between cells are dropped only if every row has them.
    pub fn new(pieces: &'r [Piece<'a>]) -> Self {
        let all_have_one = pieces.iter().all(|row| row.text.contains(is_separator));
        let cut = if all_have_one && !pieces.is_empty() {
            Cut::Separators
        } else {
            Cut::Characters
        };
        Self { pieces, cut }
    }

    pub fn are_separated(&self) -> bool {
        self.cut != Cut::Characters
    }

    /// Each cell of a row, as a slice of it. An empty slice is an empty cell between two commas.
    pub fn cells(&self, row: &Piece<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let text = row.text;
        match self.cut {
            Cut::Characters => Box::new(characters(text)),
            Cut::EverySecond => Box::new(characters(text).step_by(2)),
            Cut::TwoColumns => Box::new(pairs_of_columns(text)),
            Cut::At(separator) => Box::new(text.split(separator).map(bare_cell)),
            Cut::Separators => match strong_separator(text) {
                Some(separator) => Box::new(text.split(separator).map(bare_cell)),
                None if text.starts_with(QUOTES) => Box::new(quoted_parts(text)),
                None => Box::new(row.words().map(bare_cell)),
            },
        }
    }

    /// Where a cell stands in the text. Past the end of its row, that end.
    pub fn place(&self, pos: Pos) -> Place {
        let row = &self.pieces[pos.row];
        match self.cells(row).nth(pos.col) {
            Some(cell) => row.place_of(cell),
            None => row.end_place(),
        }
    }

    pub fn census(&self) -> Census {
        let mut counts = [0; 256];
        for row in self.pieces {
            if self.cut == Cut::Characters && row.text.is_ascii() {
                row.text
                    .bytes()
                    .for_each(|byte| counts[usize::from(byte)] += 1);
                continue;
            }
            for cell in self.cells(row) {
                let byte = match *cell.as_bytes() {
                    [] => b' ',
                    [byte] => byte,
                    _ => NO_GLYPH,
                };
                counts[usize::from(byte)] += 1;
            }
        }
        Census(counts)
    }
}

/// A cell without the blanks, the quotes and Markdown's marks round it, and a digit without NumPy's
/// `.00e+00`.
pub fn bare_cell(cell: &str) -> &str {
    if cell.len() <= 1 {
        return cell;
    }
    let trimmed = cell.trim();
    let unquoted = trimmed
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    let inside = unquoted.unwrap_or(cell);
    let bare = inside.trim();
    match bare.as_bytes() {
        [] => inside
            .get(inside.len() / 2..=inside.len() / 2)
            .unwrap_or(bare),
        [b'0'..=b'9', b'.', ..] if matches!(bare[2..].trim_start_matches('0'), "" | "e+00") => {
            &bare[..1]
        }
        [b'\\', sign] if sign.is_ascii_punctuation() => &bare[1..],
        [b'*', b'*', glyph, b'*', b'*'] if *glyph != b'*' => &bare[2..3],
        _ => bare,
    }
}

/// Of two narrow characters, the one that is not blank stands for both.
fn pairs_of_columns(text: &str) -> impl Iterator<Item = &str> {
    let mut characters = characters(text);
    std::iter::from_fn(move || {
        let first = characters.next()?;
        let is_wide = first.chars().any(|c| c.width_cjk() == Some(2));
        let second = if is_wide { None } else { characters.next() };
        Some(second.filter(|_| first == " ").unwrap_or(first))
    })
}

/// How often each glyph occurs in some rows, separators aside.
pub struct Census([usize; 256]);

impl Census {
    pub fn count(&self, glyph: u8) -> usize {
        self.0[usize::from(glyph)]
    }

    pub fn count_where(&self, is_counted: impl Fn(u8) -> bool) -> usize {
        let counted = (0..=u8::MAX).filter(|&glyph| self.has(glyph) && is_counted(glyph));
        counted.map(|glyph| self.count(glyph)).sum()
    }

    pub fn has(&self, glyph: u8) -> bool {
        self.count(glyph) > 0
    }

    pub fn has_any(&self, glyphs: &[u8]) -> bool {
        glyphs.iter().any(|&glyph| self.has(glyph))
    }

    /// A stray separator is a fault of one row, and no other glyph.
    pub fn has_only(&self, glyphs: &[u8]) -> bool {
        self.count_where(|glyph| !glyphs.contains(&glyph) && !is_separator(glyph.into())) == 0
    }
}
