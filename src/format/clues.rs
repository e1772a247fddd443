//! What a format is shown, and what it answers, when the reader asks whether some rows are its own.

use std::cell::OnceCell;

use super::piece::{Piece, PieceKind, is_separator};
use super::place::Place;
use super::rows::{Census, Rows};
use crate::messages::Message;
use crate::puzzle::{Overrides, PUZZLES, PuzzleSpec};

/// What is known of some rows.
pub struct Clues<'r, 'a> {
    pub rows: Rows<'r, 'a>,
    /// Counting takes a look at every cell, which most texts are spared.
    glyphs: OnceCell<Census>,
    /// Whether the rows stood in quotes or brackets.
    pub are_listed: bool,
    /// How many numbers stand in a header above them.
    pub header_length: usize,
    pub flags: &'r Overrides,
}

impl<'r, 'a> Clues<'r, 'a> {
    pub fn new(rows: &'r [Piece<'a>], flags: &'r Overrides) -> Self {
        let rows = Rows::new(rows);
        Self {
            rows,
            glyphs: OnceCell::new(),
            are_listed: rows.pieces.first().is_some_and(Piece::is_listed),
            header_length: 0,
            flags,
        }
    }

    /// The same rows, under a header of so many numbers.
    pub fn under_header(self, header_length: usize) -> Self {
        Self {
            header_length,
            ..self
        }
    }

    /// Whether the rows begin with nothing but whole numbers. One of them may have a slip.
    pub fn are_digits(&self) -> bool {
        let is_digit = |c: char| c.is_ascii_digit() || c == '-' || is_separator(c);
        let mut first = self.rows.pieces.iter().take(2);
        first.any(|row| row.text.chars().all(is_digit))
    }

    /// Whether the rows stood in brackets, cell by cell.
    pub fn are_lists(&self) -> bool {
        self.rows
            .pieces
            .iter()
            .all(|row| row.kind == PieceKind::List)
    }

    pub fn glyphs(&self) -> &Census {
        self.glyphs.get_or_init(|| self.rows.census())
    }

    /// Whether a flag gives one of this puzzle's numbers. Of several puzzles, the last counts.
    pub fn has_flag_of(&self, spec: &PuzzleSpec) -> bool {
        let is_flagged = |spec: &&PuzzleSpec| {
            let mut parameters = spec.parameters.iter();
            parameters.any(|parameter| self.flags.numbers.get(parameter).is_some())
        };
        PUZZLES.into_iter().rfind(is_flagged) == Some(spec)
    }

    /// Whether the top left and the bottom right cell are both this one.
    pub fn has_corners(&self, cell: &str) -> bool {
        let rows = self.rows;
        let first = rows.pieces.first().and_then(|row| rows.cells(row).next());
        let last = rows.pieces.last().and_then(|row| rows.cells(row).last());
        first == Some(cell) && last == Some(cell)
    }

    /// Where a glyph first stands in the text.
    pub fn place_of(&self, glyph: char) -> Option<Place> {
        let place_in = |row: &Piece<'_>| Some(row.place_of(row.text.matches(glyph).next()?));
        self.rows.pieces.iter().find_map(place_in)
    }
}

/// Why rows without a header may be in some format, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// They lack a start or have a stray tile, but an error in this format's terms would help.
    Resemblance,
    /// They have its start.
    Start,
    /// No other format writes rows with these glyphs.
    Alphabet,
    /// A flag gives one of its puzzle's numbers.
    Flag,
    /// So it does, and the glyphs are this format's rather than those of the puzzle's judge.
    FlagAndGlyphs,
}

/// What a format says of rows under a header that an earlier format has too.
pub enum Claim {
    NotMine,
    Mine,
    /// Both formats fit. The message names them, and says what this place means in each.
    Ambiguous(Place, Message),
}
