//! Formats in which a space is floor, so that indentation and trailing blanks might be too.
//!
//! Such rows can be read in three ways: each *trimmed* on its own; *aligned*, without the margins
//! that they all share; or *whole*, margins and all.

use std::ops::Range;

use super::error::ReadError;
use super::piece::Piece;
use super::problem::{BadCell, Problem};
use super::spec::Format;
use super::tiles;
use crate::grid::{Grid, MAX_SIDE, Size};
use crate::messages::{Message, format as words};
use crate::puzzle::{Answer, Draft};
use crate::scene::Role;

/// Picks among the three. The margins are dropped, unless the text is a perfect rectangle with
/// them and the answer depends on them. Then the whole reading wins, and a note says so.
pub fn reconsider(
    trimmed: Result<Draft, ReadError>,
    rows: &[Piece<'_>],
    blanks: &[Piece<'_>],
    format: &'static Format,
    notes: &mut Vec<Message>,
) -> Result<Draft, ReadError> {
    let any_row_has = |glyph: char| rows.iter().any(|row| row.text.contains(glyph));
    if !any_row_has(' ') && any_row_has(format.floor()) {
        return trimmed;
    }
    if rows.len() > 1 && rows.iter().all(has_space_after_each_cell) {
        notes.push(words::SPACES_READ_AS_FLOOR);
    }
    let lines = with_blank_rows(rows, blanks);
    let between = rows[0].line..=rows[rows.len() - 1].line;
    let mut inner_lines = lines.clone();
    inner_lines.retain(|line| between.contains(&line.line));

    let is_walled =
        inner_lines.len() == rows.len() && rows.iter().all(|row| has_side_walls(row, format));
    let without_margins = match trimmed {
        // Between walls and at one width, a ragged edge is only ragged indentation.
        Ok(trimmed) if is_walled => trimmed,
        _ => {
            let columns = columns_in_use(rows);
            if let Some(short) = rows.iter().find(|row| row.raw.len() < columns.end) {
                notes.push(words::short_line_filled(short.line));
            }
            read_columns(&inner_lines, columns, format)?
        }
    };

    let width = rows[0].raw.len();
    if rows.iter().all(|row| row.raw.len() == width)
        && let Ok(whole) = read_columns(&lines, 0..width, format)
        && whole.size() != without_margins.size()
        && answer(&whole) != answer(&without_margins)
    {
        notes.push(words::MARGINS_READ_AS_FLOOR);
        return Ok(whole);
    }
    Ok(without_margins)
}

fn has_space_after_each_cell(row: &Piece<'_>) -> bool {
    let mut every_other = row.text.bytes().skip(1).step_by(2);
    row.text.len() > 2 && every_other.all(|glyph| glyph == b' ')
}

fn has_side_walls(row: &Piece<'_>, format: &Format) -> bool {
    let is_wall = |glyph: u8| {
        let tile = format.tile(glyph).and_then(format.spec.tile);
        tile.is_some_and(|tile| tile.look.role == Role::Wall)
    };
    matches!(*row.text.as_bytes(), [first, _, .., last] if is_wall(first) && is_wall(last))
}

/// From the least indentation to the end of the longest row, in bytes.
fn columns_in_use(rows: &[Piece<'_>]) -> Range<usize> {
    let indent = |row: &Piece<'_>| row.raw.len() - row.raw.trim_start_matches([' ', '\t']).len();
    let start = rows.iter().map(indent).min();
    let end = rows.iter().map(|row| row.raw.trim_end().len()).max();
    start.unwrap_or(0)..end.unwrap_or(0)
}

/// The rows, with the blank lines among and next to them that are exactly as wide as the widest.
fn with_blank_rows<'a>(rows: &[Piece<'a>], blanks: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let width = rows.iter().map(|row| row.raw.len()).max();
    let mut lines = rows.to_vec();
    lines.extend(blanks.iter().filter(|blank| Some(blank.raw.len()) == width));
    lines.sort_by_key(|piece| (piece.line, piece.raw.as_ptr()));

    let is_row = |piece: &Piece<'_>| !piece.text.is_empty();
    let touches_next = |index: usize| lines[index + 1].line <= lines[index].line + 1;
    let mut top = lines.iter().position(is_row).unwrap_or(0);
    while top > 0 && touches_next(top - 1) {
        top -= 1;
    }
    let mut bottom = lines.iter().rposition(is_row).unwrap_or(0);
    while bottom + 1 < lines.len() && touches_next(bottom) {
        bottom += 1;
    }
    lines[top..=bottom].to_vec()
}

/// Reads the given columns of each line, as floor where a line is too short.
fn read_columns(
    lines: &[Piece<'_>],
    columns: Range<usize>,
    format: &'static Format,
) -> Result<Draft, ReadError> {
    let size = Size::new(lines.len(), columns.len());
    let longest = size.rows.max(size.cols);
    if longest > MAX_SIDE {
        return Err(Problem::MarginsTooLarge(longest).at(lines[0].place_of(lines[0].raw)));
    }
    let mut grid = Grid::filled(size, format.spec.floor());
    for (line, cells) in lines.iter().zip(grid.cells_mut().chunks_mut(size.cols)) {
        for (at, glyph) in line.raw.char_indices() {
            if !columns.contains(&at) {
                continue;
            }
            let Some(tile) = u8::try_from(glyph)
                .ok()
                .and_then(|glyph| format.tile(glyph))
            else {
                let problem = Problem::BadCell(format, BadCell::UnknownTile(glyph));
                return Err(problem.at(line.place_of(&line.raw[at..])));
            };
            cells[at - columns.start] = tile;
        }
    }
    tiles::draft_of(grid, format, |pos| {
        let line = &lines[pos.row];
        line.place_of(&line.raw[columns.start + pos.col..])
    })
}

fn answer(draft: &Draft) -> Option<Answer> {
    let puzzle = draft.build().ok()?;
    let config = draft.spec.default_config();
    puzzle.solvable().solve(config, &mut |_| {}).ok()
}
