//! The cells of a map as they are written, before anything is known of what they mean.

use super::error::ReadError;
use super::piece::{characters, one_character};
use super::problem::Problem;
use super::rows::{Cut, Rows};
use crate::grid::{Grid, Pos, Size};

/// Stands for one way to write a cell. An ASCII character is its own code.
pub type Code = u8;

/// An empty cell, and what a short row is filled with.
pub const BLANK: Code = b' ';
const ASCII_CODES: usize = 128;
/// In bytes. A longer cell is text.
const LONGEST_GLYPH: usize = 16;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub codes: Grid<Code>,
    /// The glyph for each code: a character, or a word such as `-1` or `WALL`.
    glyphs: Vec<String>,
}

impl Sheet {
    /// No row has more than `cols` cells.
    pub(super) fn of(rows: Rows<'_, '_>, cols: usize) -> Result<Self, ReadError> {
        let mut codes = Grid::filled(Size::new(rows.pieces.len(), cols), BLANK);
        let mut glyphs: Vec<String> = ('\0'..='\x7f').map(String::from).collect();
        for (row, codes) in rows.pieces.iter().zip(codes.cells_mut().chunks_mut(cols)) {
            if rows.cut == Cut::Characters && row.text.is_ascii() {
                codes[..row.text.len()].copy_from_slice(row.text.as_bytes());
                continue;
            }
            for (cell, code) in rows.cells(row).zip(codes) {
                let found = code_for(cell, &mut glyphs);
                *code = found.ok_or_else(|| Problem::NoTiles.at(row.place_of(cell)))?;
            }
        }
        Ok(Self { codes, glyphs })
    }

    pub fn size(&self) -> Size {
        self.codes.size()
    }

    /// How many cells have each code.
    pub fn counts(&self) -> [usize; 256] {
        let mut counts = [0; 256];
        for &code in self.codes.cells() {
            counts[usize::from(code)] += 1;
        }
        counts
    }

    pub fn glyph(&self, code: Code) -> &str {
        &self.glyphs[usize::from(code)]
    }

    /// Those that are more than one ASCII character.
    pub fn wide_glyphs(&self) -> impl Iterator<Item = &str> {
        self.glyphs.iter().skip(ASCII_CODES).map(String::as_str)
    }

    pub fn glyph_at(&self, pos: Pos) -> &str {
        self.glyph(self.codes[pos])
    }

    /// The codes that a flag's value stands for: the word itself, or else each of its characters.
    pub fn codes_named(&self, name: &str) -> Vec<Code> {
        let code_of = |glyph: &str| {
            let is_it = |known: &String| {
                known == glyph
                    || (known.len() > 1
                        && one_character(known).is_some_and(|c| glyph.parse() == Ok(c)))
            };
            self.glyphs.iter().position(is_it)
        };
        match code_of(name) {
            Some(code) => vec![code as Code],
            None => {
                let codes = characters(name).filter_map(code_of);
                codes.map(|code| code as Code).collect()
            }
        }
    }
}

/// Gives a new glyph the next code, as long as there is one.
fn code_for(cell: &str, glyphs: &mut Vec<String>) -> Option<Code> {
    match *cell.as_bytes() {
        [] => return Some(BLANK),
        [ascii] => return Some(ascii),
        _ => {}
    }
    let mut known = glyphs.iter().enumerate().skip(ASCII_CODES);
    let index = match known.find(|(_, glyph)| *glyph == cell) {
        Some((index, _)) => index,
        None if cell.len() > LONGEST_GLYPH => return None,
        None => {
            glyphs.push(cell.to_owned());
            glyphs.len() - 1
        }
    };
    Code::try_from(index).ok()
}
