//! Turns rows into the tiles of a draft, once their format is known.

use super::error::ReadError;
use super::piece::{Piece, is_separator};
use super::place::Place;
use super::problem::{BadCell, Problem, Width};
use super::rows::{Rows, Space};
use super::spec::{Ends, Format};
use crate::grid::{Grid, Pos, Size};
use crate::puzzle::Draft;
use crate::scene::Role;

/// Decoding has refused this byte, so no format has it.
const NO_TILE: u8 = 0;

pub fn read(rows: Rows<'_>, format: &'static Format, width: Width) -> Result<Draft, ReadError> {
    let reader = RowReader {
        rows,
        format,
        width,
        tiles: std::array::from_fn(|glyph| format.tile(glyph as u8).unwrap_or(NO_TILE)),
    };
    let mut cells = Vec::new();
    for row in rows.pieces {
        if !reader.append_clean(row, &mut cells) {
            reader.append_cell_by_cell(row, &mut cells)?;
        }
    }
    let tiles = Grid::from_cells(Size::new(rows.pieces.len(), width.cells()), cells);
    draft_of(tiles, format, |pos| rows.place(pos))
}

struct RowReader<'a> {
    rows: Rows<'a>,
    format: &'static Format,
    width: Width,
    /// The tile for each byte.
    tiles: [u8; 256],
}

impl<'a> RowReader<'a> {
    /// The fast way, for a row of the right width with nothing but tiles in it. Tells whether the
    /// row was one.
    fn append_clean(&self, row: &Piece<'a>, cells: &mut Vec<u8>) -> bool {
        if self.rows.are_separated || row.text.len() != self.width.cells() {
            return false;
        }
        let start = cells.len();
        cells.extend(row.text.bytes().map(|glyph| self.tiles[usize::from(glyph)]));
        let is_clean = memchr::memchr(NO_TILE, &cells[start..]).is_none();
        if !is_clean {
            cells.truncate(start);
        }
        is_clean
    }

    fn append_cell_by_cell(&self, row: &Piece<'a>, cells: &mut Vec<u8>) -> Result<(), ReadError> {
        let cols = self.width.cells();
        let start = cells.len();
        for cell in self.rows.cells(row).take(cols + 1) {
            let tile = match *cell.as_bytes() {
                [glyph] => self.tiles[usize::from(glyph)],
                [] if self.format.space() == Space::Tile => self.format.spec.floor(),
                _ => NO_TILE,
            };
            if tile == NO_TILE {
                return Err(Problem::BadCell(self.format, diagnose(cell)).at(row.place_of(cell)));
            }
            cells.push(tile);
        }
        if cells.len() - start == cols {
            return Ok(());
        }
        let place = match self.rows.cells(row).nth(cols) {
            Some(excess) => row.place_of(excess),
            None => row.end_place(),
        };
        let found = self.rows.cells(row).count();
        let expected = self.width;
        Err(Problem::WrongWidth { found, expected }.at(place))
    }
}

fn diagnose(cell: &str) -> BadCell {
    let mut chars = cell.chars();
    match (chars.next(), chars.next()) {
        (None, _) => BadCell::Empty,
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
    Ok(Draft {
        start: starts.first().copied(),
        objective: format.objective,
        ..Draft::new(spec, tiles)
    })
}

/// Gives a map its start and its exit, if its format goes from corner to corner.
pub fn mark_corners(
    draft: &mut Draft,
    format: &'static Format,
    rows: Rows<'_>,
) -> Result<(), ReadError> {
    let (Ends::Corners, Some(exit)) = (format.ends, draft.spec.exit) else {
        return Ok(());
    };
    let first = Pos::new(0, 0);
    let last = draft.size().last_cell();
    for corner in [first, last] {
        if draft.look(corner).role == Role::Wall {
            return Err(Problem::CornerIsWall(format).at(rows.place(corner)));
        }
    }
    draft.start = Some(first);
    draft.tiles_mut()[last] = exit;
    Ok(())
}
