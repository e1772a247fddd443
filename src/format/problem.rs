//! What can be wrong with a text, as facts, and the message for each.

use std::ops::RangeInclusive;

use super::spec::{Format, MINUS_ONE};
use super::table::{MAZE, most_header_numbers};
use crate::grid::MAX_SIDE;
use crate::messages::{Message, format as words};
use crate::puzzle::{Missing, Parameter};
use crate::scene::MAX_NUMBER;

#[derive(Clone, Debug)]
pub enum Problem {
    // The text as a whole.
    TooLarge {
        most_mib: usize,
    },
    Binary,
    Empty,
    TooManyLines,
    OnlyProse,
    Program,
    /// A flag that names a tile, and the format that was named with it.
    FlagMisfits(&'static str, &'static Format),
    TwoFormats([&'static Format; 2]),
    /// A format's own account of why the text could be in it or in another.
    Ambiguous(Message),
    Incomplete(&'static Format, Vec<Missing>),

    // The header. A `String` is a word from the text.
    OddHeader {
        numbers: usize,
        named: Option<&'static Format>,
    },
    NoKeyword(&'static str),
    NoSideKeyword(Side, &'static str),
    NotASide(Side, String),
    SideTooLong(Side, String),
    OutOfRange(Quantity, String, RangeInclusive<u64>),
    StartOnWall,

    // The rows.
    TooFewRows {
        found: usize,
        expected: usize,
    },
    ExtraRow {
        expected: usize,
    },
    ProseBetweenRows,
    ComputedRow,
    NoTiles,
    /// A glyph of a maze that could be a wall, floor, a start or an exit.
    UnclearTile(String),
    /// A tab or the like among a maze's cells. No flag makes floor of it.
    ControlCharacter(String),
    WrongWidth {
        found: usize,
        expected: Width,
    },
    BadCell(&'static Format, BadCell),
    SecondStart {
        format: &'static Format,
        first_line: usize,
    },
    CornerIsNotOpen(&'static Format),
}

#[derive(Clone, Copy, Debug)]
pub enum Side {
    Rows,
    Columns,
}

/// A number in a header, other than the size.
#[derive(Clone, Copy, Debug)]
pub enum Quantity {
    StartRow,
    StartColumn,
    Parameter(&'static Parameter),
}

/// How many cells each row must have, and what says so.
#[derive(Clone, Copy, Debug)]
pub enum Width {
    OfHeader(usize),
    OfFirstRow(usize),
}

impl Width {
    pub fn cells(self) -> usize {
        match self {
            Self::OfHeader(cells) | Self::OfFirstRow(cells) => cells,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum BadCell {
    Empty,
    StraySeparator(char),
    UnknownTile(char),
    SeveralTiles,
}

impl Problem {
    /// What is wrong and what was expected. It names no flag, since a library has none.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge { most_mib } => words::input_too_large(*most_mib),
            Self::Binary => words::BINARY,
            Self::Empty => words::EMPTY,
            Self::TooManyLines => words::too_many_lines(MAX_SIDE),
            Self::OnlyProse => words::ONLY_PROSE,
            Self::Program => words::PROGRAM,
            Self::FlagMisfits(flag, format) => words::flag_misfits_format(flag, format.name),
            Self::TwoFormats([first, second]) => words::two_formats(first.name, second.name),
            Self::Ambiguous(doubt) => doubt.clone(),
            Self::Incomplete(format, missing) if **format == MAZE => {
                words::maze_lacks(&names(missing))
            }
            Self::Incomplete(format, missing) => match glyph_to_add(format, missing) {
                Some(glyph) => words::lacks_tile(format.name, &names(missing), glyph),
                None => words::lacks(format.name, &names(missing)),
            },

            Self::OddHeader { numbers, named } => match named {
                Some(format) => {
                    words::odd_header_for(*numbers, format.fields().count(), format.name)
                }
                None => words::odd_header(*numbers, &header_lengths()),
            },
            Self::NoKeyword(keyword) => words::no_keyword(keyword),
            Self::NoSideKeyword(Side::Rows, keyword) => words::no_rows_keyword(keyword),
            Self::NoSideKeyword(Side::Columns, keyword) => words::no_columns_keyword(keyword),
            Self::NotASide(Side::Rows, word) => words::not_rows(word, MAX_SIDE),
            Self::NotASide(Side::Columns, word) => words::not_columns(word, MAX_SIDE),
            Self::SideTooLong(Side::Rows, word) => words::too_many_rows(word, MAX_SIDE),
            Self::SideTooLong(Side::Columns, word) => words::too_many_columns(word, MAX_SIDE),
            Self::OutOfRange(quantity, word, range) => out_of_range(*quantity, word, range),
            Self::StartOnWall => words::START_ON_WALL,

            Self::TooFewRows { found, expected } => words::too_few_rows(*found, *expected),
            Self::ExtraRow { expected } => words::extra_row(*expected),
            Self::ProseBetweenRows => words::PROSE_BETWEEN_ROWS,
            Self::ComputedRow => words::COMPUTED_ROW,
            Self::NoTiles => words::NO_TILES,
            Self::UnclearTile(glyph) => words::unclear_tile(glyph),
            Self::ControlCharacter(glyph) => words::control_character(glyph),
            Self::WrongWidth { found, expected } => match *expected {
                Width::OfHeader(cells) => words::width_unlike_header(*found, cells),
                Width::OfFirstRow(cells) => words::width_unlike_first_row(*found, cells),
            },
            Self::BadCell(format, cell) => bad_cell(format, *cell),
            Self::SecondStart { format, first_line } => match format.second_start_hint {
                Some(hint) => words::with_hint(&words::second_start(*first_line), hint),
                None => words::second_start(*first_line),
            },
            Self::CornerIsNotOpen(format) => words::corner_is_not_open(format.floor()),
        }
    }

    /// Whether it was found only after a header and its rows had fitted each other.
    pub fn implies_that_rows_fit(&self) -> bool {
        matches!(
            self,
            Self::Ambiguous(_) | Self::TwoFormats(_) | Self::OutOfRange(..) | Self::StartOnWall
        )
    }

    /// The format that its message speaks of.
    pub fn format(&self) -> Option<&'static Format> {
        match *self {
            Self::BadCell(format, _)
            | Self::SecondStart { format, .. }
            | Self::CornerIsNotOpen(format) => Some(format),
            _ => None,
        }
    }

    /// The message for someone who could put it right with a flag.
    pub fn message_with_flags(&self) -> Message {
        match self {
            Self::TwoFormats(_) | Self::Ambiguous(_) => words::say_which_format(&self.message()),
            Self::Program => words::did_you_mean_check(&self.message()),
            Self::UnclearTile(_) => words::name_the_tiles(&self.message()),
            Self::Incomplete(format, missing) => {
                let parts = names(missing);
                let flags: Vec<String> = missing.iter().filter_map(|part| part.flag()).collect();
                match glyph_to_add(format, missing) {
                    _ if **format == MAZE => words::maze_lacks_flags(&parts, &flags),
                    Some(glyph) => words::lacks_tile_or_flags(format.name, &parts, glyph, &flags),
                    None => words::lacks_flags(format.name, &parts, &flags),
                }
            }
            _ => self.message(),
        }
    }
}

fn names(missing: &[Missing]) -> Vec<Message> {
    missing.iter().map(|part| part.name()).collect()
}

/// The glyph that would supply the first missing part, if the format has one.
fn glyph_to_add(format: &Format, missing: &[Missing]) -> Option<char> {
    let tile = match missing.first()? {
        Missing::Start => format.spec.start?,
        Missing::Exit => format.spec.exit?,
        Missing::OpenCorners | Missing::Number(_) => return None,
    };
    format.written(tile).map(char::from)
}

/// How many numbers a header can have, from the fewest, each with the puzzles that have so many.
fn header_lengths() -> Vec<Message> {
    let mut lengths = Vec::new();
    for length in 1..=most_header_numbers() {
        let mut puzzles: Vec<&str> = Format::with_header_of(length)
            .map(|it| it.spec.name)
            .collect();
        puzzles.dedup();
        if !puzzles.is_empty() {
            lengths.push(words::header_length(length, &puzzles));
        }
    }
    lengths
}

fn out_of_range(quantity: Quantity, word: &str, range: &RangeInclusive<u64>) -> Message {
    let name = match quantity {
        Quantity::StartRow => words::START_ROW,
        Quantity::StartColumn => words::START_COLUMN,
        Quantity::Parameter(parameter) => parameter.meaning.clone(),
    };
    let most = match *range.end() {
        MAX_NUMBER => words::LARGEST_NUMBER,
        most => Message::verbatim(most),
    };
    words::out_of_range(&name, word, *range.start(), &most)
}

fn bad_cell(format: &Format, cell: BadCell) -> Message {
    let mut tiles = Vec::new();
    for &&[glyph, _] in format.glyphs {
        // A mere other spelling is accepted, but not advertised.
        if format.has_kinds || !format.is_alias(glyph) {
            tiles.push(words::glyph(char::from(glyph)));
        }
    }
    if format.minus_one.is_some() {
        tiles.push(words::word(MINUS_ONE));
    }
    if format.has_letters {
        tiles.push(words::A_LETTER);
    }
    let found = match cell {
        BadCell::Empty => words::EMPTY_CELL,
        BadCell::StraySeparator(separator) => words::stray_separator(separator),
        BadCell::UnknownTile(glyph) => words::unknown_tile(glyph),
        BadCell::SeveralTiles => words::SEVERAL_TILES,
    };
    words::bad_cell(&found, format.name, &tiles)
}
