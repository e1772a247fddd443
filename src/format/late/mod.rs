//! The late formats: those whose texts are all digits, and so look like one another's and
//! like those of earlier formats. They get only what no earlier format reads, so that a text keeps
//! its meaning as formats are added. Where a second format fits too, a note names it.

mod other_formats;
mod reader;
mod short_cut;

use super::options::ReadOptions;
use super::piece::Piece;
use super::reading::Attempt;

/// In bytes. To find that no early format reads a longer text would take longer than to solve it.
const LARGE_TEXT: usize = 1 << 16;

/// `text` is all of the text, of which the pieces are what may be rows.
pub fn read<'a>(text: &str, pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    if text.len() > LARGE_TEXT
        && let Some(reading) = short_cut::read(pieces, options)
    {
        return Ok(reading);
    }
    reader::read(text, pieces, options)
}
