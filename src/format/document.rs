//! A text that has been read: its map, and what else there is to say about it.

use super::decode::Text;
use super::error::ReadError;
use super::options::ReadOptions;
use super::piece::{Kind, Piece};
use super::place::Place;
use super::problem::Problem;
use super::reading::Reading;
use super::sheet::Sheet;
use super::spec::{Format, Frame};
use super::wrappers::Unwrapped;
use super::{computed, late, test_cases};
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
            let mut notes = passed_over(unwrapped, &reading);
            notes.extend(note_on_empty_edge(&reading));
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

/// A note each on what is no part of the map above it, among its lines, and below it.
fn passed_over(unwrapped: &Unwrapped<'_>, reading: &Reading<'_>) -> Vec<Message> {
    let top = reading.top;
    let bottom = reading.last_row();
    let is_outside = |piece: &&Piece<'_>| {
        let is_on_its_lines = (top.line..=bottom.line).contains(&piece.line);
        let is_used = (top.offset()..=bottom.offset()).contains(&piece.offset());
        // A line that the map begins in is used, though the map may leave out its first bytes.
        let is_wrapper = is_on_its_lines && !piece.is_listed();
        !is_used && !is_wrapper && !piece.raw.trim().is_empty()
    };
    let mut unused: Vec<&Piece<'_>> = unwrapped.pieces.iter().filter(is_outside).collect();
    unused.extend(&unwrapped.asides);
    unused.retain(|piece| !reading.header.iter().any(|(number, _)| piece.holds(number)));
    unused.sort_by_key(|piece| piece.offset());

    let (above, rest) = unused.split_at(unused.partition_point(|piece| piece.line < top.line));
    let (among, below) = rest.split_at(rest.partition_point(|piece| piece.line <= bottom.line));
    let notes = [
        describe(above).map(|lines| words::passed_over(&lines)),
        describe(among).map(|lines| words::passed_over_part(&lines)),
        describe(below).map(|lines| words::passed_over(&lines)),
    ];
    notes.into_iter().flatten().collect()
}

/// Says so if an empty column of a spreadsheet was left out, and no header says that it is none.
fn note_on_empty_edge(reading: &Reading<'_>) -> Option<Message> {
    let has_lost_edge = |row: &Piece<'_>| {
        let lost = |c: char| {
            row.text.contains(c) && row.raw.matches(c).count() > row.text.matches(c).count()
        };
        row.kind == Kind::Line && [',', ';', '\t'].into_iter().any(lost)
    };
    (reading.header.is_empty() && reading.rows.iter().all(has_lost_edge))
        .then_some(words::EMPTY_EDGE_DROPPED)
}

/// Names some lines by their numbers and their first words.
fn describe(lines: &[&Piece<'_>]) -> Option<Message> {
    let first = lines.first()?;
    let last = lines.last()?;
    let text = first.raw.trim();
    let opening: String = text.chars().take(QUOTED).collect();
    let quote = escaped(&opening);
    Some(if last.line > first.line {
        words::lines(first.line, last.line, &quote)
    } else if opening.len() < text.len() {
        words::long_line(first.line, &quote)
    } else {
        words::line(first.line, &quote)
    })
}
