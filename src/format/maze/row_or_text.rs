//! Tells a maze's row from the text round it, by the looks of one line and its neighbours.

use super::glyphs;
use crate::format::options::TileNames;
use crate::format::piece::{Piece, PieceKind, is_separator};
use crate::format::prose;

/// In bytes. It is enough of a line to judge it by.
const SAMPLE: usize = 240;

/// A blank line may be a row, but that is for later. A blank string, or a pair of bars, is one.
pub fn is_gap(piece: &Piece<'_>) -> bool {
    piece.is_blank() && piece.kind == PieceKind::Line && !piece.raw.contains('|')
}

/// In characters, without the blank space round it.
pub fn width(line: &Piece<'_>) -> usize {
    line.raw.trim().chars().count()
}

/// Whether the line is a row by its own looks.
pub fn is_row(line: &Piece<'_>, named: &TileNames) -> bool {
    let text = line.raw.trim();
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    // `[Level 1]` heads a section.
    let is_section =
        !sample.contains(',') && line.words().nth(2).is_none() && prose::is_numbered(sample);
    let lists_cells = line.kind == PieceKind::List && line.words().nth(1).is_some() && !is_section;
    let is_printed_by_pandas = line
        .words()
        .take(SAMPLE)
        .any(|word| word == glyphs::MISSING);
    if lists_cells || is_printed_by_pandas || line.is_blank() {
        return true;
    }
    if prose::is_ruled_line(sample) && !sample.contains(|c| named.has(c)) {
        return sample.contains(['+', '|', ' ']);
    }
    if banner_sign(sample).is_some() {
        return false;
    }
    let is_code = sample.contains(|c| ":=(".contains(c) && !named.has(c))
        && sample.contains(|c: char| c == ' ' || c.is_ascii_digit())
        && sample.contains(char::is_alphanumeric);
    !is_code && !prose::ends_map(line) && (is_drawn(sample, named) || !prose::is_prose(line))
}

/// The sign that words are set in, if the text is like `----- Level 1 -----`.
fn banner_sign(text: &str) -> Option<char> {
    let is_sign = |c: &char| !c.is_alphanumeric() && *c != '.';
    let first = text.chars().next().filter(is_sign);
    let sign = first.or(text.chars().last().filter(is_sign))?;
    let inside = text.trim_matches(sign).trim();
    let is_bare = inside
        .chars()
        .all(|c| c.is_alphanumeric() || " /:".contains(c) || (c == '#' && sign != '#'));
    // Keys and doors may spell a word between walls.
    let is_set_off = sign != '#' || text.contains(' ');
    (is_bare && is_set_off && prose::is_name(inside)).then_some(sign)
}

/// Whether it is made of a maze's glyphs, though it may spell a word or have foreign characters.
fn is_drawn(text: &str, named: &TileNames) -> bool {
    let is_symbol =
        |c: char| !c.is_ascii() && !c.is_alphabetic() && c != char::REPLACEMENT_CHARACTER;
    let is_ground = |c: char| {
        named.has(c) || glyphs::may_be_wall(c) || glyphs::FLOORS.contains(&c) || is_symbol(c)
    };
    let count = |is_counted: &dyn Fn(char) -> bool| {
        let cells = text.chars().filter(|&c| !is_separator(c) || c == '|');
        cells.filter(|&c| is_counted(c)).count()
    };
    let cells = count(&|_| true);
    let ground = count(&is_ground);
    if count(&|c| is_ground(c) || glyphs::may_be_mark(c)) == cells {
        // `Text` has a wall and marks too.
        let has_mixed_case = text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
        return ground > 0 && (!has_mixed_case || 2 * ground >= cells);
    }
    let signs = count(&|c| named.has(c) || (is_ground(c) && !c.is_alphabetic()));
    let letters = count(&|c| c.is_alphabetic() && !is_ground(c));
    3 * signs > cells || 3 * letters < ground
}

/// Whether it has anything but keys and doors, which a short title would be made of.
pub fn has_ground(line: &Piece<'_>, named: &TileNames) -> bool {
    let is_usual = |c: char| glyphs::may_be_wall(c) || glyphs::may_be_mark(c) || named.has(c);
    let is_sign = |c: char| !c.is_ascii_alphabetic() && c != ' ';
    line.is_listed() || line.raw.contains(|c| is_sign(c) || is_usual(c))
}

