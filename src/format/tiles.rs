//! Turns rows into the tiles of a draft, once their format is known.

use std::hint::select_unpredictable;

use super::error::ReadError;
use super::piece::{Piece, is_separator};
use super::place::Place;
use super::problem::{BadCell, Problem, Side, Width};
use super::rows::{Cut, Rows};
use super::spec::{Ends, Format};
use crate::grid::{Grid, MAX_SIDE, Pos, Size};
use crate::puzzle::{Draft, Numbers};

/// Decoding has refused this byte, so no format has it.
const NO_TILE: u8 = 0;

pub fn read(rows: Rows<'_, '_>, format: &'static Format, width: Width) -> Result<Draft, ReadError> {
    let reader = RowReader {
        rows,
        format,
        width,
        tiles: std::array::from_fn(|glyph| format.tile(glyph as u8).unwrap_or(NO_TILE)),
    };
    let size = Size::new(rows.pieces.len(), width.cells());
    // A header may promise more cells than the text could hold.
    let text_length = rows.pieces.iter().map(|row| row.text.len()).sum();
    let mut cells = Vec::with_capacity(size.cells().min(text_length));
    for row in rows.pieces {
        if !reader.append_clean(row, &mut cells) {
            reader.append_cell_by_cell(row, &mut cells)?;
        }
    }
    let tiles = Grid::from_cells(size, cells);
    draft_of(tiles, format, |pos| rows.place(pos))
}

struct RowReader<'r, 'a> {
    rows: Rows<'r, 'a>,
    format: &'static Format,
    width: Width,
    /// The tile for each byte.
    tiles: [u8; 256],
}

impl<'a> RowReader<'_, 'a> {
    /// The fast way, for a row of the right width with nothing but tiles in it. Tells whether the
    /// row was one.
    fn append_clean(&self, row: &Piece<'a>, cells: &mut Vec<u8>) -> bool {
        let start = cells.len();
        match self.rows.cut {
            Cut::Characters if row.text.len() == self.width.cells() => {
                cells.extend(row.text.bytes().map(|glyph| self.tiles[usize::from(glyph)]));
            }
            Cut::Separators if row.text.len() + 1 == 2 * self.width.cells() => {
                self.append_evenly_spaced(row.text.as_bytes(), cells);
            }
            Cut::Separators => self.append_spaced(row.text.as_bytes(), cells),
            _ => return false,
        }
        let added = &cells[start..];
        let is_clean =
            added.len() == self.width.cells() && memchr::memchr(NO_TILE, added).is_none();
        if !is_clean {
            cells.truncate(start);
        }
        is_clean
    }

    /// Where there is not just one blank between two cells, it adds a cell that is no tile.
    fn append_evenly_spaced(&self, row: &[u8], cells: &mut Vec<u8>) {
        let tile = |glyph: u8| self.tiles[usize::from(glyph)];
        let (pairs, last) = row.as_chunks();
        let first_of =
            |&[glyph, after]: &[u8; 2]| if after == b' ' { tile(glyph) } else { NO_TILE };
        cells.extend(pairs.iter().map(first_of));
        cells.extend(last.iter().copied().map(tile));
    }

    /// Likewise, but slower, since a cell may be -1, which moves all that follow it.
    fn append_spaced(&self, row: &[u8], cells: &mut Vec<u8>) {
        let minus_one = self.format.minus_one.unwrap_or(NO_TILE);
        let byte = |at: usize| row.get(at).copied().unwrap_or(b' ');
        let start = cells.len();
        cells.resize(start + self.width.cells(), NO_TILE);
        let mut at = 0;
        for cell in &mut cells[start..] {
            // No processor can guess which cells are negative, so both kinds take one path.
            let is_negative = byte(at) == b'-';
            at += usize::from(is_negative);
            let if_negative = select_unpredictable(byte(at) == b'1', minus_one, NO_TILE);
            *cell =
                select_unpredictable(is_negative, if_negative, self.tiles[usize::from(byte(at))]);
            if byte(at + 1) != b' ' {
                *cell = NO_TILE;
                return;
            }
            at += 2;
        }
        if at <= row.len() {
            cells.push(NO_TILE);
        }
    }

    fn append_cell_by_cell(&self, row: &Piece<'a>, cells: &mut Vec<u8>) -> Result<(), ReadError> {
        let cols = self.width.cells();
        let start = cells.len();
        for cell in self.rows.cells(row).take(cols + 1) {
            let tile = match *cell.as_bytes() {
                [glyph] => self.tiles[usize::from(glyph)],
                _ => self.format.tile_of_cell(cell).unwrap_or(NO_TILE),
            };
            if tile == NO_TILE {
                return Err(
                    Problem::BadCell(self.format, diagnose(cell, self.rows)).at(row.place_of(cell))
                );
            }
            cells.push(tile);
        }
        if cells.len() - start == cols {
            return Ok(());
        }
        Err(wrong_width(self.rows, row, self.width))
    }
}

