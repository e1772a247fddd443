//! One way to take a text.

use super::error::ReadError;
use super::options::ReadOptions;
use super::piece::Piece;
use super::rows::{Cut, Rows};
use super::spec::{Ends, Field, Format};
use crate::messages::Message;
use crate::puzzle::Draft;

pub type Attempt<'a> = Result<Reading<'a>, ReadError>;

/// A map, and which of a text's pieces it is made of.
pub struct Reading<'a> {
    pub format: &'static Format,
    pub draft: Draft,
    /// Where it begins in the text: at its header, or else at its first row.
    pub top: Piece<'a>,
    /// Each number that goes with its rows, and what it stands for.
    pub header: Vec<(Piece<'a>, Field)>,
    /// A piece for each row of the draft.
    pub rows: Vec<Piece<'a>>,
    pub cut: Cut,
    /// Whether separators had to be dropped, or an unlabelled line passed over.
    pub is_repaired: bool,
    /// What had to be decided on the way.
    pub notes: Vec<Message>,
    /// Why the draft is only a guess, if it is.
    pub doubt: Option<ReadError>,
    /// Where the format has no fixed tiles: each of the text's glyphs, and its tile.
    pub own_tiles: Vec<(char, u8)>,
    /// The later formats that read the same text.
    pub other_formats: Vec<&'static Format>,
}

impl<'a> Reading<'a> {
    /// A reading with no header, and nothing to say.
    pub fn new(format: &'static Format, draft: Draft, rows: Rows<'_, 'a>) -> Self {
        Self {
            format,
            draft,
            top: rows.pieces[0],
            header: Vec::new(),
            rows: rows.pieces.to_vec(),
            cut: rows.cut,
            is_repaired: rows.are_separated(),
            notes: Vec::new(),
            doubt: None,
            own_tiles: Vec::new(),
            other_formats: Vec::new(),
        }
    }

    pub fn rows(&self) -> Rows<'_, 'a> {
        Rows {
            pieces: &self.rows,
            cut: self.cut,
        }
    }

    pub fn last_row(&self) -> Piece<'a> {
        self.rows[self.rows.len() - 1]
    }

    /// Whether the flags fit it, and with them it lacks nothing.
    pub fn is_complete(&self, options: &ReadOptions) -> bool {
        let flags = &options.overrides;

        self.doubt.is_none()
            && flags.check(&self.draft).is_ok()
            && self
                .draft
                .missing()
                .into_iter()
                .all(|part| flags.supplies(part))
    }

    /// Whether the text itself says where the start is, or the puzzle has none.
    pub fn has_own_start(&self) -> bool {
        let is_marked = self.draft.start.is_some() && self.format.ends == Ends::InText;
        is_marked || self.draft.spec.start.is_none()
    }
}
