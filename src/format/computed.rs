//! Refuses a list in which code works a row out, as `"#" * 5` does. Only the operand would be
//! read, and a wall would shrink to one cell.

use super::piece::{Piece, PieceKind, QUOTES, quoted_parts};
use super::place::Place;
use super::problem::Problem;
use super::reading::Attempt;

/// The attempt, unless the list that it read, or failed in, has such a row.
pub fn refuse<'a>(attempt: Attempt<'a>, pieces: &[Piece<'a>]) -> Attempt<'a> {
    let line = match &attempt {
        Ok(reading) => reading.rows[0].line,
        Err(error) if matches!(error.problem(), Problem::Program) => return attempt,
        Err(error) => error.line(),
    };
    let has_the_line = |list: &&[Piece<'_>]| list.iter().any(|row| row.line == line);
    let lists = pieces.split(|piece| !piece.is_listed());
    match lists.filter(has_the_line).flatten().find_map(operator) {
        Some(place) => Err(Problem::ComputedRow.at(place)),
        None => attempt,
    }
}

/// Where the row is repeated, or joined to more of itself.
fn operator(row: &Piece<'_>) -> Option<Place> {
    // In `list("#" * 5)` the whole product has been taken for a list of cells.
    let string = quoted_parts(row.raw)
        .next()
        .filter(|_| row.kind == PieceKind::List);
    string
        .and_then(|string| operator_beside(&row.part(string)))
        .or_else(|| operator_beside(row))
}

fn operator_beside(row: &Piece<'_>) -> Option<Place> {
    let (before, after) = row.surroundings();
    let before = before
        .trim_end_matches(QUOTES)
        .trim_end_matches(['[', '(', ' ']);
    let after = after
        .trim_start_matches(QUOTES)
        .trim_start_matches([']', ')', ' ']);

    let is_repeated =
        (after.starts_with('*') && !after.starts_with("*/")) || after.starts_with(".repeat(");
    // A plus before a line break only leads on to the next row.
    let is_joined = after.strip_prefix('+').is_some_and(|rest| {
        let rest = rest.trim_start_matches(' ');
        rest.starts_with(|c| QUOTES.contains(&c) || c == '[') && !rest[1..].starts_with('\\')
    });
    if is_repeated || is_joined {
        return Some(row.place_of(after));
    }
    // With no count before it, a star begins a line of a comment.
    let count = before.strip_suffix('*')?;
    let has_count = count.trim_end_matches(' ').ends_with(char::is_alphanumeric);
    has_count.then(|| row.place_of(&before[count.len()..]))
}
