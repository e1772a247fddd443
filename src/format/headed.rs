//! Readings of a text that begins with a header.

use super::pieces::Piece;
use super::table::{BOJ1194, BOJ2178, FORMATS, Field, MOVINGAI, Quirk};
use super::tiles::{Reading, Rows, too_large};
use super::{Format, ReadError, prose};
use crate::grid::{MAX_SIDE, Pos, Size};
use crate::puzzle::Draft;
use crate::scene::{MAX_NUMBER, Role};
use crate::text::count;

/// The numbers at the top of a text, taken as a header.
pub struct Header<'a> {
    pieces: &'a [Piece<'a>],
    /// Which pieces it is made of.
    span: std::ops::Range<usize>,
    numbers: Vec<(Piece<'a>, &'a str)>,
    format: &'static Format,
    /// Whether the format is beyond doubt.
    settled: bool,
}

/// Every header that could begin at piece `first`. There may be several, since rows can be
/// numbers too.
pub fn headers<'a>(
    pieces: &'a [Piece<'a>],
    first: usize,
    named: Option<&'static Format>,
) -> Vec<Header<'a>> {
    let (mut headers, mut numbers) = (Vec::new(), Vec::new());
    for (index, piece) in pieces.iter().enumerate().skip(first).take(6) {
        let Some(words) = piece.numbers() else { break };
        numbers.extend(words.into_iter().map(|word| (*piece, word)));
        // A format that has no header of its own may still be given its size.
        let format = match named {
            Some(format) => (format.fields().count().max(2) == numbers.len()).then_some(format),
            None => FORMATS
                .into_iter()
                .find(|format| format.fields().count() == numbers.len()),
        };
        let settled = named.is_some();
        headers.extend(format.map(|format| Header {
            pieces,
            span: first..index + 1,
            numbers: numbers.clone(),
            format,
            settled,
        }));
    }
    headers
}

/// The header in words of a Moving AI map, if the text has one.
pub fn octile<'a>(pieces: &'a [Piece<'a>]) -> Option<Result<Header<'a>, ReadError>> {
    let starts_with = |piece: &Piece<'_>, words: &[&str]| {
        piece.text.len() < 64
            && words
                .iter()
                .zip(piece.words().chain([""]))
                .all(|(word, found)| word.eq_ignore_ascii_case(found))
    };
    let first = pieces
        .iter()
        .position(|piece| starts_with(piece, &["type", "octile"]))?;
    let lines = &pieces[first..pieces.len().min(first + 4)];
    let find = |name: &str, shape: &str| {
        let line = lines.iter().find(|piece| starts_with(piece, &[name]));
        let number = line.map(|line| (*line, line.words().nth(1).unwrap_or(line.end())));
        number.ok_or_else(|| {
            lines[0].fault(
                lines[0].text,
                format!("this header is incomplete; expected a line '{shape}' below"),
            )
        })
    };
    Some(find("map", "map").and_then(|_| {
        let numbers = vec![
            find("height", "height ROWS")?,
            find("width", "width COLUMNS")?,
        ];
        Ok(Header {
            pieces,
            span: first..first + 4,
            numbers,
            format: &MOVINGAI,
            settled: true,
        })
    }))
}

