//! Cells between commas, tabs or bars, as in a spreadsheet, a list or a table. An empty cell is
//! floor, even in a row or a column of nothing else.

use super::layout::Layout;
use super::lines::{Lines, note_on_gaps};
use crate::format::piece::{Piece, PieceKind, QUOTES, STRONG_SEPARATORS};
use crate::format::rows::{Cut, bare_cell};
use crate::messages::format as words;

/// The layout, if every row has one separator.
pub fn layout<'a>(lines: &Lines<'_, 'a>) -> Option<Layout<'a>> {
    let separator = STRONG_SEPARATORS
        .into_iter()
        .find(|&c| separates(c, lines))?;
    let has_it = |line: &Piece<'_>| line.raw.contains(separator);
    let mut inner = lines.with_inner_gaps();
    inner.retain(|line| !has_it(line));
    inner.extend(lines.body.iter().filter(|line| has_it(line)));
    inner.sort_by_key(Piece::offset);
    let mut rows = lines.with_outer_gaps(inner, usize::MAX, has_it);
    for row in &mut rows {
        row.text = between_edges(row, separator);
    }
    let whole = Layout::new(rows, Cut::At(separator));

    // A spreadsheet writes no blank after a comma, ends all its rows alike, and has no need of
    // empty cells among 0 and 1. Elsewhere, a separator at the edge parts nothing.
    let is_code = lines.rows[0].text.contains(", ") || !whole.is_rectangle();
    let has_bits = lines.have('0') && lines.have('1');
    let trimmed = Layout::new(lines.rows.clone(), Cut::At(separator));
    let mut note = note_on_gaps(&whole.pieces);
    let has_empty_edge = trimmed.size() != whole.size() || !whole.is_rectangle();
    if has_empty_edge && trimmed.is_rectangle() && !has_empty_cell(&trimmed) {
        let is_listed = lines.rows[0].is_listed();
        if has_bits || (is_code && lines.has_visible_floor && !is_listed) {
            return Some(trimmed);
        }
        note = note.or(lines
            .has_visible_floor
            .then_some(words::EMPTY_EDGE_READ_AS_FLOOR));
    }
    Some(whole.filling(!lines.has_visible_floor).noting(note))
}

fn separates(separator: char, lines: &Lines<'_, '_>) -> bool {
    let all = |test: &dyn Fn(&Piece<'_>) -> bool| lines.rows.iter().all(test);
    let is_a_cell = |text: &str| bare_cell(text).trim().chars().count() <= 1;
    !lines.named.has(separator)
        && all(&|row| row.raw.contains(separator))
        // One that only ends each row, or indents it, parts nothing.
        && (lines.have(separator) || all(&|row| is_a_cell(row.text)))
        // Bars are walls where there is more than a cell between two of them.
        && (separator != '|' || all(&|row| row.raw.split('|').all(is_a_cell)))
}

fn has_empty_cell(layout: &Layout<'_>) -> bool {
    let mut cells = layout
        .pieces
        .iter()
        .flat_map(|row| layout.rows().cells(row));
    cells.any(|cell| cell.trim().is_empty())
}

/// All of a row's cells. The outer bars of a table, and the last comma of a list, part nothing.
fn between_edges<'a>(row: &Piece<'a>, separator: char) -> &'a str {
    let text = row.raw.trim();
    // In `[#, S, ]` the last cell is a blank.
    let may_end_with_comma =
        row.kind == PieceKind::List && (row.raw.contains(QUOTES) || row.raw.ends_with(separator));
    let inside = match separator {
        '|' => text
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|')),
        _ if may_end_with_comma => text.strip_suffix(separator),
        _ => None,
    };
    inside.unwrap_or(row.raw)
}
