//! Reads a text with and without its labels, and keeps the better reading.

use super::certainty::Certainty;
use super::columns::ColumnLabels;
use super::rows::{Counting, RowLabel, labelled_rows};
use crate::format::choose;
use crate::format::options::ReadOptions;
use crate::format::piece::Piece;
use crate::format::reading::{Attempt, Reading};
use crate::format::table::MAZE;
use crate::messages::format as words;

/// How many lines may stand above column labels that have no row numbers below them.
const MOST_TITLES: usize = 4;
/// Fewer lines that count up may be a faulty header.
const FEWEST_TO_BLAME: usize = 4;

struct Unlabelled<'a> {
    pieces: Vec<Piece<'a>>,
    certainty: Certainty,
    had_row_labels: bool,
}

pub fn read<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let mut best = choose::read(pieces, options);
    let is_complete = best.as_ref().is_ok_and(|it| it.is_complete(options));
    // In a late format the cells are numbers too, and may count up by chance.
    let is_late = options.format.is_some_and(|format| format.late.is_some());
    if is_complete && (is_late || best.as_ref().is_ok_and(|it| !it.header.is_empty())) {
        return best;
    }
    let candidates = [
        without_row_labels(pieces, Counting::FromTheTop),
        without_column_labels(pieces),
        without_row_labels(pieces, Counting::FromTheBottom),
    ];
    let is_likely = |it: &Unlabelled<'_>| !is_late || it.certainty == Certainty::Sure;
    for unlabelled in candidates.into_iter().flatten().filter(is_likely) {
        let certainty = unlabelled.certainty;
        match choose::read(&unlabelled.pieces, options) {
            Ok(mut reading) if is_better(&reading, is_complete, certainty, options) => {
                if unlabelled.had_row_labels {
                    reading.notes.push(words::ROW_LABELS_DROPPED);
                }
                return Ok(reading);
            }
            Err(error)
                if certainty == Certainty::Sure
                    && !is_complete
                    && pieces.len() >= FEWEST_TO_BLAME =>
            {
                best = Err(error)
            }
            _ => {}
        }
    }
    best
}

/// Whether the reading without labels beats the one with them.
fn is_better(
    reading: &Reading<'_>,
    is_other_complete: bool,
    certainty: Certainty,
    options: &ReadOptions,
) -> bool {
    let is_complete = reading.is_complete(options);
    let has_any = |glyphs: &[u8]| reading.rows().census().has_any(glyphs);
    match (certainty, is_other_complete) {
        (Certainty::Sure, _) => true,
        (Certainty::Capitals, _) | (Certainty::Fair | Certainty::SmallLetters, false) => {
            is_complete
        }
        (Certainty::SmallLetters, true) => {
            is_complete && *reading.format == MAZE && !has_any(b"ABC")
        }
        (Certainty::Slight, false) => is_complete && reading.has_own_start(),
        // The labels were a start and an exit, but the rest has its own.
        (Certainty::Slight | Certainty::Fair, true) => {
            is_complete && reading.has_own_start() && !has_any(b"012@")
        }
    }
}

/// It takes off any column labels above or below the rows as well.
fn without_row_labels<'a>(pieces: &[Piece<'a>], counting: Counting) -> Option<Unlabelled<'a>> {
    let run = labelled_rows(pieces, counting)?;
    let mut pieces = pieces.to_vec();
    let mut certainty = Certainty::Slight;
    for piece in &mut pieces[run.clone()] {
        let label = RowLabel::of(piece)?;
        certainty = certainty.max(label.certainty());
        *piece = piece.part(label.rest);
    }
    // Counting down is rare, so only a map with a start of its own bears it out.
    if counting == Counting::FromTheBottom {
        certainty = Certainty::Slight;
    }
    if let Some(below) = pieces.get(run.end)
        && below.raw.starts_with([' ', '\t'])
        && ColumnLabels::of(below).is_some_and(|labels| labels.fit(below, &pieces[run.start]))
    {
        pieces.remove(run.end);
        certainty = Certainty::Sure;
    }
    if let Some(above) = run.start.checked_sub(1)
        && let Some(labels) = ColumnLabels::of(&pieces[above])
        && (pieces[above].raw.starts_with([' ', '\t'])
            || labels.fit(&pieces[above], &pieces[run.start]))
    {
        remove_column_labels(&mut pieces, above);
        certainty = Certainty::Sure;
    }
    Some(Unlabelled {
        pieces,
        certainty,
        had_row_labels: true,
    })
}

fn without_column_labels<'a>(pieces: &[Piece<'a>]) -> Option<Unlabelled<'a>> {
    let mut pairs = pieces.windows(2).take(MOST_TITLES + 1).enumerate();
    let (at, labels) = pairs.find_map(|(at, pair)| {
        let labels = ColumnLabels::of(&pair[0])?;
        labels.fit(&pair[0], &pair[1]).then_some((at, labels))
    })?;
    let mut pieces = pieces.to_vec();
    remove_column_labels(&mut pieces, at);
    Some(Unlabelled {
        pieces,
        certainty: labels.certainty,
        had_row_labels: false,
    })
}

/// Where the same labels come again, the next map begins.
fn remove_column_labels(pieces: &mut Vec<Piece<'_>>, at: usize) {
    let labels = pieces.remove(at);
    let is_set_apart = |pair: &[Piece<'_>]| pair[0].raw.is_empty() && pair[1].raw == labels.raw;
    if let Some(gap) = pieces[at..].windows(2).position(is_set_apart) {
        pieces.truncate(at + gap);
    }
}
