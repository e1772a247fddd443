//! Text to map and back.
//!
//! Reading goes in stages, a file for each: `decode` makes text of bytes, `pieces` cuts it into
//! would-be rows, `prose` tells words from rows, `headed` and `bare` each try a reading, `tiles`
//! turns rows into cells, and `choose` picks among the readings that fit.

mod bare;
mod choose;
mod decode;
mod error;
mod headed;
mod margins;
mod pieces;
mod prose;
mod table;
mod tiles;
mod write;

pub use error::ReadError;
pub use table::{FORMATS, Format};

use crate::messages::Message;
use crate::puzzle::{Draft, Missing, Overrides, Puzzle};
use crate::text::series;

/// The largest input, in bytes.
pub const MAX_INPUT: usize = 64 << 20;

/// What the flags say about a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub format: Option<&'static Format>,
    pub overrides: Overrides,
}

/// A map as it was read, before any flag is applied to it.
#[derive(Clone, Debug)]
pub struct Document {
    pub format: &'static Format,
    pub draft: Draft,
    /// What the reader passed over or had to decide, for the user to see.
    pub notes: Vec<Message>,
    /// What the text holds besides the map, and a clean save would drop. Each is a noun phrase.
    pub extras: Vec<Message>,
    /// Points at the first row, for complaints about the map as a whole.
    origin: ReadError,
}

impl Document {
    /// A map that came from no text.
    pub fn of(draft: Draft) -> Self {
        let format = Format::of_judge(draft.spec);
        Self {
            format,
            draft,
            notes: Vec::new(),
            extras: Vec::new(),
            origin: ReadError::at_start(""),
        }
    }

    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        let text = decode::decode(bytes)?;
        choose::choose(&pieces::Text::cut(&text)?, options)
    }

    /// The puzzle, or an error that names the flags which would supply what it lacks.
    pub fn build(&self) -> Result<Puzzle, ReadError> {
        self.draft.build().map_err(|_| {
            let missing = self.draft.missing();
            let what = series(missing.iter().map(|part| part.name()), "and");
            let flags = series(missing.iter().map(|part| part.flag()), "and");
            let glyph = match missing.first() {
                Some(Missing::Start) => self.draft.spec.start,
                Some(Missing::Exit) => self.draft.spec.exit,
                _ => None,
            };
            let tile = glyph
                .and_then(|glyph| self.format.written(glyph))
                .map(|glyph| format!("a '{}' in it, or ", char::from(glyph)));
            self.origin.saying(format!(
                "this {} map lacks {what}; expected {}{flags}",
                self.format.name,
                tile.unwrap_or_default()
            ))
        })
    }
}

/// Reads a map in any format that the command line knows, finding the format from the content.
///
/// ```
/// let error = gridscope::read("2 3\n0.#\n.?1\n").unwrap_err();
/// assert_eq!((error.line(), error.column()), (3, 2));
/// ```
///
/// # Errors
/// If the text is no map, could be more than one, or lacks something such as its budgets.
pub fn read(text: impl AsRef<[u8]>) -> Result<Puzzle, ReadError> {
    Document::read(text.as_ref(), &ReadOptions::default())?.build()
}