/// Whether the line may belong with the model row.
pub fn fits(line: &Piece<'_>, model: &Piece<'_>, named: &TileNames) -> bool {
    if let Some(numbers) = line.numbers() {
        return fits_as_digits(line, &numbers, model, named);
    }
    let is_label = prose::ends_map(line) || prose::is_title_word(line) || line.text.contains(':');
    is_row(line, named) || (width(line) == width(model) && !is_label)
}

/// Whether a line of numbers is a row, and not a header or an answer.
fn fits_as_digits(
    line: &Piece<'_>,
    numbers: &[&str],
    model: &Piece<'_>,
    named: &TileNames,
) -> bool {
    let is_below = line.line > model.line;
    let has_digits = model.text.contains(|c: char| c.is_ascii_digit());
    let digits = numbers.concat();
    let are_bits = digits.bytes().all(|digit| digit <= b'1');
    let has_its_shape = match numbers {
        [joined] if joined.len() == width(model) => true,
        [_, _, ..] if numbers.len() == model.words().count() => true,
        // A spreadsheet's row may have empty cells.
        _ if are_bits && line.raw.contains(',') => {
            line.raw.matches(',').count() == model.raw.matches(',').count()
        }
        // Blanks may be cells among the digits.
        _ => are_bits && model.raw.contains(' ') && line.raw.len() == model.raw.len(),
    };
    let may_be_tiles =
        has_digits || is_below || named.wall.is_some() || (are_bits && digits.len() > 2);
    // A row of the wrong length is to be an error, and not to be passed over.
    let is_unlike_a_row = !are_bits || model.words().nth(1).is_none();
    let may_be_header = (2..=3).contains(&numbers.len()) && is_unlike_a_row;
    let is_faulty_row = is_below && has_digits && !prose::is_answer(line) && !may_be_header;
    (has_its_shape && may_be_tiles) || is_faulty_row
}

/// The sign, if the line is a run of `#` or `*`. That is a wall in one maze, and a rule in another.
pub fn solid_sign(line: &Piece<'_>) -> Option<char> {
    ['#', '*']
        .into_iter()
        .find(|&sign| width(line) > 2 && line.raw.trim().chars().all(|c| c == sign))
}

/// Whether a line that fits at the edge of the rows is a title or a rule after all.
pub fn is_title(line: &Piece<'_>, rows: &[Piece<'_>], named: &TileNames) -> bool {
    if let Some(sign) = solid_sign(line).filter(|&sign| !named.has(sign)) {
        return is_rule_and_no_wall(line, sign, rows);
    }
    if is_row(line, named) {
        return !has_ground(line, named) && rows.iter().all(|row| width(row) > 2 * width(line));
    }
    let rows_have =
        |is_it: &dyn Fn(char) -> bool| rows.iter().any(|row| row.raw.trim().contains(is_it));
    let banner = banner_sign(line.raw.trim());
    if banner.is_some_and(|sign| !rows_have(&|c| c == sign)) {
        return true;
    }
    if prose::is_ruled_line(line.text) {
        let rows_have_floor = rows_have(&|c| c == ' ' || glyphs::is_visible_floor(c));
        let is_all_the_floor = (line.text.contains('_') || line.is_listed()) && !rows_have_floor;
        return !is_all_the_floor && !rows_have(&|c| c == '|' || line.text.contains(c));
    }
    // A row of letters has a mark that the others lack, or keys and doors such as they have.
    let is_only_here = |marks: &str| {
        line.text.contains(|c| marks.contains(c)) && !rows_have(&|c| marks.contains(c))
    };
    let is_likely_key = |c: char| {
        matches!(c, 'a'..='f' | 'A'..='F') || rows_have(&|other| other.eq_ignore_ascii_case(&c))
    };
    let is_cell = |c: char| is_likely_key(c) || (banner.is_some() && c == ' ');
    !is_only_here("S") && !is_only_here("EG") && !line.text.chars().all(is_cell)
}

/// Whether a run of `sign` stands beside rows that have other walls and another width.
fn is_rule_and_no_wall(line: &Piece<'_>, sign: char, rows: &[Piece<'_>]) -> bool {
    // The same line may stand at the other edge.
    let others = || rows.iter().filter(|row| row.raw != line.raw);
    let has_walls = |row: &Piece<'_>| row.raw.contains(|c| glyphs::wall_kind(c).is_some());
    let is_like_it = |row: &Piece<'_>| row.raw.contains(sign) || width(row) == width(line);
    others().any(has_walls) && !others().any(is_like_it)
}
