//! Tries the late formats: those whose texts are all digits, and so look like one another's and
//! like those of earlier formats. They get only what no earlier format reads, so that a text keeps
//! its meaning as formats are added. Where a second format fits too, a note names it.

use super::block;
use super::choose::Attempt;
use super::clues::{Clues, Evidence};
use super::error::ReadError;
use super::options::ReadOptions;
use super::outline::begins_with_header;
use super::piece::Piece;
use super::problem::Problem;
use super::reading::Reading;
use super::spec::{Format, Frame};
use super::table::FORMATS;
use super::{program, prose};
use crate::messages::format as words;
use crate::puzzle::Answer;

/// A larger map is not solved a second time just to learn whether a note is needed.
const MOST_CELLS_COMPARED: usize = 1 << 16;

/// `text` is all of the text, of which the pieces are what may be rows.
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
    let mut errors = Vec::new();
    let early_fit = early.as_ref().ok().filter(|it| it.is_complete(options));
    for format in FORMATS.into_iter().filter(|format| format.is_late) {
        if early_fit
            .or(readings.first())
            .is_some_and(|it| rules_out(it, format))
        {
            continue;
        }
        let named = ReadOptions {
            format: Some(format),
            ..options.clone()
        };
        match program::read(text, pieces, &named) {
            Ok(reading) if fits(&reading, options) => readings.push(reading),
            Ok(_) => {}
            Err(error) => errors.push((format, error)),
        }
    }

    match early {
        Ok(first) if first.is_complete(options) => Ok(naming_others(first, &readings, options)),
        Err(error) if matches!(error.problem(), Problem::Ambiguous(_)) => {
            Err(with_more_choices(error, &readings))
        }
        _ if !readings.is_empty() => {
            let mut first = readings.remove(0);
            first.notes.extend((first.format.caution)(&first.draft));
            Ok(naming_others(first, &readings, options))
        }
        _ => nearest_error(errors, &early, pieces, options).map_or(early, Err),
    }
}

/// A header that fits its rows is no accident, so only a format with such a header is worth a try.
fn rules_out(reading: &Reading<'_>, format: &Format) -> bool {
    let is_headed = matches!(reading.format.frame, Frame::Numbers(_));
    is_headed && !reading.header.is_empty() && reading.header.len() != format.fields().count()
}

fn clues_of<'r, 'a>(reading: &'r Reading<'a>, options: &'r ReadOptions) -> Clues<'r, 'a> {
    let mut clues = Clues::new(&reading.rows, &options.overrides);
    clues.header_length = reading.header.len();
    clues
}

/// A named format reads more than its judge would send, such as rows with no header.
fn fits(reading: &Reading<'_>, options: &ReadOptions) -> bool {
    let evidence = (reading.format.evidence)(&clues_of(reading, options));
    reading.is_complete(options) && evidence > Evidence::None
}

fn naming_others<'a>(
    mut first: Reading<'a>,
    others: &[Reading<'_>],
    options: &ReadOptions,
) -> Reading<'a> {
    for other in others {
        let answers = answer_of(&first, options).zip(answer_of(other, options));
        if answers.is_none_or(|(ours, theirs)| ours != theirs) {
            let (format, puzzle) = (other.format.name, other.format.spec.name);
            first
                .notes
                .push(words::fits_another(first.format.name, format, puzzle));
        }
        first.other_formats.push(other.format);
    }
    first
}

/// `None` if it would take long to find.
fn answer_of(reading: &Reading<'_>, options: &ReadOptions) -> Option<Answer> {
    let mut draft = reading.draft.clone();
    if draft.size().cells() > MOST_CELLS_COMPARED {
        return None;
    }
    options.overrides.apply_to(&mut draft).ok()?;
    let config = draft.spec.config(draft.spec.fastest);
    let puzzle = draft.build().ok()?;
    puzzle.solvable().solve(config, &mut |_| {}).ok()
}

/// The error says that two formats fit, and now there are more.
fn with_more_choices(mut error: ReadError, readings: &[Reading<'_>]) -> ReadError {
    for reading in readings {
        let doubt = words::or_another(&error.problem().message(), reading.format.name);
        error = error.with_problem(Problem::Ambiguous(doubt));
    }
    error
}

/// The error of the late format that comes nearest, if that is nearer than the early attempt.
fn nearest_error(
    errors: Vec<(&Format, ReadError)>,
    early: &Attempt<'_>,
    pieces: &[Piece<'_>],
    options: &ReadOptions,
) -> Option<ReadError> {
    let filled: Vec<Piece<'_>> = pieces.iter().copied().filter(|it| !it.is_blank()).collect();
    let map = &filled[block::first_of_map(&filled)?..];
    let header = Some(map[0]).filter(|_| begins_with_header(map));
    let below = &map[usize::from(header.is_some())..];
    let rows = below
        .split(prose::ends_map)
        .next()
        .filter(|rows| !rows.is_empty())?;
    let mut clues = Clues::new(rows, &options.overrides);
    clues.header_length = header.map_or(0, |line| line.words().count());

    let place = |error: &ReadError| (error.line(), error.column());
    let weighed = errors
        .into_iter()
        .map(|(format, error)| ((format.evidence)(&clues), error));
    let candidates = weighed.filter(|&(evidence, _)| evidence > Evidence::None);
    // Of equals `max_by_key` takes the last, and the first format is wanted.
    let (evidence, error) = candidates
        .rev()
        .max_by_key(|(evidence, error)| (place(error), *evidence))?;
    let is_further = early.as_ref().is_err_and(|it| place(it) < place(&error));
    (is_further || evidence > Evidence::Resemblance).then_some(error)
}
