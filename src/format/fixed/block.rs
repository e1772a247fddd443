//! Where the rows begin and end, when no header says how many there are.

use std::ops::Range;

use crate::format::error::ReadError;
use crate::format::piece::Piece;
use crate::format::problem::Problem;
use crate::format::prose;

/// A run of pieces that may be rows, by their indices.
pub struct Block {
    /// With the words at its top and bottom that are as wide as the rest. They are rows only in
    /// a format where letters are tiles.
    pub with_words: Range<usize>,
    /// It may be empty.
    pub without_words: Range<usize>,
}

/// The first piece that is not prose, unless a label shows that it is the sample's output.
pub fn first_of_map(pieces: &[Piece<'_>]) -> Option<usize> {
    let first = pieces.iter().position(|piece| !prose::is_prose(piece));
    let above = &pieces[..first.unwrap_or(pieces.len())];
    let is_output = |index: usize| {
        prose::is_answer(&pieces[index]) && above.last().is_some_and(prose::ends_map)
    };
    if first.is_some_and(|index| !is_output(index)) {
        return first;
    }
    // Then the map itself reads as words, and its start is what gives it away.
    let has_start = |piece: &Piece<'_>| {
        prose::could_be_tiles(piece) && piece.text.contains('0') && !prose::is_title_word(piece)
    };
    above.iter().position(has_start).or(first)
}

impl Block {
    /// The block that holds piece `anchor`.
    pub fn around(pieces: &[Piece<'_>], anchor: usize) -> Result<Self, ReadError> {
        let width = pieces[anchor].text.chars().count();
        let belongs = |piece: &&Piece<'_>| !prose::is_prose(piece) || fits_as_row(piece, width);
        let start = anchor - pieces[..anchor].iter().rev().take_while(belongs).count();
        let end = anchor + 1 + pieces[anchor + 1..].iter().take_while(belongs).count();
        check_no_rows_in(&pieces[end..], width)?;

        // A line with a start in it is a row, whatever it spells.
        let is_word =
            |piece: &&Piece<'_>| prose::is_prose(piece) && !piece.text.contains(['0', '@']);
        let top = start + pieces[start..end].iter().take_while(is_word).count();
        let bottom = end - pieces[top..end].iter().rev().take_while(is_word).count();
        Ok(Self {
            with_words: start..end,
            without_words: top..bottom,
        })
    }
}

/// Whether a piece that reads as words could be a row of letters all the same.
fn fits_as_row(piece: &Piece<'_>, width: usize) -> bool {
    piece.text.len() == width
        && piece.text.is_ascii()
        && !piece.text.contains([' ', ':', '-', '='])
        && !prose::ends_map(piece)
        && !prose::is_title_word(piece)
}

/// Refuses to pass over what is below the block, if more rows follow before any label.
fn check_no_rows_in(below: &[Piece<'_>], width: usize) -> Result<(), ReadError> {
    let Some(next) = below.first() else {
        return Ok(());
    };
    // A label in a legacy encoding cannot be read, but it is a label all the same.
    if next.text.matches(char::REPLACEMENT_CHARACTER).count() > 1 {
        return Ok(());
    }
    let has_row = below
        .iter()
        .take_while(|piece| !prose::ends_map(piece))
        .any(|piece| {
            piece.text.len() == width && !prose::is_prose(piece) && !prose::is_answer(piece)
        });
    if has_row {
        return Err(Problem::ProseBetweenRows.at(next.place()));
    }
    Ok(())
}

/// Whether the last of the pieces is the sample's answer, and cannot be a row cut short.
pub fn ends_with_answer(pieces: &[Piece<'_>]) -> bool {
    let [.., above, last] = pieces else {
        return false;
    };
    let has_other_width = last.text.len() != pieces[0].text.len();
    let stands_out =
        last.line > above.line + 1 || last.text.starts_with('-') || above.text.contains(['.', '#']);
    prose::is_answer(last) && has_other_width && stands_out
}
