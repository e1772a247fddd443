//! Finds where the header and the rows of a judge's format could be.

use super::block::{self, Block};
use super::header::Header;
use super::keywords;
use crate::format::error::ReadError;
use crate::format::piece::Piece;
use crate::format::problem::Problem;
use crate::format::spec::Format;

/// How many lines that do not read as words, such as `1194` or `#3`, may stand above a header.
const MOST_ODD_TITLES: usize = 3;

pub enum Outline<'r, 'a> {
    /// A header of keywords leaves no doubt.
    Certain(Header<'r, 'a>),
    /// Numbers at the top may be a header, or a title, or the first rows.
    Uncertain(Candidates<'r, 'a>),
}

pub struct Candidates<'r, 'a> {
    pub pieces: &'r [Piece<'a>],
    /// The index of the first piece that is not a title. `None` if the text is all prose.
    first: Option<usize>,
    /// Those that begin at that piece.
    pub headers: Vec<Header<'r, 'a>>,
    pub opening: Opening<'r, 'a>,
}

/// What the top of a text looks like. It matters only once the usual readings have failed.
pub enum Opening<'r, 'a> {
    Rows,
    /// This line of numbers.
    Header(&'r Piece<'a>),
    /// Odd titles and then this line of numbers, at which these headers begin.
    TitledHeader(&'r Piece<'a>, Vec<Header<'r, 'a>>),
}

impl<'r, 'a> Outline<'r, 'a> {
    /// There is at least one piece, and none is blank. `named` is the format that the user has asked for.
    pub fn of(pieces: &'r [Piece<'a>], named: Option<&'static Format>) -> Result<Self, ReadError> {
        if let Some(header) = keywords::header(pieces, named)? {
            return Ok(Self::Certain(header));
        }
        let first = block::first_of_map(pieces);
        let top = first.unwrap_or(0);
        let header_line = (top..pieces.len())
            .take(1 + MOST_ODD_TITLES)
            .find(|&index| begins_with_header(&pieces[index..]));
        let opening = match header_line {
            None => Opening::Rows,
            Some(index) if index == top => Opening::Header(&pieces[index]),
            Some(index) => {
                Opening::TitledHeader(&pieces[index], Header::of_numbers(pieces, index, named))
            }
        };
        Ok(Self::Uncertain(Candidates {
            pieces,
            first,
            headers: Header::of_numbers(pieces, top, named),
            opening,
        }))
    }
}

impl Candidates<'_, '_> {
    /// The rows if there is no header. Finding them takes a look at every line, which a text with
    /// a good header is spared.
    pub fn block(&self) -> Result<Block, ReadError> {
        let pieces = self.pieces;
        match self.first {
            Some(first) => Block::around(pieces, first),
            None => Err(Problem::OnlyProse.at(pieces[0].place())),
        }
    }
}

/// Several numbers on a line are a header, unless they are digits like those on the lines below.
pub fn begins_with_header(pieces: &[Piece<'_>]) -> bool {
    let Some(numbers) = pieces[0].numbers() else {
        return false;
    };
    let is_tile = |number: &&str| matches!(*number, "0" | "1" | "2");
    let is_as_wide = |piece: &Piece<'_>| piece.words().count() == numbers.len();
    let is_row =
        numbers.iter().all(is_tile) && pieces.len() > 1 && pieces.iter().take(3).all(is_as_wide);
    numbers.len() > 1 && !is_row
}
