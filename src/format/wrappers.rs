//! The second stage takes off what people wrap a map in: the `>` of a quoted message, quotes,
//! brackets, and the `grid =` before them.

use std::mem;

use super::decode::Text;
use super::error::ReadError;
use super::piece::{Piece, QUOTES, is_separator};
use super::place::Place;
use super::problem::Problem;
use super::prose;
use super::table::most_header_numbers;

/// No map and no title comes near this many pieces. It keeps junk from filling the memory.
const MOST_PIECES: usize = 100_000;
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

/// The pieces of a text, in their order.
pub struct Unwrapped<'a> {
    /// There is at least one.
    pub pieces: Vec<Piece<'a>>,
    /// Lines of nothing but blank space. Where a space is floor, they may be rows.
    pub blanks: Vec<Piece<'a>>,
}

impl<'a> Unwrapped<'a> {
    pub fn of(text: &'a Text<'_>) -> Result<Self, ReadError> {
        let mut pieces = Vec::new();
        let mut blanks = Vec::new();
        for piece in cut(text)? {
            if piece.text.is_empty() {
                blanks.push(piece);
            } else if !is_lone_quote(&piece) {
                pieces.push(piece);
            }
        }
        match pieces[..] {
            [] => return Err(Problem::Empty.at(Place::start())),
            [only] => pieces = split_joined_lines(only).unwrap_or(pieces),
            _ => {}
        }
        Ok(Self { pieces, blanks })
    }
}

/// Cuts a text into its lines, and a line that is a list into its items.
fn cut<'a>(text: &'a Text<'_>) -> Result<Vec<Piece<'a>>, ReadError> {
    let mut pieces = Vec::new();
    // Each group that lists single cells, and the index of its piece.
    let mut cell_lists = Vec::new();
    for (number, source) in (1..).zip(text.lines()) {
        if source.is_empty() {
            continue;
        }
        let line = Piece::new(number, source, without_quote_marks(source));
        let groups = groups(line);
        if groups.is_none() {
            pieces.push(line);
        }
        for group in groups.unwrap_or_default() {
            if group.lists_cells() {
                pieces.push(group.whole);
                cell_lists.push((pieces.len() - 1, group));
            } else if !group.strings.is_empty() {
                pieces.extend(group.strings);
            } else if !group.whole.text.is_empty() {
                pieces.push(group.whole);
            }
        }
        if pieces.len() > MOST_PIECES {
            return Err(Problem::TooManyLines.at(line.place()));
        }
    }
    // A lone list of single cells is not a row, but the rows of a map with one column.
    if let [(index, group)] = &cell_lists[..]
        && !group.is_nested
    {
        pieces.splice(*index..=*index, group.strings.iter().copied());
    }
    Ok(pieces)
}

/// A quoted chat message or mail begins every line with `>`.
fn without_quote_marks(line: &str) -> &str {
    match line.trim_start().strip_prefix('>') {
        Some(rest) => rest.trim_start_matches('>'),
        None => line,
    }
}

/// Whether it only opens or closes a string of several lines.
fn is_lone_quote(piece: &Piece<'_>) -> bool {
    piece.text.chars().all(is_separator) && !prose::is_fence(piece)
}

/// What stands between two brackets, or on a line of quoted strings.
struct Group<'a> {
    whole: Piece<'a>,
    strings: Vec<Piece<'a>>,
    /// Whether it is a list inside a list.
    is_nested: bool,
}

impl Group<'_> {
    /// Whether it is like `['#', '.', '#']`.
    fn lists_cells(&self) -> bool {
        self.strings.len() > 1 && self.strings.iter().all(|string| string.raw.len() <= 1)
    }
}

/// Takes a line such as `grid = ["@.a", "b.A"],` apart. Gives `None` if it is not a list.
fn groups(line: Piece<'_>) -> Option<Vec<Group<'_>>> {
    let is_wrapper = |c: char| QUOTES.contains(&c) || BRACKETS.contains(&c);
    if !line.text.ends_with(is_wrapper) || prose::is_fence(&line) {
        return None;
    }
    let list = without_name(line.text);
    let mut groups = Vec::new();
    let mut depth = 0;
    // These three are about the group in progress.
    let mut start = 0;
    let mut strings = Vec::new();
    let mut has_unquoted_text = false;

    let mut at = 0;
    loop {
        let next = list[at..].chars().next();
        match next {
            Some(quote) if QUOTES.contains(&quote) => {
                let (string, _) = list[at + 1..].split_once(quote)?;
                strings.push(line.listed_part(string));
                at += string.len() + 1;
            }
            Some(c) if !BRACKETS.contains(&c) => has_unquoted_text |= !is_separator(c),
            // A bracket ends the group, and so does the end of the line.
            _ => {
                // Words before a bracket, or among strings, make it a sentence and not a list.
                if has_unquoted_text && (groups.is_empty() || !strings.is_empty()) {
                    return None;
                }
                groups.push(Group {
                    whole: line.listed_part(&list[start..at]),
                    strings: mem::take(&mut strings),
                    is_nested: depth > 1,
                });
                match next {
                    Some('[' | '{') => depth += 1,
                    _ => depth -= 1,
                }
                start = at + 1;
                has_unquoted_text = false;
            }
        }
        if groups.len() + strings.len() > MOST_PIECES {
            return None;
        }
        match next {
            Some(c) => at += c.len_utf8(),
            None => return Some(groups),
        }
    }
}

/// Drops the `grid =` or `Input:` before a list.
fn without_name(line: &str) -> &str {
    let before_strings = line.split(QUOTES).next().unwrap_or(line);
    let start = before_strings.rfind(['=', ':']).map_or(0, |sign| sign + 1);
    line[start..].trim_start()
}

/// A whole map on one line, as a chat that drops line breaks leaves it: `2 3 0.# ..1`.
fn split_joined_lines(line: Piece<'_>) -> Option<Vec<Piece<'_>>> {
    let words: Vec<&str> = line.words().take(MOST_PIECES).collect();
    let rows: usize = words.first()?.parse().ok()?;
    let cols: usize = words.get(1)?.parse().ok()?;
    let (header, body) = words.split_at(words.len().checked_sub(rows)?);
    let is_map = rows > 0
        && cols > 1
        && (2..=most_header_numbers()).contains(&header.len())
        && body.iter().all(|row| row.len() == cols);
    is_map.then(|| words.iter().map(|word| line.part(word)).collect())
}
