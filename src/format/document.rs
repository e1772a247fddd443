//! A text that has been read: its map, and what else there is to say about it.

use super::choose::choose;
use super::decode::Text;
use super::error::ReadError;
use super::outline::Outline;
use super::piece::Piece;
use super::place::Place;
use super::problem::Problem;
use super::reading::{ReadOptions, Reading};
use super::spec::Format;
use super::wrappers::Unwrapped;
use crate::messages::{Message, format as words};
use crate::puzzle::{Draft, Puzzle};
use crate::text::escaped;

/// How many characters a note quotes of the lines that were passed over.
const QUOTED: usize = 24;

/// A map as it was read, before any flag is applied to it.
#[derive(Clone, Debug)]
pub struct Document {
    pub format: &'static Format,
    pub draft: Draft,
    /// What the reader passed over or had to decide, for the user to see.
    pub notes: Vec<Message>,
    /// What the text holds besides the map, and a clean save would drop. Each is a noun phrase.
    pub extras: Vec<Message>,
    /// Errors about the map as a whole point here.
    first_row: Place,
}

impl Document {
    /// A map that came from no text.
    pub fn of(draft: Draft) -> Self {
        Self {
            format: Format::of_judge(draft.spec),
            draft,
            notes: Vec::new(),
            extras: Vec::new(),
            first_row: Place::start(),
        }
    }

    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        let text = Text::decode(bytes)?;
        let unwrapped = Unwrapped::of(&text)?;
        let outline = Outline::of(&unwrapped, options.format)?;
        let reading = choose(&outline, options)?;
        Ok(Self::from_reading(reading, &unwrapped.pieces))
    }

    fn from_reading(reading: Reading, pieces: &[Piece<'_>]) -> Self {
        let format = reading.format;
        let above = &pieces[..reading.used.start];
        let rows = &pieces[reading.first_row..reading.used.end];
        let below = &pieces[reading.used.end..];

        let mut extras: Vec<Message> = [above, below].into_iter().filter_map(describe).collect();
        let mut notes: Vec<Message> = extras.iter().map(words::passed_over).collect();
        notes.extend(reading.notes);
        if let Some(variety) = format.variety
            && has_alias(rows, format)
        {
            extras.push(variety.clone());
        }
        Self {
            format,
            draft: reading.draft,
            notes,
            extras,
            first_row: rows[0].place(),
        }
    }

    /// The puzzle, or an error that says all that the map lacks.
    pub fn build(&self) -> Result<Puzzle, ReadError> {
        self.draft.build().map_err(|_| {
            Problem::Incomplete(self.format, self.draft.missing()).at(self.first_row.clone())
        })
    }
}

/// Whether the rows use a glyph that would be saved as another.
fn has_alias(rows: &[Piece<'_>], format: &Format) -> bool {
    let glyphs = format.glyphs.iter().map(|pair| pair[0]);
    let aliases: Vec<u8> = glyphs.filter(|&glyph| format.is_alias(glyph)).collect();
    rows.iter().any(|row| {
        aliases
            .iter()
            .any(|&alias| row.text.contains(char::from(alias)))
    })
}

/// Names some lines by their numbers and their first words.
fn describe(lines: &[Piece<'_>]) -> Option<Message> {
    let first = lines.first()?;
    let last = lines.last()?;
    let opening: String = first.text.chars().take(QUOTED).collect();
    let quote = escaped(&opening);
    Some(if last.line > first.line {
        words::lines(first.line, last.line, &quote)
    } else if opening.len() < first.text.len() {
        words::long_line(first.line, &quote)
    } else {
        words::line(first.line, &quote)
    })
}
