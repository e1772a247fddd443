//! Rows to cells, and what the glyphs in them say about the format.

use super::pieces::{Piece, STRONG_SEPARATORS, is_separator};
use super::table::Quirk;
use super::{Format, ReadError};
use crate::grid::{Grid, MAX_SIDE, Pos, Size};
use crate::puzzle::Draft;
use crate::text::count;

/// A way to take a text: a map, and which of the pieces it is made of.
pub struct Reading {
    pub format: &'static Format,
    pub draft: Draft,
    pub used: std::ops::Range<usize>,
    /// The index of the first row's piece.
    pub first_row: usize,
    /// Whether separators had to be dropped, or an unlabelled line passed over.
    pub repaired: bool,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub pieces: &'a [Piece<'a>],
    /// Separators between cells are dropped only if every row has them.
    pub separated: bool,
}

impl<'a> Rows<'a> {
    pub fn new(pieces: &'a [Piece<'a>], format: Option<&Format>) -> Self {
        let spaces_are_floor = format.is_some_and(|format| format.quirk == Quirk::Spaces);
        let separates = |c: char| is_separator(c) && !(spaces_are_floor && c == ' ');
        Self {
            pieces,
            separated: !pieces.is_empty() && pieces.iter().all(|row| row.text.contains(separates)),
        }
    }

    /// Each cell of a row, as a slice of it. An empty slice is an empty cell between two commas.
    pub fn cells(&self, row: &Piece<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let text = row.text;
        match (self.separated, text.contains(STRONG_SEPARATORS)) {
            (true, true) => Box::new(
                text.split(STRONG_SEPARATORS)
                    .map(|cell| cell.trim_matches(is_separator)),
            ),
            (true, false) => Box::new(row.words()),
            (false, _) => Box::new(
                text.char_indices()
                    .map(move |(at, c)| &text[at..at + c.len_utf8()]),
            ),
        }
    }

    /// Which glyphs occur, separators aside.
    pub fn census(&self) -> Census {
        let mut seen = [false; 256];
        self.pieces
            .iter()
            .flat_map(|row| row.text.bytes())
            .for_each(|byte| seen[usize::from(byte)] = true);
        Census(
            (0..=u8::MAX)
                .filter(|&byte| {
                    seen[usize::from(byte)] && !(byte.is_ascii() && is_separator(byte.into()))
                })
                .collect(),
        )
    }

    /// `source` says who set the number of columns: the header or the first row.
    pub fn draft(
        &self,
        format: &'static Format,
        cols: usize,
        source: &str,
    ) -> Result<Draft, ReadError> {
        let table: [u8; 256] = std::array::from_fn(|glyph| format.tile(glyph as u8).unwrap_or(0));
        let mut cells = Vec::new();
        for row in self.pieces {
            let start = cells.len();
            if !self.separated && row.text.len() == cols {
                cells.extend(row.text.bytes().map(|glyph| table[usize::from(glyph)]));
                if memchr::memchr(0, &cells[start..]).is_none() {
                    continue;
                }
                cells.truncate(start);
            }
            for cell in self.cells(row).take(cols + 1) {
                cells.push(match cell.as_bytes() {
                    [glyph] if table[usize::from(*glyph)] != 0 => table[usize::from(*glyph)],
                    [] if format.quirk == Quirk::Spaces => format.spec.floor(),
                    _ => return Err(row.fault(cell, self.no_tile(cell, format))),
                });
            }
            if cells.len() - start != cols {
                let place = self.cells(row).nth(cols).unwrap_or(row.end());
                let has = count(self.cells(row).count(), "cell");
                return Err(row.fault(
                    place,
                    format!("this row has {has}; expected {cols}, as {source}"),
                ));
            }
        }
        let tiles = Grid::from_cells(Size::new(self.pieces.len(), cols), cells);
        with_start(format, tiles).map_err(|starts| {
            let row = &self.pieces[starts[1].row];
            row.fault(
                self.cells(row).nth(starts[1].col).unwrap_or(row.text),
                second_start(format, self.pieces[starts[0].row].line),
            )
        })
    }

    fn no_tile(&self, cell: &str, format: &Format) -> String {
        let what = match cell.chars().count() {
            0 => "an empty cell".to_owned(),
            1 if cell.starts_with(is_separator) => {
                format!("'{cell}' between cells, which not every row has")
            }
            1 => format!("unknown tile '{cell}'"),
            _ => "several tiles between two separators".to_owned(),
        };
        format!("{what}; a {} map has {}", format.name, format.expected())
    }
}

pub fn too_large(what: &str, found: impl std::fmt::Display) -> String {
    format!("{found} {what} are too many; expected at most {MAX_SIDE}")
}

/// Lifts the start out of the tiles. The error gives the first two, if there are several.
pub fn with_start(format: &'static Format, mut tiles: Grid<u8>) -> Result<Draft, [Pos; 2]> {
    let mut starts = format
        .spec
        .start
        .into_iter()
        .flat_map(|glyph| memchr::memchr_iter(glyph, tiles.cells()));
    let [start, second] =
        [starts.next(), starts.next()].map(|index| index.map(|index| tiles.size().pos(index)));
    if let Some((first, second)) = start.zip(second) {
        return Err([first, second]);
    }
    if let Some(start) = start {
        tiles[start] = format.spec.floor();
    }
    Ok(Draft {
        start,
        objective: format.objective,
        ..Draft::new(format.spec, tiles)
    })
}

pub fn second_start(format: &Format, first_line: usize) -> String {
    let hint = match format.objective {
        Some(objective) if !objective.has_exit => {
            ". Several '@', as in part 2 of that puzzle, are not supported"
        }
        _ => "",
    };
    format!("a second start, after the one on line {first_line}; expected exactly one{hint}")
}

/// The distinct glyphs of some rows.
pub struct Census(Vec<u8>);

impl Census {
    pub fn has(&self, glyph: u8) -> bool {
        self.0.contains(&glyph)
    }

    pub fn only(&self, glyphs: &[u8]) -> bool {
        self.0.iter().all(|glyph| glyphs.contains(glyph))
    }
}
