//! Tells words from rows. Every letter is a tile in some format, so this is a matter of
//! likelihood, and whatever is passed over as prose is reported to the user.

use super::piece::{Piece, PieceKind};

/// Enough bytes of a line to judge it by.
const SAMPLE: usize = 120;

// What rows are mostly made of, whatever their format.
const GROUND: [char; 3] = ['.', '#', '*'];
const DIGITS: [char; 3] = ['0', '1', '2'];
/// Letters that are tiles of their own, and so may stand side by side without spelling a word.
const TILE_LETTERS: &[u8] = b"OoSEG";
/// What stands among the letters, in a format where every letter is a tile.
const AMONG_LETTERS: &[u8] = b".#@01";

/// What people put between a sample and its answer.
const ARROWS: [&str; 6] = ["->", "-->", "--->", "=>", "==>", "→"];
const OUTPUT_WORDS: [&str; 11] = [
    "output",
    "answer",
    "expected",
    "result",
    "explanation",
    "stdout",
    "출력",
    "정답",
    "输出",
    "出力",
    "выходные",
];
const TITLE_WORDS: [&str; 9] = [
    "input", "sample", "example", "stdin", "map", "maze", "grid", "test", "copy",
];

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE)]
}

pub fn is_fence(piece: &Piece<'_>) -> bool {
    piece.kind == PieceKind::Fence
}

/// Whether it could be a row in a format where every letter is a tile.
pub fn could_be_tiles(piece: &Piece<'_>) -> bool {
    piece
        .text
        .bytes()
        .all(|byte| byte.is_ascii_alphabetic() || AMONG_LETTERS.contains(&byte))
}

/// Whether it reads as a title, a label, a sentence, a fence or a ruled line.
pub fn is_prose(piece: &Piece<'_>) -> bool {
    let text = sample(piece.text);
    if is_fence(piece) {
        return true;
    }
    if is_plain_row(text) || is_numbers(text) || is_mostly_cells(text) {
        return false;
    }
    if is_ruled_line(text) || is_arrow(text) || is_assignment(text) || is_heading(text) {
        return true;
    }
    if could_be_tiles(piece) && (piece.is_listed() || text.contains(['@', '#'])) {
        return false;
    }
    is_words(piece)
}

/// Whether it is made of words rather than of tiles.
pub fn is_words(piece: &Piece<'_>) -> bool {
    let text = sample(piece.text);
    let length = text.chars().count();
    let foreign = text.chars().filter(|c| !c.is_ascii()).count();
    let ground = text.matches(GROUND).count();
    let digits = text.matches(DIGITS).count();
    // One odd character among tiles is a damaged row, but "1194번" is a title.
    let is_damaged_row = foreign == 1 && ground + digits + 1 == length;
    (has_word(text) || foreign > 0) && 3 * ground <= length && !is_damaged_row
}

/// Nearly every line of a large map is settled here. With no early exit, the compiler can test
/// many bytes at once.
fn is_plain_row(text: &str) -> bool {
    text.bytes().fold(true, |so_far, byte| {
        so_far & matches!(byte, b'.' | b'#' | b'*' | b'0'..=b'2' | b'O')
    })
}

/// Whether it has only digits, blanks and minus signs, and some digit.
pub fn is_numbers(text: &str) -> bool {
    let is_in_a_number = |byte| matches!(byte, b'0'..=b'9' | b' ' | b'-');
    text.contains(|c: char| c.is_ascii_digit())
        && text
            .bytes()
            .fold(true, |so_far, byte| so_far & is_in_a_number(byte))
}

/// A row of a spreadsheet in which one cell has gone wrong, as in `NaN,0,1`.
fn is_mostly_cells(text: &str) -> bool {
    let cells = text.split([',', ';', '\t']);
    let is_tile = |cell: &&str| cell.trim().len() == 1 && is_plain_row(cell.trim());
    let tiles = cells.clone().filter(is_tile).count();
    tiles > 1 && 2 * tiles >= cells.count()
}

