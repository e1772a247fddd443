//! Mazes in which a space is floor, so that indentation and trailing blanks might be too.

use super::ReadError;
use super::pieces::Piece;
use super::table::MAZE;
use super::tiles::{Rows, second_start, too_large, with_start};
use crate::grid::{Grid, MAX_SIDE, Size};
use crate::puzzle::{Answer, Draft};

/// Blank space at the edges is dropped, unless the text is a perfect rectangle with it and the
/// answer depends on it. Then the strict reading wins, and a note says so.
pub fn read_maze(
    rows: Rows<'_>,
    blanks: &[Piece<'_>],
    notes: &mut Vec<String>,
) -> Result<Draft, ReadError> {
    let pieces = rows.pieces;
    let has_inner_space = pieces.iter().any(|row| row.text.contains(' '));
    let trimmed = rows.draft(&MAZE, rows.cells(&pieces[0]).count(), "the first row has");
    if !has_inner_space && pieces.iter().any(|row| row.text.contains('.')) {
        return trimmed;
    }
    if pieces.len() > 1
        && pieces.iter().all(|row| {
            row.text.len() > 2
                && row
                    .text
                    .bytes()
                    .skip(1)
                    .step_by(2)
                    .all(|glyph| glyph == b' ')
        })
    {
        notes.push(
            "the spaces between the cells were read as floor, as in every maze; take them out if they only part cells"
                .to_owned(),
        );
    }
    let lines = with_blank_rows(pieces, blanks);
    let inside: Vec<Piece<'_>> = lines
        .iter()
        .copied()
        .filter(|row| (pieces[0].line..=pieces[pieces.len() - 1].line).contains(&row.line))
        .collect();
    let indent = pieces
        .iter()
        .map(|row| row.raw.len() - row.raw.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);
    let end = pieces
        .iter()
        .map(|row| row.raw.trim_end().len())
        .max()
        .unwrap_or(0);
    let tidy = match (draft(&inside, indent..end), trimmed) {
        // Walled on both sides and of one width: then a ragged edge is only ragged indentation.
        (_, Ok(trimmed))
            if inside.len() == pieces.len()
                && pieces.iter().all(|row| {
                    row.text.len() > 2 && row.text.starts_with('#') && row.text.ends_with('#')
                }) =>
        {
            trimmed
        }
        (tidy, _) => {
            let short = pieces.iter().find(|row| row.raw.len() < end);
            notes.extend(short.map(|row| {
                format!(
                    "line {} is shorter than the widest row; the rest of it was read as floor",
                    row.line
                )
            }));
            tidy?
        }
    };
    let width = pieces[0].raw.len();
    let strict = pieces
        .iter()
        .all(|row| row.raw.len() == width)
        .then(|| draft(&lines, 0..width).ok())
        .flatten();
    match strict.filter(|strict| strict.size() != tidy.size() && answer(strict) != answer(&tidy)) {
        Some(strict) => {
            notes.push(
                "the blank space around the maze was read as floor, and the answer depends on it"
                    .to_owned(),
            );
            Ok(strict)
        }
        None => Ok(tidy),
    }
}

/// The rows, with the blank lines among and next to them that are exactly as wide as the widest.
fn with_blank_rows<'a>(rows: &[Piece<'a>], blanks: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let width = rows.iter().map(|row| row.raw.len()).max();
    let mut lines: Vec<Piece<'a>> = rows
        .iter()
        .chain(blanks.iter().filter(|blank| Some(blank.raw.len()) == width))
        .copied()
        .collect();
    lines.sort_by_key(|piece| (piece.line, piece.raw.as_ptr()));
    let [first, last] = [
        lines.iter().position(|piece| !piece.text.is_empty()),
        lines.iter().rposition(|piece| !piece.text.is_empty()),
    ];
    let touch = |n: &usize| lines[*n].line <= lines[*n - 1].line + 1;
    let (first, last) = (first.unwrap_or(0), last.unwrap_or(0));
    let top = first - (1..=first).rev().take_while(touch).count();
    let bottom = last + (last + 1..lines.len()).take_while(touch).count();
    lines[top..=bottom].to_vec()
}

/// Reads the given columns of each line, as floor where a line is too short.
fn draft(lines: &[Piece<'_>], columns: std::ops::Range<usize>) -> Result<Draft, ReadError> {
    let size = Size::new(lines.len(), columns.len());
    if size.rows.max(size.cols) > MAX_SIDE {
        return Err(lines[0].fault(
            lines[0].raw,
            too_large("rows or columns", size.rows.max(size.cols)),
        ));
    }
    let mut tiles = Grid::filled(size, MAZE.spec.floor());
    for (line, cells) in lines.iter().zip(tiles.cells_mut().chunks_mut(size.cols)) {
        for (at, glyph) in line
            .raw
            .char_indices()
            .filter(|(at, _)| columns.contains(at))
        {
            let fault = || {
                line.fault(
                    &line.raw[at..],
                    format!("unknown tile '{glyph}'; a maze map has {}", MAZE.expected()),
                )
            };
            cells[at - columns.start] = u8::try_from(glyph)
                .ok()
                .and_then(|glyph| MAZE.tile(glyph))
                .ok_or_else(fault)?;
        }
    }
    with_start(&MAZE, tiles).map_err(|[first, second]| {
        let line = &lines[second.row];
        line.fault(
            &line.raw[columns.start + second.col..],
            second_start(&MAZE, lines[first.row].line),
        )
    })
}

fn answer(draft: &Draft) -> Option<Answer> {
    draft
        .build()
        .ok()?
        .solvable()
        .solve(draft.spec.default_config(), &mut |_| {})
        .ok()
}
