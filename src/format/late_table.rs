//! The formats that are tried last. Their rows are all digits, and they mark no start.

use crate::format::argument;
use crate::format::clues::Clues;
use crate::format::piece::Piece;
use crate::format::spec::{Argument, Ends, FEW, Field, Format, Frame, Late, MINUS_ONE};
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
    late: Some(Late {
        has_its_shape: |clues| match clues.header_length {
            0 => clues.has_flag_of(&breach::SPEC) && !clues.are_lists(),
            _ => are_digits_under(2, clues),
        },
        is_surely_meant: are_bits_with_open_corners,
    }),
    ..Format::new(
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
    late: Some(Late {
        has_its_shape: |clues| are_digits_under(3, clues),
        is_surely_meant: |clues| clues.glyphs().has(b'1'),
    }),
    ..Format::new(
        "boj14442",
        &words::BOJ14442,
        &words::BOJ14442_INPUT,
        &breach::SPEC,
    )
};

fn are_digits_under(header_length: usize, clues: &Clues<'_, '_>) -> bool {
    clues.header_length == header_length && clues.are_digits()
}

/// One cell may be a slip. With more, the rows could be a maze that marks its start and its exit.
fn are_bits_with_open_corners(clues: &Clues<'_, '_>) -> bool {
    let foreign = clues.glyphs().count_where(|glyph| !b"01".contains(&glyph));
    let has_many_zeros = clues.glyphs().count(b'0') > *FEW.end();
    !clues.rows.are_separated() && clues.has_corners("0") && has_many_zeros && foreign <= 1
}

pub static LEETCODE1293: Format = Format {
    objective: Some(&breach::COUNTING_MOVES),
    frame: Frame::Lists(Some(K)),
    ends: Ends::Corners,
    glyphs: BITS,
    late: Some(Late {
        has_its_shape: |clues| {
            clues.are_lists() && (clues.has_flag_of(&breach::SPEC) || has_k(clues))
        },
        is_surely_meant: |clues| {
            !clues.glyphs().has(b'2') || argument::is_named(K, clues.rows.pieces)
        },
    }),
    ..Format::new(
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
    late: Some(Late {
        has_its_shape: |clues| {
            let is_one_cell = |row: &Piece<'_>| row.text.len() == 1 || row.text == MINUS_ONE;
            let are_spaced =
                clues.rows.are_separated() || clues.rows.pieces.iter().all(is_one_cell);
            are_digits_under(2, clues) && are_spaced
        },
        is_surely_meant: |clues| {
            let mut rows = clues.rows.pieces.iter();
            rows.any(|row| row.text.contains(MINUS_ONE))
        },
    }),
    ..Format::new(
        "boj7576",
        &words::BOJ7576,
        &words::BOJ7576_INPUT,
        &spread::SPEC,
    )
};

pub static LEETCODE994: Format = Format {
    frame: Frame::Lists(None),
    glyphs: &[b"0#", b"10", b"21"],
    late: Some(Late {
        // With no 2, a number below the rows is likelier a k than the sample's answer.
        has_its_shape: |clues| {
            let may_be_an_answer =
                || clues.glyphs().has(b'2') && !argument::is_named(K, clues.rows.pieces);
            clues.are_lists() && clues.are_digits() && (!has_k(clues) || may_be_an_answer())
        },
        is_surely_meant: |_| false,
    }),
    caution: |draft| (!draft.tiles.cells().contains(&b'1')).then_some(words::READ_AS_LEETCODE994),
    ..Format::new(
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
    late: Some(Late {
        has_its_shape: |clues| are_digits_under(2, clues),
        is_surely_meant: are_bits_with_open_corners,
    }),
    ..Format::new(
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
    late: Some(Late {
        has_its_shape: are_costs,
        is_surely_meant: |clues| {
            let high = clues
                .glyphs()
                .count_where(|glyph| (b'4'..=b'9').contains(&glyph));
            high > *FEW.end()
        },
    }),
    caution: caution_for_digits,
    ..Format::new(
        "digits",
        &words::DIGITS,
        &words::DIGITS_INPUT,
        &terrain::SPEC,
    )
};

fn are_costs(clues: &Clues<'_, '_>) -> bool {
    let Some((first, rest)) = clues.rows.pieces.split_first() else {
        return false;
    };
    let is_high = |row: &Piece<'_>| row.text.bytes().any(|byte| (b'3'..=b'9').contains(&byte));
    // What is left of a map whose header does not fit may be a few numbers on a few lines.
    let may_be_a_header =
        clues.rows.are_separated() && !clues.are_listed && first.words().count() <= 3;
    let has_high_digit = || rest.iter().any(is_high) || (is_high(first) && !may_be_a_header);
    let is_a_title = rest.is_empty() && !clues.are_listed && !first.is_alone();
    are_digits_under(0, clues) && has_high_digit() && !is_a_title
}

/// Many a maze of 0 and 1 marks its two ends with other digits.
fn caution_for_digits(draft: &Draft) -> Option<Message> {
    let digits = draft.tiles.cells();
    let marks = digits.iter().filter(|&&digit| digit > b'1');
    (marks.take(3).count() <= 2 && digits.contains(&b'0') && digits.contains(&b'1'))
        .then_some(words::READ_AS_DIGITS)
}
