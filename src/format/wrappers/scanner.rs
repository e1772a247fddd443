//! Finds the rows in a literal of any language: its strings, and its innermost lists of cells.
//! Names, types and calls round them are the language's business.

use super::comments;
use super::group::{Group, Lead};
use super::lexer::{self, Token};
use super::literal::Literal;
use crate::format::error::ReadError;
use crate::format::piece::{MOST_PIECES, Piece, PieceKind, QUOTES, one_character, quoted_parts};
use crate::format::place;
use crate::format::problem::Problem;
use crate::format::prose;

/// Brackets deeper than this are no map.
const DEEPEST: usize = 12;

/// Some lines of code, up to where their brackets close.
pub struct Code<'a> {
    pub lines: usize,
    pub literals: Vec<Literal<'a>>,
    pub asides: Vec<Piece<'a>>,
}

#[derive(Default)]
struct Scanner<'a> {
    /// The groups that are open, from the outermost.
    open: Vec<Group<'a>>,
    literals: Vec<Literal<'a>>,
    asides: Vec<Piece<'a>>,
    rows_found: usize,
    /// Where the last subscript, such as the `[3]` of `int[3][4]`, ended.
    subscript_end: Option<usize>,
}

/// The code that begins with the first of the lines, if it holds any row.
pub fn scan<'a>(lines: &[Piece<'a>]) -> Result<Option<Code<'a>>, ReadError> {
    let first = lines[0];
    if first.kind == PieceKind::Fence
        || prose::is_plain_at_both_ends(first.text)
        || !lexer::has_list_marks(first.text)
        || has_labels_of_r(first.text)
        || is_legend(first)
        || is_row_of_a_table(first.raw)
        || prose::ends_map(&first.part(first.raw.split(['[', '"']).next().unwrap_or_default()))
    {
        return Ok(None);
    }
    let mut scanner = Scanner::default();
    scanner.open.push(Group::new(first, None, Lead::Nothing));
    let mut used = 0;
    let mut is_in_comment = false;
    for line in lines {
        if line.kind == PieceKind::Fence && !is_in_comment && !line.raw.contains("/*") {
            break;
        }
        if line.kind == PieceKind::Fence || is_in_comment {
            is_in_comment ^= line.kind == PieceKind::Fence;
            scanner.asides.push(*line);
        } else if !scanner.scan_line(*line)? {
            return Ok(None);
        }
        used += 1;
        if scanner.open.len() == 1 {
            break;
        }
    }
    let last = lines[used - 1].raw;
    while !scanner.open.is_empty() {
        scanner.close(&last[last.len()..]);
    }
    Ok((!scanner.literals.is_empty()).then_some(Code {
        lines: used,
        literals: scanner.literals,
        asides: scanner.asides,
    }))
}

/// R prints `[,1]` above a column, and `[1,]` before a row.
fn has_labels_of_r(line: &str) -> bool {
    let Some((label, rest)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) else {
        return false;
    };
    label.trim_matches(',').parse::<u16>().is_ok() && label.contains(',') && rest.starts_with(' ')
}

/// Whether it quotes tiles in a sentence, as in `'#' is a wall, '.' is floor`.
fn is_legend(line: Piece<'_>) -> bool {
    let line = comments::split(line).map_or(line, |(before, _)| before);
    let mut after_quotes = line.raw.split(QUOTES).skip(2).step_by(2);
    !line.raw.contains(['[', '{'])
        && quoted_parts(line.raw).all(|tile| one_character(tile).is_some())
        && after_quotes.any(|words| prose::is_remark(words.trim_start_matches(':')))
}

/// Markdown's backticks round a cell make no code of its line.
fn is_row_of_a_table(line: &str) -> bool {
    line.trim_start().starts_with('|')
        || (line.contains(" | ") && !line.contains(['[', '{', '"', '\'']))
}

/// Whether a line break is added to a row that has none, as in `"S.#" + "\n"`.
fn ends_the_row_before(before: &str) -> bool {
    let row = before.trim_end().strip_suffix('+').map(str::trim_end);
    row.and_then(|row| row.strip_suffix(QUOTES))
        .is_some_and(|row| !row.ends_with("\\n"))
}

