//! Notes on all of a text that is no part of its map, so that nothing is dropped in silence.

use super::piece::{Piece, PieceKind};
use super::reading::Reading;
use super::wrappers::Unwrapped;
use crate::messages::{Message, format as words};
use crate::text::escaped;

/// How many characters a note quotes of the lines that were passed over.
const QUOTED: usize = 24;

pub fn notes(unwrapped: &Unwrapped<'_>, reading: &Reading<'_>) -> Vec<Message> {
    let mut notes = notes_on_lines(unwrapped, reading);
    notes.extend(note_on_empty_edge(reading));
    notes
}

/// A note each on what is no part of the map above it, among its lines, and below it.
fn notes_on_lines(unwrapped: &Unwrapped<'_>, reading: &Reading<'_>) -> Vec<Message> {
    let top = reading.top;
    let bottom = reading.last_row();
    let is_outside = |piece: &&Piece<'_>| {
        let is_on_its_lines = (top.line..=bottom.line).contains(&piece.line);
        let is_used = (top.offset()..=bottom.offset()).contains(&piece.offset());
        // A line that the map begins in is used, though the map may leave out its first bytes.
        let is_wrapper = is_on_its_lines && !piece.is_listed();
        !is_used && !is_wrapper && !piece.raw.trim().is_empty()
    };
    let mut unused: Vec<&Piece<'_>> = unwrapped.pieces.iter().filter(is_outside).collect();
    unused.extend(&unwrapped.asides);
    unused.retain(|piece| !reading.header.iter().any(|(number, _)| piece.holds(number)));
    unused.sort_by_key(|piece| piece.offset());

    let (above, rest) = unused.split_at(unused.partition_point(|piece| piece.line < top.line));
    let (among, below) = rest.split_at(rest.partition_point(|piece| piece.line <= bottom.line));
    let notes = [
        describe(above).map(|lines| words::passed_over(&lines)),
        describe(among).map(|lines| words::passed_over_part(&lines)),
        describe(below).map(|lines| words::passed_over(&lines)),
    ];
    notes.into_iter().flatten().collect()
}

/// Says so if an empty column of a spreadsheet was left out, and no header says that it is none.
fn note_on_empty_edge(reading: &Reading<'_>) -> Option<Message> {
    let has_lost_edge = |row: &Piece<'_>| {
        let lost = |c: char| {
            row.text.contains(c) && row.raw.matches(c).count() > row.text.matches(c).count()
        };
        row.kind == PieceKind::Line && [',', ';', '\t'].into_iter().any(lost)
    };
    (reading.header.is_empty() && reading.rows.iter().all(has_lost_edge))
        .then_some(words::EMPTY_EDGE_DROPPED)
}

/// Names some lines by their numbers and their first words.
fn describe(lines: &[&Piece<'_>]) -> Option<Message> {
    let first = lines.first()?;
    let last = lines.last()?;
    let text = first.raw.trim();
    let opening: String = text.chars().take(QUOTED).collect();
    let quote = escaped(&opening);
    Some(if last.line > first.line {
        words::lines(first.line, last.line, &quote)
    } else if opening.len() < text.len() {
        words::long_line(first.line, &quote)
    } else {
        words::line(first.line, &quote)
    })
}
