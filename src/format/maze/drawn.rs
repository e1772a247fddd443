//! Cells with at most blanks between them. A blank may be floor, a margin, or what parts two cells.

use unicode_width::UnicodeWidthStr;

use super::glyphs;
use super::layout::{Layout, has_blank_odd_columns};
use super::lines::{Lines, length, note_on_gaps};
use super::row_or_text::solid_sign;
use crate::format::piece::{Piece, PieceKind, QUOTES, is_whole_number};
use crate::format::rows::{Cut, bare_cell};
use crate::grid::Size;
use crate::messages::format as words;

/// So many glyphs that stand one blank apart are no accident, if none stand side by side.
const CONVINCING_PAIRS: usize = 6;

/// The likeliest layout, which takes no margin for floor.
pub fn layout<'a>(lines: &Lines<'_, 'a>) -> Layout<'a> {
    let trimmed = trimmed(lines);
    let is_a_list = lines.rows[0].kind == PieceKind::List || lines.rows[0].text.starts_with(QUOTES);
    if lines.rows.iter().all(has_spaced_cells) {
        let has_floor = lines.has_visible_floor
            || lines
                .rows
                .iter()
                .any(|row| row.text.contains(glyphs::MISSING));
        let spaced = Layout::new(trimmed.pieces.clone(), Cut::Separators);
        if is_a_list || (has_floor && spaced.is_rectangle()) {
            return spaced;
        }
    }
    let has_blanks = trimmed
        .pieces
        .iter()
        .any(|row| row.text.contains(char::is_whitespace));
    if lines.has_visible_floor && !has_blanks {
        return trimmed;
    }

    let aligned = aligned(lines);
    let has_blank_cells = aligned.pieces.iter().any(|row| row.text.contains("  "));
    if has_blanks && is_parted(lines, &aligned) {
        let is_plain = lines.has_visible_floor && aligned.has_blank_odd_columns();
        let note = (!is_plain).then_some(words::SPACES_PART_CELLS);
        let parted = aligned.cut_by(Cut::EverySecond).noting(note);
        return parted.filling(has_blank_cells || !lines.has_visible_floor);
    }
    // Where most rows part their cells, one that does not is at fault. Routes would pass through
    // the walls of the others if their blanks were floor.
    let spaced_rows = lines.rows.iter().filter(|row| has_spaced_cells(row));
    if lines.has_visible_floor && !has_blank_cells && 2 * spaced_rows.count() > lines.rows.len() {
        return trimmed.cut_by(Cut::Separators);
    }
    if !lines.are_a_rectangle() {
        if !aligned.is_rectangle() && is_two_columns_a_cell(&aligned) {
            return aligned.cut_by(Cut::TwoColumns);
        }
        // Between walls and at one width, a ragged edge is only ragged indentation.
        let has_gaps = aligned.pieces.len() > lines.rows.len();
        if lines.have_side_walls() && trimmed.is_rectangle() && !has_gaps {
            return trimmed;
        }
    }
    let aligned = aligned.filling(true);
    let size = aligned.size();
    let may_be_parted = size.rows > 1 && size.cols > 2 && aligned.has_blank_odd_columns();
    aligned.noting(may_be_parted.then_some(words::SPACES_READ_AS_FLOOR))
}

/// The layout in which all blank space round the rows is floor, if it could be.
pub fn with_margins<'a>(lines: &Lines<'_, 'a>) -> Option<Layout<'a>> {
    let longest = lines.rows.iter().map(length).max();
    let is_full = |gap: &Piece<'_>| Some(length(gap)) == longest;
    whole(
        lines,
        lines.with_outer_gaps(lines.with_inner_gaps(), usize::MAX, is_full),
    )
}

/// The layout with margins that has the size which a header gives, if one has.
pub fn of_size<'a>(lines: &Lines<'_, 'a>, size: Size) -> Option<Layout<'a>> {
    let inner = lines.with_inner_gaps();
    let missing = size.rows.checked_sub(inner.len())?;
    let mut whole = whole(lines, lines.with_outer_gaps(inner, missing, |_| true))?;
    if whole.size().cols > size.cols && whole.has_blank_odd_columns() {
        whole.cut = Cut::EverySecond;
    }
    (whole.size().rows == size.rows && whole.size().cols <= size.cols).then_some(whole)
}