impl<'a> Scanner<'a> {
    /// Tells whether the line can be code.
    fn scan_line(&mut self, line: Piece<'a>) -> Result<bool, ReadError> {
        let is_among_rows = self.open.last().is_some_and(|group| !group.rows.is_empty());
        if is_among_rows && !line.is_blank() && !lexer::has_list_marks(line.text) {
            let is_closing = line.text.starts_with([']', '}', ')', '#', '/']);
            self.asides.extend((!is_closing).then_some(line));
        }
        let mut rest = lexer::skip_separators(line.raw);
        while let Some(group) = self.open.last_mut()
            && let Some((token, text)) = lexer::first_token(rest, group.takes_as_comment(rest))
        {
            let before = &line.raw[..line.raw.len() - rest.len()];
            let after = &rest[text.len()..];
            match token {
                Token::Word => group.words += 1,
                Token::Comment => self.asides.push(line.part(text)),
                // It is a key, as in JSON.
                Token::String(_) if after.trim_start().starts_with(':') => {}
                Token::String("\\n") if ends_the_row_before(before) => {}
                Token::String(string) => self.add_string(line.part(string), Lead::of(before)),
                Token::Open(bracket) => {
                    let follows_subscript = self.subscript_end == Some(line.offset_of(text));
                    let lead = if follows_subscript {
                        Lead::Word
                    } else {
                        Lead::of(before)
                    };
                    self.open
                        .push(Group::new(line.part(after), Some(bracket), lead));
                }
                Token::Close if group.bracket.is_none() => {}
                Token::Close => self.close(text),
            }
            if self.open.len() > DEEPEST {
                return Ok(false);
            }
            let waiting = self.open.last().map_or(0, |group| group.rows.len());
            if self.rows_found + waiting + self.asides.len() > MOST_PIECES {
                return Err(Problem::TooManyLines.at(line.place_of(text)));
            }
            rest = lexer::skip_separators(after);
        }
        Ok(true)
    }

    fn add_string(&mut self, string: Piece<'a>, lead: Lead) {
        let Some(group) = self.open.last_mut() else {
            return;
        };
        let is_long = one_character(string.raw).is_none() && !string.raw.is_empty();
        let string = string.of_kind(PieceKind::String);
        let rows = || {
            let lines = string.raw.split_terminator("\\n").take(MOST_PIECES + 1);
            lines.map(|row| string.part(row))
        };
        match lead {
            Lead::Word | Lead::Words if group.bracket.is_none() => {}
            Lead::Name if string.raw.is_empty() => {}
            Lead::Name => self.found(Literal::new(rows().collect(), true)),
            _ if is_long => {
                group.has_long_string = true;
                group.rows.extend(rows());
            }
            _ => group.rows.push(string),
        }
    }

    /// Ends the innermost group where `bracket` begins.
    fn close(&mut self, bracket: &'a str) {
        let Some(group) = self.open.pop() else {
            return;
        };
        let is_nested = self.open.len() > 1;
        let is_named = group.lead == Lead::Name;
        let mut literal = Literal::new(Vec::new(), is_named);
        if group.lists_cells(is_nested) {
            let cells = group.inside.up_to(bracket).of_kind(PieceKind::List);
            literal.rows = if is_nested && !is_named {
                vec![cells]
            } else {
                lines_of(cells)
            };
            let are_all_tiles = group.words == 0 && !group.has_long_string;
            literal.may_be_a_column = !is_nested && are_all_tiles && literal.rows.len() == 1;
        } else {
            literal.rows = group.rows;
            if group.bracket == Some('[') && group.lead == Lead::Word {
                self.subscript_end = Some(group.inside.offset_of(bracket) + 1);
            }
        }
        let is_in_a_sentence = !is_nested && group.lead == Lead::Words && literal.rows.len() == 1;
        match self.open.last_mut() {
            _ if literal.rows.is_empty() || is_in_a_sentence => {}
            None => {
                for row in literal.rows {
                    self.found(Literal {
                        may_be_a_column: literal.may_be_a_column,
                        ..Literal::of_line(row)
                    });
                }
            }
            // One row is a part of whatever it stands in.
            Some(outer) if literal.rows.len() == 1 && !is_named && !literal.may_be_a_column => {
                outer.rows.append(&mut literal.rows);
                self.mark_open_groups();
            }
            Some(_) => self.found(literal),
        }
    }

    fn found(&mut self, literal: Literal<'a>) {
        self.rows_found += literal.rows.len();
        self.literals.push(literal);
        self.mark_open_groups();
    }

    /// Whatever has a row inside it, however deep, is no row itself. So no two rows overlap.
    fn mark_open_groups(&mut self) {
        for group in &mut self.open {
            group.has_groups = true;
        }
    }
}

/// A list of cells that is inside no other has a row on each of its lines.
fn lines_of<'a>(list: Piece<'a>) -> Vec<Piece<'a>> {
    let mut rows = Vec::new();
    for (below, raw) in place::lines(list.raw).enumerate().take(MOST_PIECES) {
        let mut row = list.part(raw);
        row.line += below;
        let row = comments::split(row).map_or(row, |(before, _)| before);
        rows.extend((!row.is_blank()).then_some(row));
    }
    rows
}
