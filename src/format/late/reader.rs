//! Reads a text in the early formats and in the late ones, and chooses among the readings and errors.

use super::other_formats::{first_of_the_late, naming_others, with_hint, with_more_choices};
use crate::format::clues::Clues;
use crate::format::error::ReadError;
use crate::format::options::ReadOptions;
use crate::format::piece::Piece;
use crate::format::problem::Problem;
use crate::format::reading::{Attempt, Reading};
use crate::format::spec::{Format, Frame};
use crate::format::table::FORMATS;
use crate::format::{fixed, program, prose};

pub fn read<'a>(text: &str, pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let early = program::read(text, pieces, options);
    let is_settled = match &early {
        _ if options.format.is_some() || options.tiles.given().next().is_some() => true,
        Ok(reading) => reading.is_complete(options) && !clues_of(reading, options).are_digits(),
        Err(error) => matches!(error.problem(), Problem::Program),
    };
    if is_settled {
        return early;
    }

    let mut readings: Vec<Reading<'a>> = Vec::new();
    let mut unlikely = Vec::new();
    let mut errors = Vec::new();
    let early_fit = early.as_ref().ok().filter(|it| it.is_complete(options));
    for format in late_formats() {
        if early_fit
            .or(readings.first())
            .is_some_and(|it| rules_out(it, format))
        {
            continue;
        }
        match program::read(text, pieces, &named(format, options)) {
            Ok(reading) if fits(&reading, options) => readings.push(reading),
            Ok(reading) if is_worth_naming(&reading, options) => unlikely.push(reading),
            Ok(_) => {}
            Err(error) => errors.push((format, error)),
        }
    }

    match early {
        Ok(first) if first.is_complete(options) && !is_plainly_wrong(&first, &readings) => {
            Ok(naming_others(first, &readings, options))
        }
        Err(error) if matches!(error.problem(), Problem::Ambiguous(_)) => {
            Err(with_more_choices(error, &readings))
        }
        _ if !readings.is_empty() => {
            let first = readings.remove(0);
            let mut early = early.ok();
            // Taken for a row, a header may yet be the start and the exit of a maze.
            readings
                .extend(early.take_if(|it| it.is_complete(options) && cells(it) >= cells(&first)));
            let mut first = first_of_the_late(first, &readings, options);
            // Where the late format is in doubt, the user may rather complete the early reading.
            let is_in_doubt = (first.format.caution)(&first.draft).is_some();
            first
                .other_formats
                .extend(early.filter(|_| is_in_doubt).map(|it| it.format));
            Ok(first)
        }
        _ => match nearest_error(errors, &early, pieces, options) {
            Some(error) => Err(error),
            None => early.map(|reading| with_hint(reading, unlikely.first())),
        },
    }
}

/// Whether a format that the text does not look like would read it, and more than walls in it.
fn is_worth_naming(reading: &Reading<'_>, options: &ReadOptions) -> bool {
    let mut tiles = reading.draft.tiles.cells().iter();
    reading.is_complete(options)
        && !matches!(reading.format.frame, Frame::Lists(_))
        && tiles.any(|tile| !b"01".contains(tile))
}

pub fn late_formats() -> impl Iterator<Item = &'static Format> {
    FORMATS.into_iter().filter(|format| format.late.is_some())
}

pub fn named(format: &'static Format, options: &ReadOptions) -> ReadOptions {
    ReadOptions {
        format: Some(format),
        ..options.clone()
    }
}

pub fn has_its_shape(format: &Format, clues: &Clues<'_, '_>) -> bool {
    format.late.is_some_and(|late| (late.has_its_shape)(clues))
}

/// A header that fits its rows is no accident, so only a format with such a header is worth a try.
fn rules_out(reading: &Reading<'_>, format: &Format) -> bool {
    let is_headed = matches!(reading.format.frame, Frame::Numbers(_));
    is_headed && !reading.header.is_empty() && reading.header.len() != format.fields().count()
}

/// Whether the early reading has taken cells for labels, or passed over them, that a header counts
/// or brackets hold; or has taken that header for a row.
fn is_plainly_wrong(early: &Reading<'_>, late: &[Reading<'_>]) -> bool {
    let is_framed = |reading: &&Reading<'_>| !matches!(reading.format.frame, Frame::Bare);
    late.first().filter(is_framed).is_some_and(|late| {
        let has_missed_header = early.header.is_empty() && late.header.len() > 1;
        cells(late) > cells(early) || has_missed_header
    })
}

fn cells(reading: &Reading<'_>) -> usize {
    reading.draft.size().cells()
}

fn clues_of<'r, 'a>(reading: &'r Reading<'a>, options: &'r ReadOptions) -> Clues<'r, 'a> {
    Clues::new(&reading.rows, &options.overrides).under_header(reading.header.len())
}

pub fn fits(reading: &Reading<'_>, options: &ReadOptions) -> bool {
    reading.is_complete(options) && has_its_shape(reading.format, &clues_of(reading, options))
}

/// The error of the late format that comes nearest, if that is nearer than the early attempt.
fn nearest_error(
    errors: Vec<(&Format, ReadError)>,
    early: &Attempt<'_>,
    pieces: &[Piece<'_>],
    options: &ReadOptions,
) -> Option<ReadError> {
    let filled: Vec<Piece<'_>> = pieces.iter().copied().filter(|it| !it.is_blank()).collect();
    let map = &filled[fixed::first_of_map(&filled)?..];
    let header = Some(map[0]).filter(|_| fixed::begins_with_header(map));
    let below = &map[usize::from(header.is_some())..];
    let rows = below
        .split(prose::ends_map)
        .next()
        .filter(|rows| !rows.is_empty())?;
    let header_length = header.map_or(0, |line| line.words().count());
    let clues = Clues::new(rows, &options.overrides).under_header(header_length);

    let place = |error: &ReadError| (error.line(), error.column());
    let is_surely_meant =
        |format: &Format| format.late.is_some_and(|it| (it.is_surely_meant)(&clues));
    let candidates = errors
        .into_iter()
        .filter(|(format, _)| has_its_shape(format, &clues));
    // Of equals `max_by_key` takes the last, and the first format is wanted.
    let (format, error) = candidates
        .rev()
        .max_by_key(|(format, error)| (place(error), is_surely_meant(format)))?;
    let is_further = early.as_ref().is_err_and(|it| place(it) < place(&error));
    (is_further || is_surely_meant(format)).then_some(error)
}
