//! Tells a program from a map, for whoever gives `solve` what `check` takes, and finds any map
//! that the program holds.

use super::options::ReadOptions;
use super::piece::Piece;
use super::place::{self, Place};
use super::problem::Problem;
use super::reading::{Attempt, Reading};
use super::{prose, samples};
use crate::messages::format as words;

/// How many of a program's strings, comments and lists to try for a map.
const MOST_BLOCKS: usize = 64;

/// A line that begins with one of these words is code, in some language.
const KEYWORDS: [&str; 17] = [
    "#include", "import", "from", "using", "package", "use", "def", "fn", "fun", "func",
    "function", "class", "public", "for", "while", "if", "return",
];
/// One line with any of these makes a program.
const CALLS: [&str; 7] = [
    "main(",
    "input(",
    "stdin.",
    "stdin)",
    "scanf(",
    "readFileSync(",
    "System.in",
];
/// In bytes. A longer line is data.
const LONGEST_LINE: usize = 400;
/// A program shows itself within so many lines.
const MOST_LINES: usize = 400;

/// `text` is all of the text, of which the pieces are what may be rows.
pub fn read<'a>(text: &str, pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let attempt = samples::read(pieces, options);
    let is_a_map = |reading: &Reading<'_>| {
        reading.is_complete(options) && (reading.rows.len() > 1 || !reading.header.is_empty())
    };
    let Some(code) = first_line(text) else {
        return attempt;
    };
    let blocks = || {
        pieces
            .split(prose::is_fence)
            .filter(|block| !block.is_empty())
            .take(MOST_BLOCKS)
    };
    let readings = || blocks().filter_map(|block| samples::read(block, options).ok());
    let found = attempt
        .ok()
        .filter(is_a_map)
        .or_else(|| readings().find(is_a_map))
        .or_else(|| readings().find(is_shaped_like_a_map));
    let mut reading = found.ok_or_else(|| Problem::Program.at(code))?;
    reading.notes.push(words::MAP_IN_A_PROGRAM);
    Ok(reading)
}

/// A map that lacks something is told from code by its shape. It is larger than a table of moves,
/// and unlike lists of arguments its rows are equally long, with no phrase for a cell.
fn is_shaped_like_a_map(reading: &Reading<'_>) -> bool {
    let size = reading.draft.size();
    let is_row = |row: &Piece<'_>| {
        let cells = || reading.rows().cells(row);
        row.is_listed()
            && cells().count() == size.cols
            && !cells().any(|cell| cell.trim().contains(' '))
    };
    size.rows.min(size.cols) > 2 && reading.rows.iter().all(is_row)
}

/// Where the code begins, if the text is a program.
fn first_line(text: &str) -> Option<Place> {
    let may_be_code = |line: &str| memchr::memchr3(b'(', b'<', b' ', line.as_bytes()).is_some();
    let lines = || {
        place::lines(text)
            .take(MOST_LINES)
            .filter(|line| line.len() <= LONGEST_LINE && may_be_code(line))
    };
    let has_call = |line: &str| CALLS.iter().any(|call| line.contains(call));
    let first = lines().find(|line| is_code(line) || has_call(line))?;
    let is_program = lines().any(has_call) || lines().filter(|line| is_code(line)).count() > 2;
    is_program.then(|| Place::new(text, first.as_ptr().addr() - text.as_ptr().addr()))
}

fn is_code(line: &str) -> bool {
    let mut words = line.trim_start().split([' ', '(', '<']);
    let begins_with_keyword = words.next().is_some_and(|word| KEYWORDS.contains(&word));
    begins_with_keyword && (line.contains(['(', '<', ';', '{', ':']) || line.contains("import "))
}
