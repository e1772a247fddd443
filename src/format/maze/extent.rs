//! Which lines of a text are a maze's rows, and what size stands above them.

use std::ops::Range;

use super::row_or_text::{fits, has_ground, is_gap, is_row, is_title, solid_sign, width};
use super::sized;
use crate::format::error::ReadError;
use crate::format::options::TileNames;
use crate::format::piece::Piece;
use crate::format::problem::Problem;
use crate::format::prose;

/// A longer header is no size, and is passed over.
const MOST_NUMBER_LINES: usize = 4;

pub struct Extent<'a> {
    /// Those that stand above the rows.
    pub numbers: Vec<Piece<'a>>,
    /// The indices of the pieces from the first row to the last. Blank lines may be among them.
    pub rows: Range<usize>,
    /// The text below the last row, if more rows follow it before any label.
    pub interruption: Option<Piece<'a>>,
}

impl<'a> Extent<'a> {
    pub fn find(pieces: &[Piece<'a>], named: &TileNames) -> Result<Self, ReadError> {
        let filled: Vec<usize> = (0..pieces.len())
            .filter(|&at| !is_gap(&pieces[at]))
            .collect();
        let lines: Vec<Piece<'a>> = filled.iter().map(|&at| pieces[at]).collect();
        if let Some(sized) = sized::find(&lines) {
            return Ok(Self {
                numbers: numbers_above(&lines[sized.numbers]),
                rows: filled[sized.rows.start]..filled[sized.rows.end - 1] + 1,
                interruption: None,
            });
        }
        let model = model_row(&lines, named).ok_or_else(|| {
            let first = lines.first().unwrap_or(&pieces[0]);
            Problem::OnlyProse.at(first.place())
        })?;
        let belongs = |line: &&Piece<'_>| fits(line, &lines[model], named);
        let mut top = model - lines[..model].iter().rev().take_while(belongs).count();
        let mut bottom = model + 1 + lines[model + 1..].iter().take_while(belongs).count();
        let interruption = interruption(&lines[bottom..], &lines[model], named);

        if top < model && is_size_of(&lines[top], &lines[top + 1..bottom]) {
            top += 1;
        }
        while top < model && is_title(&lines[top], &lines[top + 1..bottom], named) {
            top += 1;
        }
        while bottom > model + 1 && is_title(&lines[bottom - 1], &lines[top..bottom - 1], named) {
            bottom -= 1;
        }
        Ok(Self {
            interruption,
            numbers: numbers_above(&lines[..top]),
            rows: filled[top]..filled[bottom - 1] + 1,
        })
    }
}

/// The row that the others are held against. It is the first that cannot be a title or a header.
fn model_row(lines: &[Piece<'_>], named: &TileNames) -> Option<usize> {
    let Some(first) = lines
        .iter()
        .position(|line| is_row(line, named) && has_ground(line, named))
    else {
        // Rows of nothing but letters read as words.
        let is_capitals =
            |line: &Piece<'_>| line.text.bytes().all(|byte| byte.is_ascii_uppercase());
        let are_rows = |pair: &[Piece<'_>]| {
            pair.iter().all(is_capitals)
                && width(&pair[0]) == width(&pair[1])
                && width(&pair[0]) > 0
        };
        let has_marks =
            |text: &str| text.contains('S') && text.contains(['E', 'G']) && !text.contains(' ');
        let is_one_row = matches!(lines, [only] if has_marks(only.text));
        return lines
            .windows(2)
            .position(are_rows)
            .or(is_one_row.then_some(0));
    };
    let top = first..lines.len().min(first + MOST_NUMBER_LINES + 1);
    let is_no_model = |at: &usize| {
        let line = &lines[*at];
        let is_rule = prose::is_ruled_line(line.text) && !is_row(line, named);
        let next = lines.get(at + 1).filter(|next| is_row(next, named));
        let may_be_rule =
            solid_sign(line).is_some_and(|sign| next.is_some_and(|next| !next.raw.contains(sign)));
        line.numbers().is_some() || prose::is_fence(line) || is_rule || may_be_rule
    };
    match top.clone().find(|at| !is_no_model(at)) {
        Some(drawn) if is_row(&lines[drawn], named) => Some(drawn),
        // In a maze of digits, a row is longer than the lines of its header.
        _ => {
            let digits = |at: &usize| lines[*at].numbers().map(|numbers| numbers.concat().len());
            let most = top.clone().map(|at| digits(&at)).max()?;
            // A header may be as long, and then the line below it is a row. After a shorter line,
            // the next sample has begun.
            let longest = top.skip_while(|at| digits(at) < most);
            longest.take_while(|at| digits(at) == most).last()
        }
    }
}

/// Whether a line that fits as a row of digits says how many rows and columns follow it.
fn is_size_of(line: &Piece<'_>, rows: &[Piece<'_>]) -> bool {
    let size = [rows.len(), rows[0].words().count()].map(|side| side.to_string());
    line.numbers().is_some_and(|numbers| numbers == size)
}

fn numbers_above<'a>(above: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let mut numbers = Vec::new();
    for line in above
        .iter()
        .rev()
        .skip_while(|line| prose::is_fence(line))
        .take(MOST_NUMBER_LINES)
    {
        let Some(words) = line.numbers() else { break };
        // A count of samples may stand above the size.
        if numbers.len() == 2 && words.len() == 1 {
            break;
        }
        numbers.splice(..0, words.into_iter().map(|word| line.part(word)));
    }
    numbers
}

fn interruption<'a>(
    below: &[Piece<'a>],
    model: &Piece<'_>,
    named: &TileNames,
) -> Option<Piece<'a>> {
    let count_numbers = |line: &Piece<'_>| line.numbers().map(|numbers| numbers.len());
    let is_like_the_model = |line: &Piece<'_>| {
        width(line) == width(model)
            && is_row(line, named)
            && count_numbers(line) == count_numbers(model)
    };
    let mut unlabelled = below.iter().take_while(|line| !prose::ends_map(line));
    unlabelled.any(is_like_the_model).then(|| below[0])
}