impl Header<'_> {
    /// How well the rows bear it out, to choose whose error to show when no reading fits.
    pub fn plausibility(&self) -> (bool, bool, bool) {
        let [rows, cols] = [0, 1].map(|n| self.numbers[n].1.parse::<usize>().unwrap_or(0));
        let body = &self.pieces[self.span.end..];
        let is_row = |piece: &Piece<'_>| piece.text.len() == cols || piece.words().count() == cols;
        let ate_a_row = self.span.len() > 1
            && self.pieces[self.span.end - 1].words().count() == 1
            && self.pieces[self.span.start].words().count() > 1;
        (
            !ate_a_row,
            body.first().is_none_or(is_row),
            body.len() == rows,
        )
    }

    pub fn read(&self) -> Result<Reading, ReadError> {
        let size = Size::new(self.side(0, "rows")?, self.side(1, "columns")?);
        let first_row = self.span.end
            + usize::from(self.pieces.get(self.span.end).is_some_and(prose::is_fence));
        let body = &self.pieces[first_row..];
        // When the lines are just as many as the header says, one of the right width is a row,
        // whatever it spells.
        let is_exact = body.len() == size.rows;
        let ends_map = |piece: &Piece<'_>| {
            !(is_exact && piece.text.len() == size.cols) && prose::ends_map(piece)
        };
        let body = &body[..body.iter().position(ends_map).unwrap_or(body.len())];
        let (rows, rest) = body.split_at(size.rows.min(body.len()));
        let format = self.format_of(Rows::new(rows, Some(self.format)), size)?;
        let rows = Rows::new(rows, Some(format));
        let mut draft = rows.draft(format, size.cols, "the header says")?;
        if rows.pieces.len() < size.rows {
            let last = &self.pieces[first_row + rows.pieces.len() - 1];
            let found = count(rows.pieces.len(), "row");
            return Err(last.fault(
                last.end(),
                format!(
                    "the map ends after {found}; expected {}, as the header says",
                    size.rows
                ),
            ));
        }
        let repaired = check_rest(rows, rest, size, format)? || rows.separated;
        self.fill_in(format, rows, &mut draft)?;
        Ok(Reading {
            format,
            draft,
            used: self.span.start..first_row + size.rows,
            first_row,
            repaired,
            notes: Vec::new(),
        })
    }

    fn fault(&self, n: usize, message: String) -> ReadError {
        self.numbers[n].0.fault(self.numbers[n].1, message)
    }

    fn side(&self, n: usize, what: &str) -> Result<usize, ReadError> {
        let word = self.numbers[n].1;
        match word.parse::<usize>() {
            Ok(side) if (1..=MAX_SIDE).contains(&side) => Ok(side),
            _ if word.len() > 3
                && word.bytes().all(|byte| byte.is_ascii_digit())
                && word.bytes().any(|byte| byte != b'0') =>
            {
                Err(self.fault(n, too_large(what, clipped(word))))
            }
            _ => Err(self.fault(
                n,
                format!(
                    "'{}' is no number of {what}; expected 1 to {MAX_SIDE}",
                    clipped(word)
                ),
            )),
        }
    }

    fn number(
        &self,
        n: usize,
        what: &str,
        range: std::ops::RangeInclusive<u64>,
    ) -> Result<u64, ReadError> {
        let word = self.numbers[n].1;
        word.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let most = if *range.end() == MAX_NUMBER {
                    "10^18".to_owned()
                } else {
                    range.end().to_string()
                };
                self.fault(
                    n,
                    format!(
                        "{what} cannot be {}; expected {} to {most}",
                        clipped(word),
                        range.start()
                    ),
                )
            })
    }

    /// Two numbers and rows of 0 and 1 may be either of two judges' maps.
    fn format_of(&self, rows: Rows<'_>, size: Size) -> Result<&'static Format, ReadError> {
        let corners = rows.pieces.first().zip(rows.pieces.last());
        let has_corners = corners.is_some_and(|(top, bottom)| {
            rows.cells(top).next() == Some("1") && rows.cells(bottom).last() == Some("1")
        });
        if self.settled
            || self.format != &BOJ1194
            || size.rows < 2
            || size.cols < 2
            || !has_corners
            || !rows.census().only(b"01")
        {
            return Ok(self.format);
        }
        match rows
            .pieces
            .iter()
            .map(|row| row.text.matches('0').count())
            .sum()
        {
            1 if rows.pieces.len() == size.rows => {
                let message = "this could be a boj1194 map (0 starts) or a boj2178 one (0 is a wall); say which with --format";
                let row = rows
                    .pieces
                    .iter()
                    .find(|row| row.text.contains('0'))
                    .unwrap_or(&rows.pieces[0]);
                Err(row.fault(&row.text[row.text.find('0').unwrap_or(0)..], message))
            }
            _ => Ok(&BOJ2178),
        }
    }

    fn fill_in(&self, format: &Format, rows: Rows<'_>, draft: &mut Draft) -> Result<(), ReadError> {
        let size = draft.size();
        let mut start = Pos::default();
        for (n, field) in format.fields().enumerate() {
            match field {
                Field::Rows | Field::Cols => {}
                Field::Number(number) => draft.numbers.set(
                    number,
                    self.number(n, &number.meaning.to_string(), 0..=MAX_NUMBER)?,
                ),
                Field::StartRow => {
                    start.row =
                        self.number(n, "the start's row", 1..=size.rows as u64)? as usize - 1
                }
                Field::StartCol => {
                    start.col =
                        self.number(n, "the start's column", 1..=size.cols as u64)? as usize - 1;
                    if draft.look(start).role == Role::Wall {
                        return Err(self.fault(
                            n - 1,
                            "the start is on a wall; expected an open cell, counted from 1"
                                .to_owned(),
                        ));
                    }
                    draft.start = Some(start);
                }
            }
        }
        mark_corners(format, rows, draft)
    }
}

/// Gives a corner-to-corner map its start and its exit.
pub fn mark_corners(format: &Format, rows: Rows<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    let Some(exit) = draft.spec.exit.filter(|_| format.quirk == Quirk::Corners) else {
        return Ok(());
    };
    let corners = [
        Pos::default(),
        Pos::new(draft.size().rows - 1, draft.size().cols - 1),
    ];
    if let Some(corner) = corners
        .into_iter()
        .find(|&corner| draft.look(corner).role == Role::Wall)
    {
        let row = &rows.pieces[corner.row];
        return Err(row.fault(
            rows.cells(row).nth(corner.col).unwrap_or(row.text),
            "this corner is a wall; expected '1' at both ends",
        ));
    }
    draft.start = Some(corners[0]);
    draft.tiles_mut()[corners[1]] = exit;
    Ok(())
}

/// Refuses lines after the last row that may be rows themselves. Tells whether it let an
/// unlabelled answer pass.
fn check_rest(
    rows: Rows<'_>,
    rest: &[Piece<'_>],
    size: Size,
    format: &Format,
) -> Result<bool, ReadError> {
    let is_row = |piece: &Piece<'_>| {
        rows.cells(piece).count() == size.cols
            && rows
                .cells(piece)
                .all(|cell| matches!(cell.as_bytes(), [glyph] if format.tile(*glyph).is_some()))
    };
    let Some(next) = rest
        .first()
        .filter(|&next| !prose::is_prose(next) || is_row(next))
    else {
        return Ok(false);
    };
    let (top, bottom) = (rows.pieces[0].line, rows.pieces[size.rows - 1].line);
    let is_number = rest.len() == 1
        && prose::is_answer(next)
        && !is_row(next)
        && (size.rows > 1 || !rows.separated);
    let is_set_apart = bottom - top + 1 == size.rows && next.line > bottom + 1;
    let is_grid = format.spec.start.is_none()
        && is_set_apart
        && rest.len() == size.rows
        && rest.iter().all(is_row);
    match is_number || is_grid {
        true => Ok(true),
        false => Err(next.fault(
            next.text,
            format!(
                "a row too many; expected {}, as the header says",
                count(size.rows, "row")
            ),
        )),
    }
}

fn clipped(word: &str) -> String {
    if word.len() > 32 {
        format!("{}...", &word[..word.floor_char_boundary(29)])
    } else {
        word.to_owned()
    }
}
