//! The formats that are tried last. Their rows are all digits, and they mark no start.

use super::argument;
use super::clues::{Clues, Evidence};
use super::piece::Piece;
use super::spec::{Argument, Ends, FEW, Field, Format, Frame, MINUS_ONE};
use crate::messages::{Message, format as words};
use crate::puzzle::{Draft, breach, spread, terrain};

const BITS: &[&[u8; 2]] = &[b"00", b"11"];
const COLUMNS_FIRST: Frame = Frame::Numbers(&[&[Field::Cols, Field::Rows]]);
const K: Argument = Argument {
    name: "k",
    parameter: &breach::BREAKS,
};

pub static BOJ2206: Format = Format {
    frame: Frame::Numbers(&[&[Field::Rows, Field::Cols]]),
    ends: Ends::Corners,
    glyphs: BITS,
    implied: &[(&breach::BREAKS, 1)],
    evidence: |clues| match clues.header_length {
        0 if clues.has_flag_of(&breach::SPEC) && !clues.are_lists() => Evidence::Flag,
        _ => of_bits_under(2, clues),
    },
    ..Format::late(
        "boj2206",
        &words::BOJ2206,
        &words::BOJ2206_INPUT,
        &breach::SPEC,
    )
};

pub static BOJ14442: Format = Format {
    frame: Frame::Numbers(&[&[Field::Rows, Field::Cols, Field::Number(&breach::BREAKS)]]),
    ends: Ends::Corners,
    glyphs: BITS,
    evidence: |clues| of_bits_under(3, clues),
    ..Format::late(
        "boj14442",
        &words::BOJ14442,
        &words::BOJ14442_INPUT,
        &breach::SPEC,
    )
};

/// With a 0 in both corners and hardly a tile but 0 and 1, the rows are no maze that has a start.
fn of_bits_under(header_length: usize, clues: &Clues<'_, '_>) -> Evidence {
    if clues.header_length != header_length || !clues.are_digits() {
        return Evidence::None;
    }
    let is_foreign = |glyph| !b"01".contains(&glyph);
    let is_plain = || clues.has_corners("0") && clues.glyphs().count_where(is_foreign) <= 1;
    if !clues.rows.are_separated() && (header_length > 2 || is_plain()) {
        Evidence::Alphabet
    } else {
        Evidence::Resemblance
    }
}

pub static LEETCODE1293: Format = Format {
    objective: Some(&breach::COUNTING_MOVES),
    frame: Frame::Lists(Some(K)),
    ends: Ends::Corners,
    glyphs: BITS,
    evidence: |clues| {
        let has_number = || clues.has_flag_of(&breach::SPEC) || has_k(clues);
        if clues.are_lists() && has_number() {
            Evidence::Flag
        } else {
            Evidence::None
        }
    },
    ..Format::late(
        "leetcode1293",
        &words::LEETCODE1293,
        &words::LEETCODE1293_INPUT,
        &breach::SPEC,
    )
};

fn has_k(clues: &Clues<'_, '_>) -> bool {
    argument::find(K, clues.rows.pieces).is_some()
}

pub static BOJ7576: Format = Format {
    frame: COLUMNS_FIRST,
    glyphs: BITS,
    minus_one: Some(b'#'),
    evidence: |clues| {
        let mut rows = clues.rows.pieces.iter();
        let is_one_column = || {
            rows.clone()
                .all(|row| row.text.len() == 1 || row.text == MINUS_ONE)
        };
        if clues.header_length != 2 || !clues.are_digits() {
            Evidence::None
        } else if clues.rows.are_separated() || is_one_column() {
            let has_its_own_tile = rows.any(|row| row.text.contains(MINUS_ONE));
            if has_its_own_tile {
                Evidence::Alphabet
            } else {
                Evidence::Resemblance
            }
        } else {
            Evidence::None
        }
    },
    ..Format::late(
        "boj7576",
        &words::BOJ7576,
        &words::BOJ7576_INPUT,
        &spread::SPEC,
    )
};

pub static LEETCODE994: Format = Format {
    frame: Frame::Lists(None),
    glyphs: &[b"0#", b"10", b"21"],
    // With no 2, a number below the rows is likelier a k than the sample's answer.
    evidence: |clues| {
        if clues.are_lists() && clues.are_digits() && (clues.glyphs().has(b'2') || !has_k(clues)) {
            Evidence::Resemblance
        } else {
            Evidence::None
        }
    },
    caution: |draft| (!draft.tiles.cells().contains(&b'1')).then_some(words::READ_AS_LEETCODE994),
    ..Format::late(
        "leetcode994",
        &words::LEETCODE994,
        &words::LEETCODE994_INPUT,
        &spread::SPEC,
    )
};

pub static BOJ1261: Format = Format {
    frame: COLUMNS_FIRST,
    ends: Ends::Corners,
    glyphs: BITS,
    evidence: |clues| of_bits_under(2, clues),
    ..Format::late(
        "boj1261",
        &words::BOJ1261,
        &words::BOJ1261_INPUT,
        &terrain::SPEC,
    )
};

pub static DIGITS: Format = Format {
    glyphs: &[
        b"00", b"11", b"22", b"33", b"44", b"55", b"66", b"77", b"88", b"99",
    ],
    judge: Some(&words::NO_JUDGE),
    evidence: evidence_of_digits,
    caution: caution_for_digits,
    ..Format::late(
        "digits",
        &words::DIGITS,
        &words::DIGITS_INPUT,
        &terrain::SPEC,
    )
};

fn evidence_of_digits(clues: &Clues<'_, '_>) -> Evidence {
    let Some((first, rest)) = clues.rows.pieces.split_first() else {
        return Evidence::None;
    };
    let is_high = |row: &Piece<'_>| row.text.bytes().any(|byte| (b'3'..=b'9').contains(&byte));
    // What is left of a map whose header does not fit may be a few numbers on a few lines.
    let may_be_a_header =
        clues.rows.are_separated() && !clues.are_listed && first.words().count() <= 3;
    let has_high_digit = rest.iter().any(is_high) || (is_high(first) && !may_be_a_header);
    let is_a_title = rest.is_empty() && !clues.are_listed && !first.is_alone();
    if clues.header_length > 0 || !clues.are_digits() || !has_high_digit || is_a_title {
        Evidence::None
    } else if clues
        .glyphs()
        .count_where(|glyph| (b'4'..=b'9').contains(&glyph))
        > *FEW.end()
    {
        Evidence::Alphabet
    } else {
        Evidence::Resemblance
    }
}

/// Many a maze of 0 and 1 marks its two ends with other digits.
fn caution_for_digits(draft: &Draft) -> Option<Message> {
    let digits = draft.tiles.cells();
    let marks = digits.iter().filter(|&&digit| digit > b'1').count();
    (marks <= 2 && digits.contains(&b'0') && digits.contains(&b'1'))
        .then_some(words::READ_AS_DIGITS)
}
