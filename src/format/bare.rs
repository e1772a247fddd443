//! The reading of a text that has no header: where its rows begin and end, and what they are.

use std::ops::Range;

use super::headed::mark_corners;
use super::pieces::{Piece, Text};
use super::table::{BOJ1194, BOJ16918, BOJ17267, CF1063B, COLLECT, LEETCODE864, MAZE, Quirk};
use super::tiles::{Reading, Rows, too_large};
use super::{Format, ReadError, ReadOptions, margins, prose};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Overrides, bombs, budget};

pub fn read(text: &Text<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let pieces = text.pieces.as_slice();
    let format_of = |span: Range<usize>| {
        options
            .format
            .unwrap_or_else(|| detect(&pieces[span], &options.overrides))
    };
    let mut span = progress(pieces)?;
    // Words as wide as the map are rows only where letters are tiles.
    let is_title = |piece: &&Piece<'_>| prose::is_prose(piece) && !piece.text.contains(['0', '@']);
    let top = span.start + pieces[span.clone()].iter().take_while(is_title).count();
    let core = top..span.end
        - pieces[top..span.end]
            .iter()
            .rev()
            .take_while(is_title)
            .count();
    if core != span && !core.is_empty() && !format_of(core.clone()).letters {
        span = core.clone();
    }
    let had_answer = drop_answer(pieces, &mut span);
    let format = format_of(span.clone());
    let rows = Rows::new(&pieces[span.clone()], Some(format));
    let (first, cols) = (&rows.pieces[0], rows.cells(&rows.pieces[0]).count());
    if let Some(excess) = rows.pieces.get(MAX_SIDE) {
        return Err(excess.fault(excess.text, too_large("rows", rows.pieces.len())));
    } else if let Some(excess) = rows.cells(first).nth(MAX_SIDE) {
        return Err(first.fault(excess, too_large("columns", cols)));
    }
    let mut notes = check_gaps(rows.pieces, format)?;
    let worded = [span.start, span.end - 1]
        .into_iter()
        .find(|index| !core.contains(index));
    notes.extend(worded.map(|index| {
        format!(
            "line {} may be a title, but fits as a row and was read as one",
            pieces[index].line
        )
    }));
    let mut draft = match format.quirk == Quirk::Spaces && !rows.separated {
        true => margins::read_maze(rows, &text.blanks, &mut notes)?,
        false => rows.draft(format, cols, "the first row has")?,
    };
    mark_corners(format, rows, &mut draft)?;
    Ok(Reading {
        format,
        draft,
        first_row: span.start,
        used: span,
        repaired: rows.separated || had_answer,
        notes,
    })
}

/// The first piece that is no prose, unless a label shows that it is the sample's output.
pub fn first_of_map(pieces: &[Piece<'_>]) -> Option<usize> {
    let plain = pieces.iter().position(|piece| !prose::is_prose(piece));
    let above = &pieces[..plain.unwrap_or(pieces.len())];
    let has_start = |piece: &Piece<'_>| {
        prose::could_be_tiles(piece) && piece.text.contains('0') && !prose::is_title_word(piece)
    };
    let is_output = plain.is_none_or(|plain| {
        prose::is_answer(&pieces[plain]) && above.last().is_some_and(prose::ends_map)
    });
    above
        .iter()
        .position(has_start)
        .filter(|_| is_output)
        .or(plain)
}

fn progress(pieces: &[Piece<'_>]) -> Result<Range<usize>, ReadError> {
    let anchor = first_of_map(pieces).ok_or_else(|| {
        pieces[0].fault(
            pieces[0].text,
            "this is text, and no map; expected rows of tiles",
        )
    })?;
    let width = pieces[anchor].text.chars().count();
    let belongs = |piece: &&Piece<'_>| {
        let fits = piece.text.chars().count() == width
            && piece.text.is_ascii()
            && !piece.text.contains([' ', ':', '-', '=']);
        !prose::is_prose(piece) || (fits && !prose::ends_map(piece) && !prose::is_title_word(piece))
    };
    let start = anchor - pieces[..anchor].iter().rev().take_while(belongs).count();
    let end = anchor + 1 + pieces[anchor + 1..].iter().take_while(belongs).count();
    let mut below = pieces[end..]
        .iter()
        .take_while(|piece| !prose::ends_map(piece));
    // A label in a legacy encoding cannot be read, but it is a label all the same.
    let is_unreadable = pieces
        .get(end)
        .is_some_and(|piece| piece.text.matches(char::REPLACEMENT_CHARACTER).count() > 1);
    if !is_unreadable
        && below.any(|piece| {
            !prose::is_prose(piece) && piece.text.len() == width && !prose::is_answer(piece)
        })
    {
        return Err(pieces[end].fault(
            pieces[end].text,
            "text between two rows; expected a row, or a label such as 'Output'",
        ));
    }
    Ok(start..end)
}

/// Leaves out a last line that is the sample's answer, and cannot be a row cut short.
fn drop_answer(pieces: &[Piece<'_>], span: &mut Range<usize>) -> bool {
    let [rows @ .., above, last] = &pieces[span.clone()] else {
        return false;
    };
    let is_narrower = last.text.len() != rows.first().unwrap_or(above).text.len();
    let stands_out =
        last.line > above.line + 1 || last.text.starts_with('-') || above.text.contains(['.', '#']);
    let is_answer = prose::is_answer(last) && is_narrower && stands_out;
    span.end -= usize::from(is_answer);
    is_answer
}

/// With no header to go by, one blank line among the rows may part two grids.
fn check_gaps(rows: &[Piece<'_>], format: &Format) -> Result<Vec<String>, ReadError> {
    let gaps: Vec<usize> = (1..rows.len())
        .filter(|&n| rows[n].line > rows[n - 1].line + 1)
        .collect();
    match *gaps.as_slice() {
        [below] if format == &BOJ16918 && 2 * below == rows.len() && below > 1 => {
            let message = "this could be the rest of the map or its output; expected no blank line above, or a label 'Output'";
            Err(rows[below].fault(rows[below].text, message))
        }
        [below] if rows.len() > 2 && format.quirk != Quirk::Spaces => Ok(vec![format!(
            "the rows on both sides of blank line {} were read as one map",
            rows[below].line - 1
        )]),
        _ => Ok(Vec::new()),
    }
}

fn detect(rows: &[Piece<'_>], flags: &Overrides) -> &'static Format {
    let glyphs = Rows::new(rows, None).census();
    let given = |parameter| flags.numbers.get(parameter).is_some();
    let has_budget = given(&budget::LEFT) || given(&budget::RIGHT);
    let collect = if rows[0].listed {
        &LEETCODE864
    } else {
        &COLLECT
    };
    match () {
        () if given(&bombs::SECONDS) => &BOJ16918,
        () if has_budget && (glyphs.has(b'.') || glyphs.has(b'*')) && !glyphs.has(b'0') => &CF1063B,
        () if has_budget || (glyphs.has(b'2') && !glyphs.has(b'.') && !glyphs.has(b'#')) => {
            &BOJ17267
        }
        () if glyphs.only(b".Oo") && flags.from.is_none() && flags.to.is_none() => &BOJ16918,
        () if glyphs.has(b'@') => collect,
        () if glyphs.has(b'0') => &BOJ1194,
        () if glyphs.has(b'S') || glyphs.only(b".#EG") => &MAZE,
        // What is left lacks a start or has a stray tile; the likeliest format words the error.
        () if glyphs.only(b".*") => &CF1063B,
        () if glyphs.has(b'1') || glyphs.has(b'#') || !glyphs.has(b'O') => &BOJ1194,
        () => &BOJ16918,
    }
}
