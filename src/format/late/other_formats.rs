//! Tells the user of the other formats that a text could be in.

use crate::format::error::ReadError;
use crate::format::options::ReadOptions;
use crate::format::problem::Problem;
use crate::format::reading::Reading;
use crate::format::spec::Format;
use crate::format::table::MAZE;
use crate::messages::format as words;
use crate::puzzle::Answer;
use crate::search::DEFAULT_MEMORY;

/// A larger map is not solved a second time just to learn whether a note is needed.
const MOST_CELLS_COMPARED: usize = 1 << 16;
/// Wall, floor, start and exit.
const KINDS_IN_A_MAZE: usize = 4;

/// The reading of a late format, with its caution and the other formats that fit.
pub fn first_of_the_late<'a>(
    mut first: Reading<'a>,
    others: &[Reading<'_>],
    options: &ReadOptions,
) -> Reading<'a> {
    first.notes.extend((first.format.caution)(&first.draft));
    naming_others(first, others, options)
}

/// Lists the other formats that fit, with a note on each that may answer otherwise.
pub fn naming_others<'a>(
    mut first: Reading<'a>,
    others: &[Reading<'_>],
    options: &ReadOptions,
) -> Reading<'a> {
    if others.is_empty() {
        return first;
    }
    let answer = answer_of(&first, options);
    for other in others {
        if answer.is_none() || answer != answer_of(other, options) {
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
    let puzzle = draft.build().ok()?;
    puzzle
        .solvable()
        .right_answer(DEFAULT_MEMORY, &mut |_| {})
        .ok()
}

/// The error says that two formats fit, and now there are more.
pub fn with_more_choices(mut error: ReadError, readings: &[Reading<'_>]) -> ReadError {
    for reading in readings {
        let doubt = words::or_another(&error.problem().message(), reading.format.name);
        error = error.with_problem(Problem::Ambiguous(doubt));
    }
    error
}

/// A maze is what any text comes to at last, so one that lacks something may be no maze at all.
pub fn with_hint<'a>(mut reading: Reading<'a>, other: Option<&Reading<'_>>) -> Reading<'a> {
    let Some(other) = other.filter(|_| reading.format.name == MAZE.name) else {
        return reading;
    };
    let Format { name, spec, .. } = other.format;
    reading
        .notes
        .push(words::fits_another(MAZE.name, name, spec.name));
    // A doubt is told without the notes, and its own advice is the better one for a true maze.
    let tiles = other.draft.tiles.cells();
    if (b'0'..=b'9').filter(|digit| tiles.contains(digit)).count() > KINDS_IN_A_MAZE {
        reading.doubt = reading.doubt.map(|doubt| {
            let wider = words::may_rather_be(&doubt.problem().message(), name);
            doubt.with_problem(Problem::Ambiguous(wider))
        });
    }
    reading
}
