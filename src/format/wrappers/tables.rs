//! The rules of a table, which would otherwise be taken for a maze's walls.

use crate::format::piece::{Piece, PieceKind};
use crate::format::prose;

/// A start and an exit alone may stand in a maze of lines. A table has walls or floor too.
const FEWEST_GLYPHS: usize = 3;

/// Takes out the rules of each table. Gives the empty headings, which Markdown demands.
pub fn remove_rules<'a>(pieces: &mut Vec<Piece<'a>>) -> Vec<Piece<'a>> {
    let mut kept = Vec::with_capacity(pieces.len());
    let mut headings = Vec::new();
    // A blank line may stand inside a frame, but not before the rule under a heading.
    let goes_on = |at: usize| {
        let is_heading = pieces
            .get(at + 1)
            .is_some_and(|next| is_rule(next) && next.raw.contains('|'));
        let begins_table = is_heading && pieces[at - 1].raw.trim().is_empty();
        is_of_a_table(&pieces[at - 1]) && is_of_a_table(&pieces[at]) && !begins_table
    };
    let mut start = 0;
    for end in (1..=pieces.len()).filter(|&end| end == pieces.len() || !goes_on(end)) {
        let run = &pieces[start..end];
        start = end;
        let lines: Vec<&Piece<'a>> = run
            .iter()
            .filter(|line| !line.raw.trim().is_empty())
            .collect();
        // `| - | - |` is a rule under a heading, and anywhere else a row whose floor is a dash.
        let second = lines.get(1).map(|line| line.line);
        let is_rule = |line: &Piece<'_>| {
            is_rule(line)
                && (second == Some(line.line) || has_lines(line) || line.text.contains('='))
        };
        let (rules, rows): (Vec<&Piece<'a>>, Vec<&Piece<'a>>) =
            lines.iter().partition(|line| is_rule(line));
        let is_markdown =
            rules.len() == 1 && rows.len() > 1 && is_rule(lines[1]) && !lines[1].text.contains('+');
        let bars = |row: &Piece<'_>| row.raw.matches('|').count();
        let is_frame = rules.len() == 2 && rows.first().is_some_and(|row| bars(row) == 2);
        let is_table = !rules.is_empty()
            && rows
                .iter()
                .all(|row| bars(row) == bars(rows[0]) && !has_lines(row))
            && (is_markdown || is_frame || has_several_glyphs(&rows));
        if !is_table {
            kept.extend(run);
            continue;
        }
        let heading = Some(*rows[0]).filter(|row| is_markdown && row.is_blank());
        let is_heading =
            |line: &Piece<'_>| heading.is_some_and(|heading| heading.line == line.line);
        kept.extend(
            run.iter()
                .filter(|line| !is_rule(line) && !is_heading(line)),
        );
        headings.extend(heading);
    }
    *pieces = kept;
    headings
}

fn is_of_a_table(line: &Piece<'_>) -> bool {
    let is_ruled = || line.raw.contains(['|', '+']) || prose::is_ruled_line(line.text);
    line.kind == PieceKind::Line
        && (line.is_blank() || (!prose::is_plain_at_both_ends(line.raw) && is_ruled()))
}

/// Whether it draws a line. One sign with a blank on each side is a cell.
fn has_lines(line: &Piece<'_>) -> bool {
    let is_a_cell =
        |part: &str| part.trim().len() == 1 && part.starts_with(' ') && part.ends_with(' ');
    let is_a_line = |part: &str| part.contains(['+', '-']) && !is_a_cell(part);
    line.raw.split('|').any(is_a_line)
}

/// A rule has no gap, as a wall may have.
fn is_rule(line: &Piece<'_>) -> bool {
    let mut stretches = line.text.trim_matches('+').split(['+', '|']);
    prose::is_ruled_line(line.text)
        && stretches.all(|stretch| stretch.contains(['-', '=']) && !stretch.trim().contains(' '))
}

fn has_several_glyphs(rows: &[&Piece<'_>]) -> bool {
    let mut glyphs = Vec::new();
    for glyph in rows.iter().flat_map(|row| row.text.chars()) {
        if !matches!(glyph, '|' | ' ') && !glyphs.contains(&glyph) {
            glyphs.push(glyph);
        }
        if glyphs.len() >= FEWEST_GLYPHS {
            return true;
        }
    }
    false
}
