//! Text to map and back.
//!
//! Reading goes forward in stages. Each takes something off the text, or tries a few ways to cut
//! it, and asks the next stage what comes of them:
//!
//! | Stage | File | Helped by |
//! |---|---|---|
//! | Decode the bytes | `decode` | |
//! | Take off fences, code and comments | `wrappers` | `piece`, `prose` |
//! | Try the formats that come last | `late` | `test_cases` |
//! | In a program, find the map | `program` | `computed` |
//! | Find the first of several samples | `samples` | |
//! | Take off row numbers and column labels | `labels` | |
//! | Choose between the two readers below | `choose` | |
//! | Read a format whose tiles are fixed | `fixed` | `clues`, `argument`, `number`, `tiles` |
//! | Read a maze of any tiles | `maze` | `sheet` |
//!
//! `document` starts them, and `passed_over` reports what they left out. All that is special to a
//! format with fixed tiles is its row in `table`, or in `late_table`.
//!
//! `write` makes a clean text of a map, and `rewrite` puts edits into the text that it came from.

mod argument;
mod choose;
mod clues;
mod computed;
mod decode;
mod document;
mod error;
mod fixed;
mod labels;
mod late;
mod late_table;
mod maze;
mod number;
mod options;
mod passed_over;
mod piece;
mod place;
mod problem;
mod program;
mod prose;
mod reading;
mod rewrite;
mod rows;
mod samples;
mod sheet;
mod spec;
mod table;
mod test_cases;
mod tiles;
mod wrappers;
mod write;

pub use decode::{MAX_INPUT, Text, decode_wide};
pub use document::Document;
pub use error::ReadError;
pub use options::{ReadOptions, TileNames};
pub use place::Place;
pub use rewrite::{line_ending, rewrite};
pub use sheet::Sheet;
pub use spec::Format;
pub use table::{FORMATS, UnknownFormat};

use crate::puzzle::Puzzle;

/// Reads a map in any format that the command line knows, finding the format from the content.
///
/// ```
/// let error = gridscope::read("2 3\n0.#\n.?1\n").unwrap_err();
/// assert_eq!((error.line(), error.column()), (3, 2));
/// ```
///
/// # Errors
/// If the text is not a map, could be more than one, or lacks something such as its budgets.
pub fn read(text: impl AsRef<[u8]>) -> Result<Puzzle, ReadError> {
    Document::read(text.as_ref(), &ReadOptions::default())?.build()
}
