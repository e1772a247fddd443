//! Takes a maze through its steps, and says what they inferred.

use super::extent::Extent;
use super::inference::{Inference, Meaning};
use super::layout::Layout;
use super::lines::Lines;
use super::notes::note_on_tiles;
use super::row_or_text::is_gap;
use super::{drawn, separated};
use crate::format::error::ReadError;
use crate::format::number;
use crate::format::options::ReadOptions;
use crate::format::piece::Piece;
use crate::format::problem::{Problem, Side, Width};
use crate::format::reading::{Attempt, Reading};
use crate::format::rows::{Cut, Rows};
use crate::format::sheet::{BLANK, Code, Sheet};
use crate::format::spec::Field;
use crate::format::table::MAZE;
use crate::format::tiles;
use crate::grid::Size;
use crate::messages::format as words;
use crate::puzzle::{Answer, Draft, RunConfig};
use crate::scene::Role;
use crate::text::escaped;

/// What a search may take to tell whether margins matter, in bytes.
const MEMORY_TO_COMPARE: usize = 8 << 20;
/// How many cells short rows may be filled with, beyond as many as are written. It keeps a small
/// text from taking much memory.
const MOST_FILLED: usize = 4 << 20;

pub fn read<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let extent = Extent::find(pieces, &options.tiles)?;
    if let Some(line) = extent.interruption {
        return Err(Problem::ProseBetweenRows.at(line.place()));
    }
    let lines = Lines::new(pieces, extent.rows, &options.tiles);
    // Any other numbers are passed over.
    match extent.numbers[..] {
        [rows, cols] => read_under_size(&lines, [rows, cols], options),
        _ => read_bare(&lines, options),
    }
}

/// What can be said of a text even if it does not read as a maze.
pub struct LikelyRows<'a> {
    /// The lines that would be its rows.
    pub rows: Vec<Piece<'a>>,
    pub numbers_above: usize,
}

pub fn likely_rows<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Option<LikelyRows<'a>> {
    let extent = Extent::find(pieces, &options.tiles).ok()?;
    let mut rows = pieces[extent.rows].to_vec();
    rows.retain(|row| !is_gap(row));
    Some(LikelyRows {
        rows,
        numbers_above: extent.numbers.len(),
    })
}

fn likeliest_layout<'a>(lines: &Lines<'_, 'a>) -> Layout<'a> {
    separated::layout(lines).unwrap_or_else(|| drawn::layout(lines))
}

/// Whether blank space round the rows could be cells of this layout.
fn may_have_margins(layout: &Layout<'_>) -> bool {
    matches!(layout.cut, Cut::Characters | Cut::EverySecond)
}

/// The margins are dropped, unless the text is a perfect rectangle with them and the answer
/// depends on them.
fn read_bare<'a>(lines: &Lines<'_, 'a>, options: &ReadOptions) -> Attempt<'a> {
    let read =
        |layout: &Layout<'a>| read_layout(layout, Width::OfFirstRow(layout.size().cols), options);
    let layout = likeliest_layout(lines);
    let mut reading = read(&layout)?;
    let Some(whole) = drawn::with_margins(lines).filter(|_| may_have_margins(&layout)) else {
        return Ok(reading);
    };
    // An odd margin is no cells where every second column is one.
    let is_in_step = layout.cut == Cut::Characters || whole.has_blank_odd_columns();
    let whole = whole.cut_by(layout.cut);
    if whole.size() == layout.size() {
        return Ok(reading);
    }
    if is_in_step
        && lines.are_a_rectangle()
        && let Ok(mut whole) = read(&whole)
        && answer(&whole.draft) != answer(&reading.draft)
    {
        whole.notes.push(words::MARGINS_READ_AS_FLOOR);
        return Ok(whole);
    }
    if !is_enclosed(&reading.draft) {
        reading.notes.push(words::MARGINS_DROPPED);
    }
    Ok(reading)
}

/// Whether walls run all round it, so that nothing outside can matter.
fn is_enclosed(draft: &Draft) -> bool {
    draft
        .size()
        .edge()
        .all(|pos| draft.look(pos).role == Role::Wall)
}

/// The size tells margins from floor. It may have the columns first, or count rooms.
fn read_under_size<'a>(
    lines: &Lines<'_, 'a>,
    numbers: [Piece<'a>; 2],
    options: &ReadOptions,
) -> Attempt<'a> {
    let layout = likeliest_layout(lines);
    let found = layout.size();
    let said = Size::new(
        number::side(&numbers[0], Side::Rows)?,
        number::side(&numbers[1], Side::Columns)?,
    );
    let is_in_rooms =
        |rooms: usize| found.rows == 2 * rooms + 1 && found.cols > 2 * rooms.min(said.cols);

    let mut fields = [Field::Rows, Field::Cols];
    let mut reading = if found == said {
        read_layout(&layout, Width::OfHeader(said.cols), options)?
    } else if found == Size::new(said.cols, said.rows) {
        fields.reverse();
        let mut reading = read_layout(&layout, Width::OfHeader(said.rows), options)?;
        reading.notes.push(words::COLUMNS_FIRST);
        reading
    } else if may_have_margins(&layout)
        && let Some(whole) = drawn::of_size(lines, said)
    {
        read_layout(&whole, Width::OfHeader(said.cols), options)?
    } else if found.cols != said.cols && (is_in_rooms(said.rows) || is_in_rooms(said.cols)) {
        return read_bare(lines, options);
    } else {
        return Err(misfit(&layout, said));
    };
    reading.top = numbers[0];
    reading.header = numbers.into_iter().zip(fields).collect();
    Ok(reading)
}

