//! Finds the first map, in a text that may hold several.

use super::options::ReadOptions;
use super::piece::{Piece, PieceKind};
use super::problem::Problem;
use super::reading::{Attempt, Reading};
use super::{labels, maze, prose};
use crate::messages::format as words;

/// How many places to try for the end of a sample. Each costs a reading.
const MOST_BREAKS: usize = 6;

pub fn read<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let mut whole = labels::read(pieces, options);
    let mut may_be_several = true;
    if let Ok(reading) = &mut whole {
        let gap = gap_in(reading, pieces);
        let blank = gap.filter(|&line| has_blank_line(pieces, line));
        reading.notes.extend(blank.map(words::gap_ignored));
        // Two maps with a start each never read as one.
        let has_one_start = reading.has_own_start() && reading.draft.start.is_some();
        may_be_several = !reading.is_complete(options) || (gap.is_some() && !has_one_start);
    }
    if may_be_several
        && let Some((end, mut first)) = first_complete(pieces, options)
        && is_another(&first, &pieces[end..], whole.as_ref().ok(), options)
    {
        first.notes.push(words::FIRST_SAMPLE_TAKEN);
        return Ok(first);
    }
    // The user is better asked for what the first sample lacks than told of the second.
    whole.or_else(|error| match error.problem() {
        Problem::ProseBetweenRows | Problem::ExtraRow { .. } => {
            first_of_its_like(pieces, options).ok_or(error)
        }
        _ => Err(error),
    })
}

/// The first map, if another in the same format follows it. Either may need flags of its own.
fn first_of_its_like<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Option<Reading<'a>> {
    let has_rows = |reading: &Reading<'_>| reading.rows.len() > 1;
    let (end, mut first) = beginnings(pieces, options).find(|(_, it)| has_rows(it))?;
    let rest = &pieces[end..];
    let is_its_like = |other: Reading<'_>| other.format == first.format && has_rows(&other);
    let has_its_like = beginnings(rest, options).any(|(_, other)| is_its_like(other))
        || labels::read(rest, options).is_ok_and(is_its_like);
    first.notes.push(words::FIRST_SAMPLE_TAKEN);
    // With no size to bound it, a whole map may be the top of one that a line of text cuts in two.
    let may_answer_wrongly = first.header.is_empty() && first.is_complete(options);
    (has_its_like && !may_answer_wrongly).then_some(first)
}

/// A line of separators is not one, since it may be a row of a spreadsheet.
fn is_blank_line(piece: &Piece<'_>) -> bool {
    piece.kind == PieceKind::Line && piece.raw.trim_matches(' ').is_empty()
}

fn has_blank_line(pieces: &[Piece<'_>], line: usize) -> bool {
    pieces
        .iter()
        .any(|piece| piece.line == line && is_blank_line(piece))
}

/// The line of the first blank or comment that may part two maps, where no header counts the rows.
fn gap_in(reading: &Reading<'_>, pieces: &[Piece<'_>]) -> Option<usize> {
    let rows = &reading.rows;
    let mut distances = rows.windows(2).map(|pair| pair[1].line - pair[0].line);
    let closest = distances
        .clone()
        .min()
        .filter(|_| rows.len() > 2)
        .unwrap_or(1)
        .max(1);
    let line = rows[distances.position(|distance| distance > closest)?].line + 1;
    // A table's rule leaves out a line too, and a list's row may take several.
    let skips_lines = rows[0].kind == PieceKind::List || rows[0].raw.contains('|');
    let is_a_gap = reading.header.is_empty() && (!skips_lines || has_blank_line(pieces, line));
    is_a_gap.then_some(line)
}

/// Whether it is words, and no row of any tiles.
fn is_words(piece: &Piece<'_>, options: &ReadOptions) -> bool {
    prose::is_prose(piece) && !maze::is_row(piece, &options.tiles)
}

/// Whether the line gives a square's side: one number, too short to be another row.
fn is_lone_side(line: &Piece<'_>, row: &Piece<'_>) -> bool {
    let is_a_side = line.text.parse::<usize>().is_ok_and(|side| side > 1);
    is_a_side && line.text.len() < row.text.len()
}

/// The first few places where a sample could end: before a gap, words or a header.
fn breaks(pieces: &[Piece<'_>], options: &ReadOptions) -> impl Iterator<Item = usize> {
    let is_header = |piece: &Piece<'_>| piece.numbers().is_some_and(|numbers| numbers.len() > 1);
    let is_break = move |&at: &usize| {
        let [above, below] = [&pieces[at - 1], &pieces[at]];
        let has_comment =
            below.line > above.line + 1 && !above.is_listed() && !above.raw.contains('|');
        let begins_words = is_words(below, options) && !is_words(above, options);
        let begins_header = is_header(below) && below.words().count() != above.words().count();
        !is_blank_line(above)
            && (is_blank_line(below)
                || has_comment
                || begins_words
                || begins_header
                || is_lone_side(below, above))
    };
    (1..pieces.len()).filter(is_break).take(MOST_BREAKS)
}

/// The shortest beginning of the text that is a whole map, and where it ends.
fn first_complete<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Option<(usize, Reading<'a>)> {
    beginnings(pieces, options).find(|(_, reading)| reading.is_complete(options))
}

/// Each beginning of the text that reads as a map, whole or not, and where it ends.
fn beginnings<'a>(
    pieces: &[Piece<'a>],
    options: &ReadOptions,
) -> impl Iterator<Item = (usize, Reading<'a>)> {
    breaks(pieces, options)
        .filter_map(|end| Some((end, labels::read(&pieces[..end], options).ok()?)))
}

/// Whether what follows a map is something else, and not the rest of it. `both` is what the two
/// read as together, if anything.
fn is_another(
    first: &Reading<'_>,
    rest: &[Piece<'_>],
    both: Option<&Reading<'_>>,
    options: &ReadOptions,
) -> bool {
    let last_row = first.last_row();
    let Some(at) = rest.iter().position(|piece| !piece.is_blank()) else {
        return false;
    };
    // Without a header, only a gap, words or the next map's side can end a map.
    let follows_at_once = rest[at].line == last_row.line + 1
        && !is_words(&rest[at], options)
        && !is_lone_side(&rest[at], &last_row);
    if first.header.is_empty() && follows_at_once {
        return false;
    }
    let second = first_complete(rest, options).map(|(_, reading)| reading);
    let second = second.or_else(|| {
        labels::read(rest, options)
            .ok()
            .filter(|it| it.is_complete(options))
    });
    match both {
        Some(both) if both.is_complete(options) => {
            let is_a_map = |part: &Reading<'_>| part.format == both.format && part.rows.len() > 1;
            is_a_map(first) && second.as_ref().is_some_and(is_a_map)
        }
        _ => {
            let is_as_wide = rest[at].text.chars().count() == last_row.text.chars().count();
            let has_rows =
                first.rows.len() > 1 && rest.get(at + 1).is_some_and(|piece| !piece.is_blank());
            second.is_some() || (at > 0 && (!is_as_wide || has_rows))
        }
    }
}