fn whole<'a>(lines: &Lines<'_, 'a>, rows: Vec<Piece<'a>>) -> Option<Layout<'a>> {
    let rows = rows.iter().map(|row| row.with_text(row.raw)).collect();
    let may_have_margins = lines.may_have_blank_floor() && !are_framed(lines);
    may_have_margins.then(|| Layout::new(rows, Cut::Characters).filling(true))
}

/// Each row without the blank space round it.
fn trimmed<'a>(lines: &Lines<'_, 'a>) -> Layout<'a> {
    let mut rows = contents(lines, lines.rows.clone());
    for row in &mut rows {
        row.text = row.text.trim();
    }
    Layout::new(rows, Cut::Characters)
}

/// The rows without the margins that they all share. In a string or a frame nothing is a margin.
fn aligned<'a>(lines: &Lines<'_, 'a>) -> Layout<'a> {
    let mut rows = contents(lines, lines.with_inner_gaps());
    if !are_framed(lines) && !lines.rows.iter().all(Piece::is_listed) {
        let indent =
            |row: &Piece<'_>| row.raw.len() - row.raw.trim_start_matches([' ', '\t']).len();
        let margin = lines.rows.iter().map(indent).min().unwrap_or(0);
        for row in &mut rows {
            let nothing = &row.text[row.text.len()..];
            row.text = row.text.get(margin..).unwrap_or(nothing).trim_end();
        }
    }
    let note = note_on_gaps(&rows);
    Layout::new(rows, Cut::Characters).noting(note)
}

/// Each row without a frame, and without the comma that may end it.
fn contents<'a>(lines: &Lines<'_, 'a>, mut rows: Vec<Piece<'a>>) -> Vec<Piece<'a>> {
    let are_framed = are_framed(lines);
    let is_ending = |c: char| matches!(c, ',' | ';') && !lines.named.has(c);
    for row in &mut rows {
        let content = if are_framed {
            inside_frame(row)
        } else {
            row.raw.trim_end().strip_suffix(is_ending)
        };
        row.text = content.unwrap_or(row.raw);
    }
    rows
}

fn are_framed(lines: &Lines<'_, '_>) -> bool {
    lines.rows.iter().all(|row| inside_frame(row).is_some())
}

/// What stands between a bar at each end, if the row has no other line.
fn inside_frame<'a>(row: &Piece<'a>) -> Option<&'a str> {
    let inside = row.raw.trim().strip_prefix('|')?.strip_suffix('|')?;
    (!inside.contains(['|', '-'])).then_some(inside)
}

/// Whether it has several words, each of which is one cell.
fn has_spaced_cells(row: &Piece<'_>) -> bool {
    let is_a_cell = |word: &str| {
        word.chars().count() == 1 || is_whole_number(bare_cell(word)) || word == glyphs::MISSING
    };
    let has_several = row.words().nth(1).is_some() || row.text.matches(QUOTES).count() > 2;
    has_several && row.words().all(is_a_cell)
}

/// Whether every second column is blank only to part the cells.
fn is_parted(lines: &Lines<'_, '_>, aligned: &Layout<'_>) -> bool {
    let runs = aligned.pieces.iter().flat_map(|row| row.text.split("  "));
    let pairs = || {
        runs.map(|run| run.trim().matches(' ').count())
            .sum::<usize>()
    };
    if lines.has_visible_floor {
        // A wall along a whole row may be drawn without gaps.
        let is_in_step = |row: &Piece<'_>| has_blank_odd_columns(row) || solid_sign(row).is_some();
        return aligned.pieces.iter().all(is_in_step);
    }
    aligned.has_blank_odd_columns() && pairs() >= CONVINCING_PAIRS
}

/// Whether rows of unequal lengths line up on a screen, where a wall is two blanks wide.
fn is_two_columns_a_cell(aligned: &Layout<'_>) -> bool {
    let width = aligned.pieces[0].text.width_cjk();
    aligned.pieces.iter().all(|row| {
        let mut narrow_runs = row.text.split(|c: char| !c.is_ascii());
        narrow_runs.all(|run| run.len() % 2 == 0) && row.text.width_cjk() == width
    })
}
