//! The rows of a map, and how they fall into cells.

use super::piece::{Piece, STRONG_SEPARATORS, is_separator};
use super::place::Place;
use crate::grid::Pos;

/// What a space inside a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Separator,
    Tile,
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub pieces: &'a [Piece<'a>],
    /// Separators between cells are dropped only if every row has them.
    pub are_separated: bool,
}

impl<'a> Rows<'a> {
    pub fn new(pieces: &'a [Piece<'a>], space: Space) -> Self {
        let separates = |c: char| is_separator(c) && (c != ' ' || space == Space::Separator);
        let all_have_one = pieces.iter().all(|row| row.text.contains(separates));
        Self {
            pieces,
            are_separated: !pieces.is_empty() && all_have_one,
        }
    }

    /// Each cell of a row, as a slice of it. An empty slice is an empty cell between two commas.
    pub fn cells(&self, row: &Piece<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let text = row.text;
        if !self.are_separated {
            Box::new(text.matches(|_| true))
        } else if text.contains(STRONG_SEPARATORS) {
            let cells = text.split(STRONG_SEPARATORS);
            Box::new(cells.map(|cell| cell.trim_matches(is_separator)))
        } else {
            Box::new(row.words())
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

    /// Where each occurrence of a glyph stands in the text.
    pub fn places_of(&self, glyph: char) -> impl Iterator<Item = Place> {
        self.pieces
            .iter()
            .flat_map(move |row| row.text.matches(glyph).map(|cell| row.place_of(cell)))
    }

    pub fn glyphs(&self) -> GlyphSet {
        let mut occurs = [false; 256];
        for row in self.pieces {
            for byte in row.text.bytes() {
                occurs[usize::from(byte)] = true;
            }
        }
        let is_glyph = |byte: u8| !(byte.is_ascii() && is_separator(byte.into()));
        let glyphs = (0..=u8::MAX).filter(|&byte| occurs[usize::from(byte)] && is_glyph(byte));
        GlyphSet(glyphs.collect())
    }
}

/// The glyphs that occur in some rows, separators aside.
pub struct GlyphSet(Vec<u8>);

impl GlyphSet {
    pub fn has(&self, glyph: u8) -> bool {
        self.0.contains(&glyph)
    }

    pub fn has_any(&self, glyphs: &[u8]) -> bool {
        glyphs.iter().any(|&glyph| self.has(glyph))
    }

    pub fn has_only(&self, glyphs: &[u8]) -> bool {
        self.0.iter().all(|glyph| glyphs.contains(glyph))
    }
}
