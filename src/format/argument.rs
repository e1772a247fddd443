//! Finds the number that stands beside a list of rows, as LeetCode's `k = 1` does.

use super::piece::Piece;
use super::spec::Argument;

/// In bytes. A number further from the rows than this has nothing to do with them.
const FARTHEST: usize = 200;

/// It has its name before it, or else follows the list at once, as in a test case of the site's.
pub fn find<'a>(argument: Argument, rows: &[Piece<'a>]) -> Option<Piece<'a>> {
    let last = rows.last()?;
    let (before, _) = rows[0].surroundings();
    let (_, after) = last.surroundings();
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(FARTHEST))..];
    let after = &after[..after.floor_char_boundary(FARTHEST)];

    let after_the_list =
        after.trim_start_matches(|c: char| c.is_whitespace() || "]}),>".contains(c));
    let word = number_at(after_the_list)
        .or_else(|| named(argument.name, after))
        .or_else(|| named(argument.name, before))?;
    Some(last.part(word))
}

/// Whether the text calls it by its name.
pub fn is_named(argument: Argument, rows: &[Piece<'_>]) -> bool {
    find(argument, rows).is_some_and(|it| it.surroundings().0.trim_end().ends_with(['=', ':']))
}

fn named<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    text.match_indices(name).find_map(|(at, _)| {
        let is_whole_word = !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let rest = text[at + name.len()..].trim_start_matches([' ', '"']);
        let value = rest.strip_prefix(['=', ':']).filter(|_| is_whole_word)?;
        number_at(value.trim_start())
    })
}

/// The word with which the text begins, if it begins as a number does.
fn number_at(text: &str) -> Option<&str> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "-^.".contains(c);
    let word = text[..text.find(|c| !is_in_word(c)).unwrap_or(text.len())].trim_end_matches('.');
    let digits = word.strip_prefix('-').unwrap_or(word);
    digits
        .starts_with(|c: char| c.is_ascii_digit())
        .then_some(word)
}