pub fn wrong_width<'a>(rows: Rows<'_, 'a>, row: &Piece<'a>, expected: Width) -> ReadError {
    let place = match rows.cells(row).nth(expected.cells()) {
        Some(excess) => row.place_of(excess),
        None => row.end_place(),
    };
    let found = rows.cells(row).count();
    Problem::WrongWidth { found, expected }.at(place)
}

fn diagnose(cell: &str, rows: Rows<'_, '_>) -> BadCell {
    let mut chars = cell.chars();
    match (chars.next(), chars.next()) {
        (None, _) => BadCell::Empty,
        (Some(' '), None) if rows.are_separated() => BadCell::Empty,
        (Some(only), None) if is_separator(only) => BadCell::StraySeparator(only),
        (Some(only), None) => BadCell::UnknownTile(only),
        (Some(_), Some(_)) => BadCell::SeveralTiles,
    }
}

/// Lifts the start out of the tiles. `place` says where a cell stands in the text.
pub fn draft_of(
    mut tiles: Grid<u8>,
    format: &'static Format,
    place: impl Fn(Pos) -> Place,
) -> Result<Draft, ReadError> {
    let spec = format.spec;
    let starts: Vec<Pos> = match spec.start {
        Some(glyph) => memchr::memchr_iter(glyph, tiles.cells())
            .take(2)
            .map(|index| tiles.size().pos(index))
            .collect(),
        None => Vec::new(),
    };
    match starts[..] {
        [] => {}
        [start] => tiles[start] = spec.floor(),
        [first, second, ..] => {
            let first_line = place(first).line;
            return Err(Problem::SecondStart { format, first_line }.at(place(second)));
        }
    }
    let mut numbers = Numbers::default();
    for &(parameter, value) in format.implied {
        numbers.set(parameter, value);
    }
    Ok(Draft {
        numbers,
        start: starts.first().copied(),
        objective: format.objective,
        ..Draft::new(spec, tiles)
    })
}

/// In a format that goes from corner to corner, both must be open. They become the start and the
/// exit, if the puzzle has tiles for those.
pub fn mark_corners(
    draft: &mut Draft,
    format: &'static Format,
    rows: Rows<'_, '_>,
) -> Result<(), ReadError> {
    if format.ends != Ends::Corners {
        return Ok(());
    }
    let first = Pos::new(0, 0);
    let last = draft.size().last_cell();
    for corner in [first, last] {
        if draft.tiles[corner] != draft.spec.floor() {
            return Err(Problem::CornerIsNotOpen(format).at(rows.place(corner)));
        }
    }
    if let Some(exit) = draft.spec.exit {
        draft.start = Some(first);
        draft.tiles_mut()[last] = exit;
    }
    Ok(())
}

pub fn check_size(rows: Rows<'_, '_>, cols: usize) -> Result<(), ReadError> {
    if let Some(excess) = rows.pieces.get(MAX_SIDE) {
        let problem = Problem::SideTooLong(Side::Rows, rows.pieces.len().to_string());
        return Err(problem.at(excess.place()));
    }
    if cols > MAX_SIDE {
        let is_long = |row: &Piece<'_>| rows.cells(row).nth(MAX_SIDE).is_some();
        let row = rows.pieces.iter().position(is_long).unwrap_or(0);
        let problem = Problem::SideTooLong(Side::Columns, cols.to_string());
        return Err(problem.at(rows.place(Pos::new(row, MAX_SIDE))));
    }
    Ok(())
}
