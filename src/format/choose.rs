//! Chooses between a judge's format and a maze of any tiles: the one that reads the text, or else
//! the one that comes nearest.

use super::options::ReadOptions;
use super::piece::{Piece, PieceKind};
use super::place::Place;
use super::problem::Problem;
use super::reading::{Attempt, Reading};
use super::rows::Rows;
use super::spec::{Ends, FEW, Format};
use super::table::{FORMATS, MAZE};
use super::{fixed, maze};

pub fn read<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    if pieces.iter().all(Piece::is_blank) {
        return Err(Problem::Empty.at(Place::start()));
    }
    let tile_flag = options.tiles.given().next();
    match (options.format, tile_flag) {
        (Some(format), Some((flag, _))) if *format != MAZE => {
            Err(Problem::FlagMisfits(flag, format).at(Place::start()))
        }
        (Some(format), _) if *format != MAZE => fixed::read(pieces, options),
        (Some(_), _) | (None, Some(_)) => maze::read(pieces, options),
        (None, None) => by_content(pieces, options),
    }
}

fn by_content<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let fixed = match fixed::read(pieces, options) {
        Ok(reading) if is_list_of_bits(&reading) => return maze::read(pieces, options),
        Ok(reading) if is_surely_its_format(&reading, options) => {
            return Ok(with_caution(reading, options));
        }
        Err(error) if error.problem().implies_that_rows_fit() => return Err(error),
        Err(error) if fixed::has_keywords(pieces) => return Err(error),
        fixed => fixed,
    };
    let maze = maze::read(pieces, options);
    let is_complete =
        |attempt: &Attempt<'_>| attempt.as_ref().is_ok_and(|it| it.is_complete(options));
    if is_complete(&maze) {
        return maze;
    }
    let Some(likely) = maze::likely_rows(pieces, options) else {
        // No line looks like a row, so the text is in no format at all.
        return fixed.map_err(|error| match error.problem().format() {
            Some(_) => error.with_problem(Problem::OnlyProse),
            None => error,
        });
    };
    // Numbers beyond a size, in a header or in flags, belong to another puzzle.
    let gives_numbers = !options.overrides.numbers.is_empty();
    let has_numbers = gives_numbers || likely.numbers_above > 2;
    let is_only_a_header = likely.rows.len() == 1 && likely.rows[0].numbers().is_some();
    let is_fixed = is_complete(&fixed)
        || is_only_a_header
        || (gives_numbers && !maze.as_ref().is_ok_and(Reading::has_own_start))
        || is_near(&fixed, Rows::new(&likely.rows), has_numbers);
    if is_fixed {
        fixed.map(|reading| with_caution(reading, options))
    } else {
        maze
    }
}

/// Marks that only flags give say nothing of the format, unless the format always needs them.
fn is_surely_its_format(reading: &Reading<'_>, options: &ReadOptions) -> bool {
    let draft = &reading.draft;
    let has_own_exits = || {
        let exits = draft
            .tiles
            .cells()
            .iter()
            .filter(|&&tile| Some(tile) == draft.spec.exit);
        options.overrides.to.is_none() && FEW.contains(&exits.count())
    };
    match reading.format.ends {
        Ends::FromFlags => true,
        Ends::Corners => reading.is_complete(options),
        Ends::InText => {
            reading.is_complete(options) && (reading.has_own_start() || has_own_exits())
        }
    }
}

/// In a list of numbers that are all 0 or 1, neither is a start or an exit.
fn is_list_of_bits(reading: &Reading<'_>) -> bool {
    reading.format == Format::of_puzzle(MAZE.spec)
        && reading.rows[0].kind == PieceKind::List
        && reading.rows().census().has_only(b"01")
}

/// A flag for one of its numbers shows that the format is meant.
fn with_caution<'a>(mut reading: Reading<'a>, options: &ReadOptions) -> Reading<'a> {
    if options.overrides.numbers.is_empty() {
        reading
            .notes
            .extend((reading.format.caution)(&reading.draft));
    }
    reading
}

/// Whether the rows look like those of the format that a failed reading speaks of, or if it names
/// none, like those of any.
fn is_near(fixed: &Attempt<'_>, rows: Rows<'_, '_>, has_numbers: bool) -> bool {
    let format = match fixed {
        // A long header that fits its rows is no accident.
        Ok(reading) if reading.header.len() > 2 => return true,
        Ok(reading) => Some(reading.format),
        Err(error) => error.problem().format(),
    };
    let glyphs = rows.census();
    let is_near = |format: &Format| *format != MAZE && format.is_near(&glyphs);
    match format {
        // No judge has doors that far down the alphabet.
        _ if !has_numbers && glyphs.has(b'S') && glyphs.has_any(b"EG") && !glyphs.has(b's') => {
            false
        }
        // Digits are the ground of many mazes, so they alone are no reason to speak of a format.
        _ if !has_numbers && rows.pieces.len() > 1 && !glyphs.has_any(b".#O") => {
            fixed.is_ok() && glyphs.has(b'2')
        }
        Some(format) => is_near(format),
        None => FORMATS.into_iter().any(is_near),
    }
}
