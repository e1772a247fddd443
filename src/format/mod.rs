//! Text to map and back.
//!
//! Reading goes forward in four stages, and each hands a type of its own to the next:
//!
//! | Stage | Gives | File | Helped by |
//! |---|---|---|---|
//! | Decode | `Text` | `decode` | |
//! | Take off wrappers | `Unwrapped` | `wrappers` | `piece` |
//! | Find the rows | `Outline` | `outline` | `header`, `block`, `prose` |
//! | Choose a format | `Reading` | `choose` | `headed`, `bare`, `tiles`, `margins` |
//!
//! `document` runs them in turn. None of them names a format or a puzzle: all that is special to
//! a format is its row in `table`.

mod bare;
mod block;
mod choose;
mod clues;
mod decode;
mod document;
mod error;
mod headed;
mod header;
mod margins;
mod outline;
mod piece;
mod place;
mod problem;
mod prose;
mod reading;
mod rows;
mod spec;
mod table;
mod tiles;
mod wrappers;
mod write;

pub use decode::MAX_INPUT;
pub use document::Document;
pub use error::ReadError;
pub use reading::ReadOptions;
pub use spec::Format;
pub use table::FORMATS;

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
