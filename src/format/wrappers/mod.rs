//! The second stage takes off what people wrap a map in, from the outside inwards: the marks that
//! begin each line, fences, captions, the code round a list, comments, and the rules of a table.

mod captions;
mod comments;
mod fences;
mod group;
mod lexer;
mod literal;
mod scanner;
mod tables;

use super::error::ReadError;
use super::options::TileNames;
use super::piece::{MOST_PIECES, Piece, PieceKind, is_separator};
use super::place::{self, Place};
use super::problem::Problem;
use super::table::most_header_numbers;
use literal::Literal;

/// The pieces of a text, in their order.
#[derive(Default)]
pub struct Unwrapped<'a> {
    /// Blank lines are among them, since they may be rows. At least one is not blank.
    pub pieces: Vec<Piece<'a>>,
    /// Comments and code, which are certainly no rows.
    pub asides: Vec<Piece<'a>>,
}

impl<'a> Unwrapped<'a> {
    /// A tile that the user has named is never taken for a wrapper.
    pub fn of(text: &'a str, named: &TileNames) -> Result<Self, ReadError> {
        let mut lines = lines_of(text)?;
        comments::remove_leaders(&mut lines, named);
        let lines = captions::cut_off(fences::cut_at_fences(lines, named));

        let mut found = Vec::new();
        let mut unwrapped = Self::default();
        let mut pieces = 0;
        let mut rest = &lines[..];
        while let Some(&line) = rest.first() {
            let code = scanner::scan(rest)?;
            rest = &rest[code.as_ref().map_or(1, |code| code.lines)..];
            let literals = match code {
                Some(code) => {
                    unwrapped.asides.extend(code.asides);
                    code.literals
                }
                None => {
                    Vec::from_iter(unwrapped.without_comment(line, named).map(Literal::of_line))
                }
            };
            pieces += literals.iter().map(|list| list.rows.len()).sum::<usize>();
            if pieces + unwrapped.asides.len() > 2 * MOST_PIECES {
                return Err(Problem::TooManyLines.at(line.place()));
            }
            found.extend(literals);
        }
        let has_listed_map = found.iter().any(|it| it.is_grid() && !it.are_pairs());
        unwrapped.add_rows(found);
        // An inner list closes, and so is found, before the rows that stand above it.
        unwrapped.pieces.sort_by_key(Piece::offset);
        if has_listed_map {
            let comments = comments::remove_hash_lines(&mut unwrapped.pieces);
            unwrapped.asides.extend(comments);
        }
        let headings = tables::remove_rules(&mut unwrapped.pieces);
        unwrapped.asides.extend(headings);
        unwrapped.asides.sort_by_key(Piece::offset);

        let mut filled = unwrapped.pieces.iter().filter(|piece| !piece.is_blank());
        match (filled.next(), filled.next(), unwrapped.asides.first()) {
            (None, _, None) => return Err(Problem::Empty.at(Place::start())),
            (None, _, Some(aside)) => return Err(Problem::OnlyProse.at(aside.place())),
            (Some(&only), None, _) => {
                unwrapped.pieces = split_joined_lines(only).unwrap_or(unwrapped.pieces);
            }
            (Some(_), Some(_), _) => {}
        }
        Ok(unwrapped)
    }

    /// What is left of a line once its comment is set aside.
    fn without_comment(&mut self, line: Piece<'a>, named: &TileNames) -> Option<Piece<'a>> {
        let Some((before, comment)) = comments::split(line)
            .filter(|(_, comment)| !comment.text.starts_with(|c| c != '#' && named.has(c)))
        else {
            return (!is_lone_punctuation(&line)).then_some(line);
        };
        self.asides.push(comment);
        // Separators alone are an empty row, but a tab or two only indent the comment.
        let is_set_off =
            before.raw.ends_with('\t') && line.raw[before.raw.len()..].starts_with(' ');
        let is_indentation = before.raw.trim().is_empty() && !is_set_off;
        (!is_indentation && !is_lone_punctuation(&before)).then_some(before)
    }

    /// Beside a list that is shaped like a map, other lists and named values are only code.
    fn add_rows(&mut self, mut literals: Vec<Literal<'a>>) {
        literal::stand_up_lone_list(&mut literals);
        let widest = literals
            .iter()
            .filter(|it| it.is_grid())
            .map(Literal::width)
            .max();
        let has_grid = widest.is_some();
        for literal in literals {
            // Pairs beside a wider list are moves or places.
            if literal.is_grid() && !(literal.are_pairs() && widest > Some(2)) {
                self.pieces.extend(literal.between_fences());
            } else if has_grid && (literal.is_named || literal.rows.len() > 1) {
                self.asides.extend(literal.rows);
            } else {
                self.pieces.extend(literal.rows);
            }
        }
    }
}

fn lines_of(text: &str) -> Result<Vec<Piece<'_>>, ReadError> {
    let mut lines = Vec::new();
    for (number, raw) in (1..).zip(place::lines(text)) {
        let line = Piece::new(number, text, raw);
        // What follows the last line ending is no line.
        if line.offset() == text.len() {
            break;
        }
        if lines.len() < MOST_PIECES {
            lines.push(line);
        } else if !line.is_blank() {
            return Err(Problem::TooManyLines.at(line.place()));
        }
    }
    Ok(lines)
}

/// Whether it only opens or closes a string or a list.
fn is_lone_punctuation(piece: &Piece<'_>) -> bool {
    let is_punctuation = |c: char| is_separator(c) || "[]{}".contains(c);
    piece.kind == PieceKind::Line && !piece.is_blank() && piece.text.chars().all(is_punctuation)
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
