//! Tells words from rows. Every letter is a tile in some format, so this is a matter of
//! likelihood, and whatever is passed over as prose is reported to the user.

use super::piece::Piece;

/// Enough bytes of a line to judge it by.
const SAMPLE: usize = 120;

// What rows are mostly made of, whatever their format.
const GROUND: [char; 3] = ['.', '#', '*'];
const DIGITS: [char; 3] = ['0', '1', '2'];
/// Letters that are tiles of their own, and so may stand side by side without spelling a word.
const TILE_LETTERS: &[u8] = b"OoSEG";
/// What stands among the letters, in a format where every letter is a tile.
const AMONG_LETTERS: &[u8] = b".#@01";

const FENCES: [&str; 4] = ["```", "~~~", "\"\"\"", "'''"];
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

fn sample<'a>(piece: &Piece<'a>) -> &'a str {
    &piece.text[..piece.text.floor_char_boundary(SAMPLE)]
}

/// Whether it opens or closes a block of code, or a string of several lines.
pub fn is_fence(piece: &Piece<'_>) -> bool {
    FENCES
        .iter()
        .any(|fence| piece.text.starts_with(fence) || piece.text.ends_with(fence))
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
    let text = sample(piece);
    if is_plain_row(text) {
        return is_fence(piece);
    }
    if is_fence(piece) || is_ruled_line(text) {
        return true;
    }
    if could_be_tiles(piece) && (piece.is_listed || text.contains(['@', '#'])) {
        return false;
    }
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

fn is_ruled_line(text: &str) -> bool {
    text.contains(['-', '=', '_']) && text.chars().all(|c| "-=_+|: ".contains(c))
}

fn has_word(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| {
        three.iter().all(u8::is_ascii_alphabetic)
            && three.iter().any(|letter| !TILE_LETTERS.contains(letter))
    })
}

/// Whether a map ends here: at a closing fence, or at a label such as `Output`.
pub fn ends_map(piece: &Piece<'_>) -> bool {
    is_fence(piece) || (is_prose(piece) && names_output(piece))
}

fn names_output(piece: &Piece<'_>) -> bool {
    let text = sample(piece).to_lowercase();
    OUTPUT_WORDS.iter().any(|word| text.contains(word))
}

/// Whether it is one of the words that pages put above a sample, such as `Input`.
pub fn is_title_word(piece: &Piece<'_>) -> bool {
    let word = piece.text.trim_end_matches(|c: char| c.is_ascii_digit());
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