/// Whether a line is surely free of wrappers and comments, which would show at one of its ends.
pub fn is_plain_at_both_ends(text: &str) -> bool {
    let head = text.floor_char_boundary(SAMPLE);
    let tail = text.ceil_char_boundary(text.len().saturating_sub(SAMPLE));
    (is_plain_row(&text[..head]) && is_plain_row(&text[tail..]))
        || (is_numbers(&text[..head]) && is_numbers(&text[tail..]))
}

/// Whether what follows a `#` is a remark in words, and not the rest of a row.
pub fn is_remark(text: &str) -> bool {
    let text = sample(text);
    let is_foreign_letter = |c: char| !c.is_ascii() && c.is_alphabetic();
    let has_words = has_word(text) || text.contains(is_foreign_letter);
    let is_set_off = text.starts_with(' ') || text.contains(is_foreign_letter);
    has_words && is_set_off && !text.contains('#') && !text.contains("..")
}

/// A heading in Markdown, or a line that is all comment.
fn is_heading(text: &str) -> bool {
    text.starts_with('#') && is_remark(text.trim_start_matches('#'))
}

fn is_arrow(text: &str) -> bool {
    let is_answer = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || " -".contains(c));
    ARROWS
        .iter()
        .any(|arrow| text.strip_prefix(arrow).is_some_and(is_answer))
}

/// Such as `N = 5`.
fn is_assignment(text: &str) -> bool {
    text.split_once('=').is_some_and(|(name, value)| {
        let is_in_a_name = |c: char| c.is_alphanumeric() || "_, ".contains(c);
        let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_a_name);
        is_name && value.contains(|c: char| c.is_ascii_digit()) && !value.contains(['=', '.', '#'])
    })
}

pub fn is_ruled_line(text: &str) -> bool {
    text.chars().all(|c| "-=_+|: ".contains(c)) && text.contains(['-', '=', '_'])
}

fn has_word(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| {
        three.iter().all(u8::is_ascii_alphabetic)
            && three.iter().any(|letter| !TILE_LETTERS.contains(letter))
    })
}

/// Whether it is a name such as `Maze` or `level 1`, which keys and doors would hardly spell.
pub fn is_name(text: &str) -> bool {
    let is_capitalised = |word: &str| {
        matches!(word.as_bytes(), [b'A'..=b'Z', rest @ ..]
            if rest.len() > 2 && rest.iter().all(u8::is_ascii_lowercase))
    };
    let is_foreign = |word: &str| {
        word.chars().count() > 1 && word.chars().all(|c| !c.is_ascii() && c.is_alphabetic())
    };
    let mut words = text.split(' ');
    let is_a_phrase = words.clone().filter(|word| has_word(word)).count() > 1;
    is_a_phrase
        || is_numbered(text)
        || words.any(|word| is_capitalised(word) || is_among_title_words(word) || is_foreign(word))
}

/// Such as `level 1`.
pub fn is_numbered(text: &str) -> bool {
    has_word(text) && text.contains(' ') && text.ends_with(char::is_numeric)
}

/// Whether a map ends here: at a closing fence, or at a label such as `Output`.
pub fn ends_map(piece: &Piece<'_>) -> bool {
    is_fence(piece)
        || (is_prose(piece) && (names_output(piece.text) || is_arrow(sample(piece.text))))
}

pub fn names_output(text: &str) -> bool {
    let text = sample(text).to_lowercase();
    OUTPUT_WORDS.iter().any(|word| text.contains(word))
}

/// Whether it is one of the words that pages put above a sample, such as `Input`.
pub fn is_title_word(piece: &Piece<'_>) -> bool {
    is_among_title_words(piece.text)
}

fn is_among_title_words(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
    TITLE_WORDS
        .iter()
        .any(|title| title.eq_ignore_ascii_case(word))
}

/// Whether it could be what a judge prints for a search: one number, plainly written.
pub fn is_answer(piece: &Piece<'_>) -> bool {
    piece
        .text
        .parse::<i64>()
        .is_ok_and(|number| number >= -1 && number.to_string() == piece.text)
}
