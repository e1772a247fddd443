//! Reads the rows under a header.

use super::header::{Body, Header};
use crate::format::clues::{Claim, Clues};
use crate::format::error::ReadError;
use crate::format::piece::Piece;
use crate::format::problem::{Problem, Quantity, Width};
use crate::format::reading::{Attempt, Reading};
use crate::format::rows::{Cut, Rows};
use crate::format::spec::{Field, Format};
use crate::format::{prose, tiles};
use crate::grid::Pos;
use crate::puzzle::{Draft, Overrides};
use crate::scene::{MAX_NUMBER, Role};

pub fn read<'a>(header: &Header<'_, 'a>, flags: &Overrides) -> Attempt<'a> {
    let body = header.body()?;
    let format = format_of(header, &body, flags)?;
    let mut rows = Rows::new(body.rows);
    if format.minus_one.is_some() && body.size.cols == 1 {
        // A row of one cell has no separator to show that -1 is one.
        rows.cut = Cut::Separators;
    }
    let mut draft = tiles::read(rows, format, Width::OfHeader(body.size.cols))?;
    let found = body.rows.len();
    let expected = body.size.rows;
    if found < expected {
        return Err(Problem::TooFewRows { found, expected }.at(body.last.end_place()));
    }
    let has_answer = has_unlabelled_answer(&body, rows, format)?;
    apply_numbers(&mut draft, header, format)?;
    tiles::mark_corners(&mut draft, format, rows)?;

    // A format that has no header of its own may have been given its size.
    let size = [Field::Rows, Field::Cols].into_iter();
    let fields = format.fields().chain(size.skip(format.fields().count()));
    Ok(Reading {
        top: header.pieces[header.span.start],
        header: header.numbers.iter().copied().zip(fields).collect(),
        is_repaired: has_answer || rows.are_separated(),
        ..Reading::new(format, draft, rows)
    })
}

/// The first format with such a header, unless a later one claims the rows.
fn format_of(
    header: &Header<'_, '_>,
    body: &Body<'_, '_>,
    flags: &Overrides,
) -> Result<&'static Format, ReadError> {
    if header.is_format_certain {
        return Ok(header.format);
    }
    for format in Format::with_header_of(header.numbers.len()).skip(1) {
        match (format.claim)(&Clues::new(body.rows, flags), body.size) {
            Claim::NotMine => {}
            Claim::Mine => return Ok(format),
            Claim::Ambiguous(place, doubt) => return Err(Problem::Ambiguous(doubt).at(place)),
        }
    }
    Ok(header.format)
}

/// Whether the sample's answer follows the last row. Whatever else may be a row is an error.
fn has_unlabelled_answer<'a>(
    body: &Body<'_, 'a>,
    rows: Rows<'_, 'a>,
    format: &Format,
) -> Result<bool, ReadError> {
    let size = body.size;
    let is_tile = |cell: &str| format.tile_of_cell(cell).is_some();
    let is_row = |piece: &Piece<'a>| {
        rows.cells(piece).count() == size.cols && rows.cells(piece).all(is_tile)
    };
    let Some(next) = body.rest.first() else {
        return Ok(false);
    };
    // One line of words may be as wide as the rows by chance, but two with floor in them are rows.
    let is_drawn = |piece: &Piece<'a>| {
        let has_floor = piece.text.trim_end_matches('.').contains('.');
        piece.text.len() == size.cols && has_floor && prose::could_be_tiles(piece)
    };
    let has_more_rows =
        matches!(body.rest, [first, second, ..] if is_drawn(first) && is_drawn(second));
    if is_decoration(next, format) || (prose::is_prose(next) && !is_row(next) && !has_more_rows) {
        return Ok(false);
    }
    let is_number = body.rest.get(1).is_none_or(prose::is_fence)
        && prose::is_answer(next)
        && !is_row(next)
        // One row of separated cells may really be the second line of a longer header.
        && (size.rows > 1 || !rows.are_separated());
    let rows_have_no_gap = body.last.line - body.rows[0].line + 1 == size.rows;
    let is_set_apart = rows_have_no_gap && next.line > body.last.line + 1;
    let is_grid = format.answer_is_grid
        && is_set_apart
        && body.rest.len() == size.rows
        && body.rest.iter().all(is_row);
    if is_number || is_grid {
        return Ok(true);
    }
    let expected = size.rows;
    Err(Problem::ExtraRow { expected }.at(next.place()))
}

/// A line of one sign, which is no tile, sets off a footer.
fn is_decoration(line: &Piece<'_>, format: &Format) -> bool {
    let [sign, _, _, ..] = *line.text.as_bytes() else {
        return false;
    };
    let may_be_a_tile = sign.is_ascii_alphanumeric() || sign == b'.' || format.tile(sign).is_some();
    !may_be_a_tile && line.text.bytes().all(|byte| byte == sign)
}

/// Gives the draft what the header says besides the size.
fn apply_numbers(
    draft: &mut Draft,
    header: &Header<'_, '_>,
    format: &Format,
) -> Result<(), ReadError> {
    let size = draft.size();
    let coordinate = |index: usize, quantity: Quantity, length: usize| {
        let from_one = header.value(index, quantity, 1..=length as u64);
        from_one.map(|value| value as usize - 1)
    };
    let mut start = Pos::default();
    for (index, field) in format.fields().enumerate() {
        match field {
            Field::Rows | Field::Cols => {}
            Field::Number(parameter) => {
                let value = header.value(index, Quantity::Parameter(parameter), 0..=MAX_NUMBER)?;
                draft.numbers.set(parameter, value);
            }
            Field::StartRow => start.row = coordinate(index, Quantity::StartRow, size.rows)?,
            Field::StartCol => {
                start.col = coordinate(index, Quantity::StartColumn, size.cols)?;
                if draft.look(start).role == Role::Wall {
                    return Err(Problem::StartOnWall.at(header.numbers[index - 1].place()));
                }
                draft.start = Some(start);
            }
        }
    }
    Ok(())
}
