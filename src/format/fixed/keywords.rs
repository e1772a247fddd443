//! A header whose lines begin with words, as Moving AI's do.

use super::header::Header;
use crate::format::error::ReadError;
use crate::format::piece::Piece;
use crate::format::problem::{Problem, Side};
use crate::format::spec::{Format, Frame, Keywords};
use crate::format::table::FORMATS;

/// How many lines a header of keywords has.
const KEYWORD_LINES: usize = 4;
/// In bytes. Stopping here saves splitting each row of a large map into words.
const LONGEST_KEYWORD_LINE: usize = 63;

/// The header, if the text has the first line of one. `named` is the format that the user has
/// asked for.
pub fn header<'r, 'a>(
    pieces: &'r [Piece<'a>],
    named: Option<&'static Format>,
) -> Result<Option<Header<'r, 'a>>, ReadError> {
    for format in FORMATS {
        if let Frame::Keywords(keywords) = format.frame
            && named.is_none_or(|named| named == format)
            && let Some(first) = position_of(keywords.opening, pieces)
        {
            let span = first..pieces.len().min(first + KEYWORD_LINES);
            return Ok(Some(Header {
                pieces,
                numbers: size_after_keywords(keywords, &pieces[span.clone()])?,
                span,
                format,
                is_format_certain: true,
            }));
        }
    }
    Ok(None)
}

/// Whether the text has the first line of a header of keywords.
pub fn has_keywords(pieces: &[Piece<'_>]) -> bool {
    FORMATS.iter().any(|format| match format.frame {
        Frame::Keywords(keywords) => position_of(keywords.opening, pieces).is_some(),
        _ => false,
    })
}

/// The first of the pieces that begins with these words, in any case.
fn position_of(keywords: &str, pieces: &[Piece<'_>]) -> Option<usize> {
    pieces.iter().position(|piece| {
        let mut words = piece.words();
        let is_next = |keyword| {
            words
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case(keyword))
        };
        piece.text.len() <= LONGEST_KEYWORD_LINE && keywords.split(' ').all(is_next)
    })
}

/// The words that give the rows and the columns. After the first, the lines may be in any order.
fn size_after_keywords<'a>(
    keywords: Keywords,
    lines: &[Piece<'a>],
) -> Result<Vec<Piece<'a>>, ReadError> {
    if position_of(keywords.closing, lines).is_none() {
        return Err(Problem::NoKeyword(keywords.closing).at(lines[0].place()));
    }
    let mut numbers = Vec::new();
    for (side, keyword) in [(Side::Rows, keywords.rows), (Side::Columns, keywords.cols)] {
        let Some(index) = position_of(keyword, lines) else {
            return Err(Problem::NoSideKeyword(side, keyword).at(lines[0].place()));
        };
        let line = &lines[index];
        let nothing = &line.text[line.text.len()..];
        numbers.push(line.part(line.words().nth(1).unwrap_or(nothing)));
    }
    Ok(numbers)
}
