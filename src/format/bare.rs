//! Reads rows that have no header.

use super::block::{self, Block};
use super::clues::{Clues, Evidence};
use super::error::ReadError;
use super::piece::Piece;
use super::problem::{Problem, Side, Width};
use super::reading::{ReadOptions, Reading};
use super::rows::{Rows, Space};
use super::spec::Format;
use super::table::FORMATS;
use super::wrappers::Unwrapped;
use super::{margins, tiles};
use crate::grid::{MAX_SIDE, Pos};
use crate::messages::{Message, format as words};

pub fn read(
    text: &Unwrapped<'_>,
    block: &Block,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let pieces = &text.pieces[..];
    let mut used = block.with_words.clone();
    let inner = block.without_words.clone();
    if inner != used && !inner.is_empty() && !detect(&pieces[inner.clone()], options).has_letters {
        used = inner.clone();
    }
    let has_answer = block::ends_with_answer(&pieces[used.clone()]);
    if has_answer {
        used.end -= 1;
    }

    let format = detect(&pieces[used.clone()], options);
    let rows = Rows::new(&pieces[used.clone()], format.space());
    let cols = rows.cells(&rows.pieces[0]).count();
    check_size(rows, cols)?;
    let mut notes = Vec::from_iter(note_on_gap(rows.pieces, format)?);
    let edges = [used.start, used.end - 1];
    if let Some(word) = edges.into_iter().find(|index| !inner.contains(index)) {
        notes.push(words::title_read_as_row(pieces[word].line));
    }

    let trimmed = tiles::read(rows, format, Width::OfFirstRow(cols));
    let mut draft = if format.space() == Space::Tile && !rows.are_separated {
        margins::reconsider(trimmed, rows.pieces, &text.blanks, format, &mut notes)?
    } else {
        trimmed?
    };
    tiles::mark_corners(&mut draft, format, rows)?;
    Ok(Reading {
        format,
        draft,
        first_row: used.start,
        used,
        is_repaired: rows.are_separated || has_answer,
        notes,
    })
}

/// The format that the user has named, or else the first of those with the strongest evidence.
fn detect(rows: &[Piece<'_>], options: &ReadOptions) -> &'static Format {
    if let Some(format) = options.format {
        return format;
    }
    let clues = Clues::new(rows, &options.overrides);
    let mut likeliest = FORMATS[0];
    let mut strongest = Evidence::None;
    for format in FORMATS {
        let evidence = (format.evidence)(&clues);
        if evidence > strongest {
            likeliest = format;
            strongest = evidence;
        }
    }
    likeliest
}

fn check_size(rows: Rows<'_>, cols: usize) -> Result<(), ReadError> {
    if let Some(excess) = rows.pieces.get(MAX_SIDE) {
        let problem = Problem::SideTooLong(Side::Rows, rows.pieces.len().to_string());
        return Err(problem.at(excess.place()));
    }
    if cols > MAX_SIDE {
        let problem = Problem::SideTooLong(Side::Columns, cols.to_string());
        return Err(problem.at(rows.place(Pos::new(0, MAX_SIDE))));
    }
    Ok(())
}

/// With no header to go by, a single gap among the rows may separate two grids.
fn note_on_gap(rows: &[Piece<'_>], format: &Format) -> Result<Option<Message>, ReadError> {
    let mut after_gaps = (1..rows.len()).filter(|&row| rows[row].line > rows[row - 1].line + 1);
    let (Some(below), None) = (after_gaps.next(), after_gaps.next()) else {
        return Ok(None);
    };
    if format.answer_is_grid && below > 1 && 2 * below == rows.len() {
        return Err(Problem::RowsOrOutput.at(rows[below].place()));
    }
    let is_worth_a_note = rows.len() > 2 && format.space() == Space::Separator;
    Ok(is_worth_a_note.then(|| words::gap_ignored(rows[below].line - 1)))
}
