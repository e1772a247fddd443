//! Picks among the readings that fit a text, or among their errors when none does.

use super::headed::{self, Header};
use super::pieces::{Piece, Text};
use super::table::{MOVINGAI, Quirk};
use super::tiles::Reading;
use super::{Document, ReadError, ReadOptions, bare};
use crate::messages::Message;
use crate::text::{count, escaped};

/// How many lines that do not read as words, such as `1194` or `#3`, may stand above a header.
const ODD_TITLE_LINES: usize = 3;

pub fn choose(text: &Text<'_>, options: &ReadOptions) -> Result<Document, ReadError> {
    if text.pieces.is_empty() {
        return Err(ReadError::at_start("the input is empty; expected a map"));
    }
    Ok(document(&text.pieces, best_reading(text, options)?))
}

fn best_reading(text: &Text<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let pieces = text.pieces.as_slice();
    if let Some(header) =
        headed::octile(pieces).filter(|_| options.format.is_none_or(|format| format == &MOVINGAI))
    {
        return header?.read();
    }
    let first = bare::first_of_map(pieces).unwrap_or(0);
    let headers = headed::headers(pieces, first, options.format);
    let headed = match best_headed(pieces, &headers, options)? {
        Some(reading) if is_complete(&reading, options) => return Ok(reading),
        lacking => lacking,
    };
    let bare_error = match (bare::read(text, options), headed) {
        (Ok(bare), Some(headed)) => {
            return Ok(if is_complete(&bare, options) {
                bare
            } else {
                headed
            });
        }
        (Ok(reading), None) | (Err(_), Some(reading)) => return Ok(reading),
        (Err(error), None) => error,
    };
    let later = (first + 1..pieces.len())
        .take(ODD_TITLE_LINES)
        .find(|&index| looks_like_header(pieces, index));
    if !looks_like_header(pieces, first) && later.is_none() {
        return Err(bare_error);
    }
    let start = later
        .filter(|_| !looks_like_header(pieces, first))
        .unwrap_or(first);
    let headers = headed::headers(pieces, start, options.format);
    if let Some(reading) = best_headed(pieces, &headers, options)? {
        return Ok(reading);
    }
    match headers.iter().max_by_key(|header| header.plausibility()) {
        Some(header) => header.read(),
        None => Err(odd_header(&pieces[start], options)),
    }
}

/// Of the headers that the rows bear out, a complete reading beats one that lacks something,
/// and a strict one beats a repaired one. A tie is an error.
fn best_headed(
    pieces: &[Piece<'_>],
    headers: &[Header<'_>],
    options: &ReadOptions,
) -> Result<Option<Reading>, ReadError> {
    let rank = |reading: &Reading| (is_complete(reading, options), !reading.repaired);
    let mut readings: Vec<Reading> = headers
        .iter()
        .filter_map(|header| header.read().ok())
        .collect();
    if readings.len() > 1 {
        readings.sort_by_key(rank);
    }
    match readings.as_slice() {
        [.., other, best] if rank(other) == rank(best) => {
            let (top, names) = (
                &pieces[best.used.start],
                (other.format.name, best.format.name),
            );
            Err(top.fault(
                top.text,
                format!(
                    "this could be a {} map or a {} one; say which with --format",
                    names.0, names.1
                ),
            ))
        }
        _ => Ok(readings.pop()),
    }
}

/// Whether the flags fit it, and with them it has a start and its numbers.
fn is_complete(reading: &Reading, options: &ReadOptions) -> bool {
    let (draft, flags) = (&reading.draft, &options.overrides);
    let has_start = draft.spec.start.is_none() || draft.start.or(flags.from).is_some();
    let has_numbers = draft
        .spec
        .parameters
        .iter()
        .all(|&n| draft.numbers.get(n).or(flags.numbers.get(n)).is_some());
    flags.misfit(draft.spec).is_none() && has_start && has_numbers
}

/// Several numbers on a line are a header, unless they are digits like those on the lines below.
fn looks_like_header(pieces: &[Piece<'_>], index: usize) -> bool {
    pieces[index].numbers().is_some_and(|numbers| {
        let are_tiles = numbers
            .iter()
            .all(|number| matches!(*number, "0" | "1" | "2"));
        let like_the_rest = pieces[index..]
            .iter()
            .take(3)
            .all(|piece| piece.words().count() == numbers.len());
        numbers.len() > 1 && !(are_tiles && like_the_rest && pieces.len() > index + 1)
    })
}

fn odd_header(piece: &Piece<'_>, options: &ReadOptions) -> ReadError {
    let expected = match options.format {
        Some(format) => format!("{} for {}", format.fields().count(), format.name),
        None => "2 (keys), 3 (bombs), 4 or 6 (budget)".to_owned(),
    };
    piece.fault(
        piece.text,
        format!(
            "this header has {}; expected {expected}",
            count(piece.words().count(), "number")
        ),
    )
}

fn document(pieces: &[Piece<'_>], reading: Reading) -> Document {
    let Reading {
        format,
        draft,
        used,
        first_row,
        mut notes,
        ..
    } = reading;
    let mut extras: Vec<String> = [&pieces[..used.start], &pieces[used.end..]]
        .into_iter()
        .filter_map(describe)
        .collect();
    notes.splice(
        0..0,
        extras.iter().map(|lines| format!("passed over {lines}")),
    );
    let is_terrain = |piece: &Piece<'_>| piece.text.contains(['G', 'S', 'O', 'T', 'W']);
    if format.quirk == Quirk::Octile && pieces[first_row..used.end].iter().any(is_terrain) {
        extras.push("the kinds of terrain (trees, water, swamp)".to_owned());
    }
    let top = &pieces[first_row];
    Document {
        format,
        draft,
        notes: notes.into_iter().map(Message::verbatim).collect(),
        extras: extras.into_iter().map(Message::verbatim).collect(),
        origin: top.fault(top.text, ""),
    }
}

fn describe(lines: &[Piece<'_>]) -> Option<String> {
    let (first, last) = (lines.first()?, lines.last()?);
    let opening: String = first.text.chars().take(24).collect();
    let more = if opening.len() < first.text.len() || last.line > first.line {
        " ..."
    } else {
        ""
    };
    let place = if last.line > first.line {
        format!("lines {}-{}", first.line, last.line)
    } else {
        format!("line {}", first.line)
    };
    Some(format!("{place} ({}{more})", escaped(&opening)))
}
