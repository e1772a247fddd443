//! Comments. `#` and `*` are walls too, so they are taken for a comment's mark only where no row
//! could have them.

use crate::format::options::TileNames;
use crate::format::piece::{Piece, PieceKind, is_separator};
use crate::format::prose;

/// These begin a comment wherever they stand.
const MARKS: [&str; 4] = ["//", "/*", "<-", "←"];

/// Takes off the mark with which every line of a paragraph begins, if it has been quoted in a
/// message or commented out.
pub fn remove_leaders(lines: &mut [Piece<'_>], named: &TileNames) {
    for line in lines.iter_mut().filter(|_| !named.has('>')) {
        if let Some(rest) = line.raw.trim_start().strip_prefix('>') {
            *line = line.part(rest.trim_start_matches('>'));
        }
    }
    // Each item of a list in YAML or Markdown begins with a dash.
    let is_item = |line: &Piece<'_>| {
        line.text
            .strip_prefix("- ")
            .is_some_and(|row| row.len() > 1 && !row.contains([' ', '-', '|', '+']))
    };
    for list in lines
        .split_mut(|line| !is_item(line))
        .filter(|list| list.len() > 1 && !named.has('-'))
    {
        remove_leader(list, '-');
    }
    for paragraph in lines.split_mut(Piece::is_blank) {
        let all_begin_with = |leader: &str| {
            let begins =
                |line: &Piece<'_>| line.text.starts_with(leader) || line.text == leader.trim_end();
            paragraph.len() > 1 && paragraph.iter().all(begins)
        };
        if all_begin_with("//") && !named.has('/') {
            remove_leader(paragraph, '/');
        } else if all_begin_with("# ") && is_commented_out(paragraph) {
            remove_leader(paragraph, '#');
        }
    }
}

/// Takes out, and gives, each run of lines that may be Python's comments. It is for a text whose map
/// is in a list: elsewhere, short ones such as `# Q1` and `#####` could be rows.
pub fn remove_hash_lines<'a>(pieces: &mut Vec<Piece<'a>>) -> Vec<Piece<'a>> {
    let is_bare = |line: &Piece<'_>| {
        line.kind == PieceKind::Line
            && (line.text.starts_with('#') || !(line.is_blank() || prose::is_prose(line)))
    };
    let mut kept = Vec::with_capacity(pieces.len());
    let mut comments = Vec::new();
    for run in pieces.chunk_by(|above, below| is_bare(above) && is_bare(below)) {
        let is_drawing =
            run.len() > 2 && run.iter().any(|line| line.words().any(|word| word == "S"));
        if run.iter().all(may_be_hash_comment) && !is_drawing {
            comments.extend(run);
        } else {
            kept.extend(run);
        }
    }
    *pieces = kept;
    comments
}

/// It is no row with a wall at each end, unless a blank follows the first or all of it is wall.
fn may_be_hash_comment(line: &Piece<'_>) -> bool {
    let after = line.text.trim_start_matches('#');
    line.kind == PieceKind::Line
        && line.text.starts_with('#')
        && (after.starts_with(' ') || !after.contains(['#', '.']))
}

/// Takes off the ` * ` with which the lines of a block comment may begin.
pub fn remove_stars(comment: &mut [Piece<'_>]) {
    let is_leader = |line: &Piece<'_>| line.text == "*" || line.text.starts_with("* ");
    let mut starred = comment.iter().filter(|line| line.text.starts_with('*'));
    if starred.all(is_leader) {
        remove_leader(comment, '*');
    }
}

fn remove_leader(lines: &mut [Piece<'_>], mark: char) {
    for line in lines.iter_mut().filter(|line| line.text.starts_with(mark)) {
        *line = line.part(line.raw.trim_start().trim_start_matches(mark));
    }
}

/// Whether the `# ` before these lines cannot be a wall and a floor: no space is floor where dots
/// or digits are, and none parts the cells where some stand side by side.
fn is_commented_out(paragraph: &[Piece<'_>]) -> bool {
    let has_floor = |line: &Piece<'_>| line.text.contains(['.', '0', '1']);
    let has_joined_cells = |line: &Piece<'_>| {
        let is_joined = |word: &str| word.len() > 1 && word.contains(|c| is_ground(c) || c == '#');
        line.words().any(is_joined)
    };
    paragraph.iter().any(has_floor) && paragraph.iter().any(has_joined_cells)
}

/// What stands before the comment that ends the line, and that comment.
pub fn split<'a>(line: Piece<'a>) -> Option<(Piece<'a>, Piece<'a>)> {
    if line.kind == PieceKind::Fence || prose::is_plain_at_both_ends(line.text) {
        return None;
    }
    let marks = MARKS.iter().filter_map(|mark| line.raw.find(mark));
    let marked = marks.min();
    let at = hash_comment(&line.raw[..marked.unwrap_or(line.raw.len())]).or(marked)?;
    let (before, comment) = line.raw.split_at(at);
    Some((line.part(before.trim_end_matches(' ')), line.part(comment)))
}

/// Where a ` #` begins a comment.
fn hash_comment(line: &str) -> Option<usize> {
    let (before, after) = line.rsplit_once('#')?;
    let head = before.trim();
    if head.is_empty() {
        // One that names the output stays, since it ends the map.
        return (prose::is_remark(after) && !prose::names_output(after)).then_some(before.len());
    }
    let is_comment = before.ends_with(char::is_whitespace)
        && (prose::is_remark(after) || follows_header(head, after) || follows_row(head, after));
    is_comment.then_some(before.len())
}

/// Such as `2 4 # N M`. With only 0 and 1, and no capital, it may be a row of spaced cells.
fn follows_header(head: &str, after: &str) -> bool {
    let are_numbers = head.contains(' ') && head.bytes().all(|byte| b"0123456789 ".contains(&byte));
    let may_be_cells = head.split(' ').all(|word| matches!(word, "0" | "1"))
        && after.split(' ').all(|word| word.len() <= 1)
        && (after.contains(is_ground) || !after.contains(char::is_uppercase));
    are_numbers && after.contains(char::is_alphabetic) && !may_be_cells
}

/// Such as `S.#. # a`. No blank is floor in a row that has dots or digits for that.
fn follows_row(head: &str, after: &str) -> bool {
    let number = head.trim_end_matches([':', '.', ')', '|', ',']);
    let is_row_number = number.len() <= 3 && number.parse::<u16>().is_ok();
    let is_joined_row = head.len() > 1 && !head.contains(is_separator) && head.contains(is_ground);
    is_joined_row && !is_row_number && after.starts_with(' ') && !after.trim().is_empty()
}

fn is_ground(glyph: char) -> bool {
    glyph == '.' || glyph.is_ascii_digit()
}
