//! Tells words from rows. Every letter is a tile in some format, so this is a matter of
//! likelihood; whatever is passed over on its word is reported to the user.

use super::pieces::Piece;

/// Enough of a line to judge it by.
const SAMPLE: usize = 120;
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

pub fn is_fence(piece: &Piece<'_>) -> bool {
    ["```", "~~~", "\"\"\"", "'''"]
        .iter()
        .any(|fence| piece.text.starts_with(fence) || piece.text.ends_with(fence))
}

/// Whether it is made only of characters that are tiles in a maze of keys.
pub fn could_be_tiles(piece: &Piece<'_>) -> bool {
    piece
        .text
        .bytes()
        .all(|byte| byte.is_ascii_alphabetic() || b".#@01".contains(&byte))
}

/// Whether it reads as a title, a label, a sentence, a fence or a ruled line.
pub fn is_prose(piece: &Piece<'_>) -> bool {
    let text = sample(piece);
    // Nearly every line of a large map is settled here.
    if text.bytes().fold(true, |so_far, byte| {
        so_far & matches!(byte, b'.' | b'#' | b'*' | b'0'..=b'2' | b'O')
    }) {
        return is_fence(piece);
    }
    let is_rule = text.contains(['-', '=', '_']) && text.chars().all(|c| "-=_+|: ".contains(c));
    if is_fence(piece) || is_rule {
        return true;
    }
    if could_be_tiles(piece) && (piece.listed || text.contains(['@', '#'])) {
        return false;
    }
    let is_word = |three: &[u8]| {
        three.iter().all(u8::is_ascii_alphabetic) && three.iter().any(|c| !b"OoSEG".contains(c))
    };
    let foreign = text.chars().filter(|c| !c.is_ascii()).count();
    let (ground, digits) = (
        text.matches(['.', '#', '*']).count(),
        text.matches(['0', '1', '2']).count(),
    );
    let length = text.chars().count();
    // One odd character among digits is a damaged row; but "1194번" is a title.
    let damaged_row = ground + digits + 1 == length && foreign == 1;
    (text.as_bytes().windows(3).any(is_word) || foreign > 0) && 3 * ground <= length && !damaged_row
}

/// Whether a map ends here: at a closing fence, or at a label such as `Output`.
pub fn ends_map(piece: &Piece<'_>) -> bool {
    let names_output = || {
        OUTPUT_WORDS
            .iter()
            .any(|word| sample(piece).to_lowercase().contains(word))
    };
    is_fence(piece) || (is_prose(piece) && names_output())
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