fn misfit(layout: &Layout<'_>, said: Size) -> ReadError {
    let expected = said.rows;
    let found = layout.pieces.len();
    let mut widths = layout.pieces.iter().zip(layout.widths());
    if let Some(excess) = layout.pieces.get(expected) {
        Problem::ExtraRow { expected }.at(excess.place())
    } else if let Some((row, _)) =
        widths.find(|&(_, width)| found == expected && width != said.cols)
    {
        tiles::wrong_width(layout.rows(), row, Width::OfHeader(said.cols))
    } else {
        Problem::TooFewRows { found, expected }.at(layout.pieces[found - 1].end_place())
    }
}

fn read_layout<'a>(layout: &Layout<'a>, width: Width, options: &ReadOptions) -> Attempt<'a> {
    let rows = layout.rows();
    let cols = width.cells();
    tiles::check_size(rows, cols)?;
    let written: usize = layout.widths().sum();
    let fills_rows = layout.fills_rows && rows.pieces.len() * cols <= 2 * written + MOST_FILLED;
    let mut notes = layout.notes.clone();
    let mut widths = layout.pieces.iter().zip(layout.widths());
    match widths.find(|&(row, cells)| cells != cols && !(fills_rows && is_gap(row))) {
        Some((row, _)) if !fills_rows => return Err(tiles::wrong_width(rows, row, width)),
        // Blanks that were trimmed away here may be in the text all the same.
        Some((row, _)) if row.raw.trim_end() == row.raw => {
            notes.push(words::short_line_filled(row.line))
        }
        _ => {}
    }

    let sheet = Sheet::of(rows, cols)?;
    let inference = Inference::of(&sheet, options);
    let doubt = doubt_about(&sheet, &inference, rows)?;
    if let Some(name) = options
        .tiles
        .wall
        .as_ref()
        .filter(|_| inference.codes(Some(Meaning::Wall)).is_empty())
    {
        notes.push(words::no_such_wall(&escaped(name)));
    }
    if doubt.is_none() && !inference.awaits_start() {
        notes.extend(note_on_tiles(&sheet, &inference, options));
    }
    let tile_of: [u8; 256] = std::array::from_fn(|code| tile(&inference, code as Code));
    let settled = (0..=Code::MAX).filter(|&code| code != BLANK && inference.is_settled(code));
    let own_tiles = settled
        .filter_map(|code| Some((sheet.glyph(code).parse().ok()?, tile_of[usize::from(code)])))
        .collect();

    let mut tiles = sheet.codes;
    for cell in tiles.cells_mut() {
        *cell = tile_of[usize::from(*cell)];
    }
    let draft = tiles::draft_of(tiles, &MAZE, |pos| rows.place(pos))?;
    Ok(Reading {
        notes,
        doubt,
        own_tiles,
        ..Reading::new(&MAZE, draft, rows)
    })
}

/// What the user has yet to settle. It fails if naming the walls would not do that.
fn doubt_about(
    sheet: &Sheet,
    inference: &Inference<'_>,
    rows: Rows<'_, '_>,
) -> Result<Option<ReadError>, ReadError> {
    let Some(code) = inference.doubt() else {
        return Ok(None);
    };
    let index = sheet.codes.cells().iter().position(|&cell| cell == code);
    let place = rows.place(sheet.size().pos(index.unwrap_or(0)));
    let glyph = sheet.glyph(code).to_owned();
    if code.is_ascii_control() {
        return Err(Problem::ControlCharacter(glyph).at(place));
    }
    Ok(Some(Problem::UnclearTile(glyph).at(place)))
}

/// A glyph that is not settled stands as floor, so that the user can point at it.
fn tile(inference: &Inference<'_>, code: Code) -> u8 {
    let usual = match inference.meaning(code) {
        Some(Meaning::Letter) => return code,
        Some(Meaning::Wall) => b'#',
        Some(Meaning::Start) => b'S',
        Some(Meaning::Exit) => b'E',
        Some(Meaning::Floor) | None => b'.',
    };
    MAZE.tile(usual).unwrap_or(usual)
}

fn answer(draft: &Draft) -> Option<Answer> {
    let puzzle = draft.build().ok()?;
    let config = RunConfig {
        memory: MEMORY_TO_COMPARE,
        ..draft.spec.default_config()
    };
    puzzle.solvable().solve(config, &mut |_| {}).ok()
}
