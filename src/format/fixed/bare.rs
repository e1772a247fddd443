//! Reads rows that have no header, in a format whose tiles are fixed.

use super::block::{self, Block};
use crate::format::clues::{Clues, Evidence};
use crate::format::error::ReadError;
use crate::format::number::value_in;
use crate::format::options::ReadOptions;
use crate::format::piece::{Piece, PieceKind};
use crate::format::problem::{Quantity, Width};
use crate::format::reading::{Attempt, Reading};
use crate::format::rows::Rows;
use crate::format::spec::{Argument, Ends, Field, Format, Frame};
use crate::format::table::FORMATS;
use crate::format::{argument, tiles};
use crate::messages::format as words;
use crate::scene::MAX_NUMBER;

pub fn read<'a>(pieces: &[Piece<'a>], block: &Block, options: &ReadOptions) -> Attempt<'a> {
    let mut used = block.with_words.clone();
    let inner = block.without_words.clone();
    if inner != used && !inner.is_empty() && !detect(&pieces[inner.clone()], options).has_letters {
        used = inner.clone();
    }
    if options
        .format
        .is_some_and(|format| matches!(format.frame, Frame::Lists(_)))
    {
        // What follows the lists may be a number, but it is no row.
        let lists = pieces[used.clone()]
            .iter()
            .take_while(|it| it.kind == PieceKind::List);
        if let count @ 1.. = lists.count() {
            used.end = used.start + count;
        }
    }
    let has_answer = block::ends_with_answer(&pieces[used.clone()]);
    if has_answer {
        used.end -= 1;
    }

    let format = detect(&pieces[used.clone()], options);
    let rows = Rows::new(&pieces[used.clone()]);
    let cols = rows.cells(&rows.pieces[0]).count();
    tiles::check_size(rows, cols)?;
    let mut draft = tiles::read(rows, format, Width::OfFirstRow(cols))?;
    tiles::mark_corners(&mut draft, format, rows)?;

    let mut reading = Reading::new(format, draft, rows);
    reading.is_repaired |= has_answer;
    if let Frame::Lists(Some(argument)) = format.frame {
        read_argument(argument, &mut reading)?;
    }
    let edges = [used.start, used.end - 1];
    if let Some(word) = edges.into_iter().find(|index| !inner.contains(index)) {
        reading
            .notes
            .push(words::title_read_as_row(pieces[word].line));
    }
    if format.ends == Ends::Corners && options.format.is_none() {
        reading
            .notes
            .push(words::read_from_corners(format.name, format.floor()));
    }
    Ok(reading)
}

/// Gives the reading the number that stands beside its rows, if the text has it.
fn read_argument(argument: Argument, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let Some(number) = argument::find(argument, &reading.rows) else {
        return Ok(());
    };
    let parameter = argument.parameter;
    let value = value_in(&number, Quantity::Parameter(parameter), 0..=MAX_NUMBER)?;
    reading.draft.numbers.set(parameter, value);
    reading.header.push((number, Field::Number(parameter)));
    Ok(())
}

/// The format that the user has named, or else the first of those with the strongest evidence.
fn detect(rows: &[Piece<'_>], options: &ReadOptions) -> &'static Format {
    if let Some(format) = options.format {
        return format;
    }
    let clues = Clues::new(rows, &options.overrides);
    let mut likeliest = FORMATS[0];
    let mut strongest = Evidence::None;
    for format in FORMATS {
        let evidence = (format.evidence)(&clues);
        if evidence > strongest {
            likeliest = format;
            strongest = evidence;
        }
    }
    likeliest
}
