//! A text that has been read: its map, and what else there is to say about it.

use super::decode::Text;
use super::error::ReadError;
use super::options::ReadOptions;
use super::place::Place;
use super::problem::Problem;
use super::reading::Reading;
use super::sheet::Sheet;
use super::spec::{Format, Frame};
use super::wrappers::Unwrapped;
use super::{computed, late, passed_over, test_cases};
use crate::messages::{Message, format as words};
use crate::puzzle::{Draft, Puzzle};

/// A map as it was read, before any flag is applied to it.
#[derive(Clone, Debug)]
pub struct Document {
    pub format: &'static Format,
    pub draft: Draft,
    /// What the reader passed over or had to decide, for the user to see.
    pub notes: Vec<Message>,
    /// Why the draft is only a guess, if the user has yet to say what the walls are.
    pub doubt: Option<ReadError>,
    /// The other formats that read the same text.
    pub other_formats: Vec<&'static Format>,
    /// Where the format has no fixed tiles: each of the text's glyphs, and its tile.
    own_tiles: Vec<(char, u8)>,
    /// Errors about the map as a whole point here.
    first_row: Place,
}

/// Runs the stages in turn, and shows their result to `then`, since it borrows from the text.
pub(super) fn with_reading<T>(
    bytes: &[u8],
    options: &ReadOptions,
    then: impl FnOnce(&str, &Unwrapped<'_>, Reading<'_>) -> T,
) -> Result<T, ReadError> {
    let text = Text::decode(bytes)?;
    let unwrapped = Unwrapped::of(text.as_str(), &options.tiles)?;
    let attempt = late::read(text.as_str(), &unwrapped.pieces, options);
    let is_early = |reading: &Reading<'_>| reading.format.late.is_none();
    if !attempt
        .as_ref()
        .is_ok_and(|it| is_early(it) && it.is_complete(options))
        && let Some(first) = test_cases::first(text.as_str())
        && let Ok(unwrapped) = Unwrapped::of(first, &options.tiles)
        && let Ok(mut reading) = late::read(first, &unwrapped.pieces, options)
        && matches!(reading.format.frame, Frame::Lists(_))
    {
        reading.notes.push(words::FIRST_SAMPLE_TAKEN);
        return Ok(then(text.as_str(), &unwrapped, reading));
    }
    let reading = computed::refuse(attempt, &unwrapped.pieces)?;
    Ok(then(text.as_str(), &unwrapped, reading))
}

impl Document {
    /// A map that came from no text.
    pub fn of(draft: Draft) -> Self {
        Self {
            format: Format::of_puzzle(draft.spec),
            draft,
            notes: Vec::new(),
            doubt: None,
            other_formats: Vec::new(),
            own_tiles: Vec::new(),
            first_row: Place::start(),
        }
    }

    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        with_reading(bytes, options, |_, unwrapped, reading| {
            let mut notes = passed_over::notes(unwrapped, &reading);
            notes.extend(reading.notes);
            Self {
                format: reading.format,
                draft: reading.draft,
                notes,
                doubt: reading.doubt,
                other_formats: reading.other_formats,
                own_tiles: reading.own_tiles,
                first_row: reading.rows[0].place(),
            }
        })
    }

    /// The cells of the text's map as they are written.
    pub fn sheet(bytes: &[u8], options: &ReadOptions) -> Result<Sheet, ReadError> {
        with_reading(bytes, options, |_, _, reading| {
            Sheet::of(reading.rows(), reading.draft.size().cols)
        })?
    }

    /// The tile that a glyph stands for in this text.
    pub fn tile(&self, glyph: char) -> Option<u8> {
        let own = self.own_tiles.iter().find(|&&(own, _)| own == glyph);
        own.map(|&(_, tile)| tile)
            .or_else(|| self.format.tile(u8::try_from(glyph).ok()?))
    }

    /// The glyphs that this text may write a tile with, from the likeliest.
    pub fn glyphs(&self, tile: u8) -> impl Iterator<Item = char> {
        let own = self.own_tiles.iter().filter(move |&&(_, own)| own == tile);
        own.map(|&(glyph, _)| glyph)
            .chain(self.format.written(tile).map(char::from))
    }

    /// The puzzle, or an error that says all that the map lacks.
    pub fn build(&self) -> Result<Puzzle, ReadError> {
        if let Some(doubt) = &self.doubt {
            return Err(doubt.clone());
        }
        self.draft.build().map_err(|_| {
            Problem::Incomplete(self.format, self.draft.missing()).at(self.first_row.clone())
        })
    }
}
