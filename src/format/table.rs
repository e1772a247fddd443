//! Every format: its header, its tiles, and how it is told from the others. The rows of those that
//! are tried last are in `late_table`.

use super::clues::{Claim, Clues, Evidence};
use super::late_table as late;
use super::spec::{Ends, Field, Format, Frame, Keywords};
use crate::grid::{Pos, Size};
use crate::messages::{Message, format as words};
use crate::puzzle::{Draft, Judge, PuzzleSpec, bombs, budget, keys};
use crate::scene::Role;

/// Where the content leaves a tie, the earlier format wins.
pub static FORMATS: [&Format; 16] = [
    &BOJ1194,
    &BOJ17267,
    &BOJ16918,
    &CF1063B,
    &LEETCODE864,
    &COLLECT,
    &BOJ2178,
    &MAZE,
    &MOVINGAI,
    &late::BOJ2206,
    &late::BOJ14442,
    &late::LEETCODE1293,
    &late::BOJ7576,
    &late::LEETCODE994,
    &late::BOJ1261,
    &late::DIGITS,
];

const SIZE: &[Field] = &[Field::Rows, Field::Cols];
const BUDGETS: &[Field] = &[Field::Number(&budget::LEFT), Field::Number(&budget::RIGHT)];
/// The capitals that mark the exit of a maze that starts at `S`, from the likeliest.
pub const MAZE_EXITS: &str = "EGTXF";

static BOJ1194: Format = Format {
    frame: Frame::Numbers(&[SIZE]),
    glyphs: &[b"..", b"##", b"00", b"11"],
    has_letters: true,
    last_key: b'f',
    evidence: |clues| {
        if clues.glyphs().has(b'0') && !clues.glyphs().has(b'@') {
            Evidence::Start
        } else {
            Evidence::None
        }
    },
    caution: caution_for_boj1194,
    ..Format::new(
        "boj1194",
        &words::BOJ1194,
        &words::BOJ1194_INPUT,
        &keys::SPEC,
    )
};

/// A start among nothing but exits is also BOJ 2178's one wall, and a maze may have 0 and 1 for ground.
fn caution_for_boj1194(draft: &Draft) -> Option<Message> {
    let size = draft.size();
    let is_exit = |pos: Pos| Some(draft.glyph(pos)) == draft.spec.exit;
    let fits = size.rows.min(size.cols) >= 2
        && is_exit(Pos::default())
        && is_exit(size.last_cell())
        && size
            .positions()
            .all(|pos| is_exit(pos) || draft.start == Some(pos));
    if has_keyless_door(draft, "S") && has_keyless_door(draft, MAZE_EXITS) {
        return Some(words::MARKS_READ_AS_DOORS);
    }
    fits.then_some(words::READ_AS_BOJ1194)
}

/// Whether one of these capitals is on the map with no key to it, and so may be a maze's mark.
fn has_keyless_door(draft: &Draft, doors: &str) -> bool {
    let tiles = draft.tiles.cells();
    let is_keyless =
        |door: &u8| tiles.contains(door) && !tiles.contains(&door.to_ascii_lowercase());
    doors.as_bytes().iter().any(is_keyless)
}

static BOJ17267: Format = Format {
    frame: Frame::Numbers(&[SIZE, BUDGETS]),
    glyphs: &[b"00", b"11", b"22"],
    evidence: |clues| {
        if clues.has_flag_of(&budget::SPEC) {
            Evidence::Flag
        } else if clues.glyphs().has(b'2') && !clues.glyphs().has_any(b".#") {
            Evidence::Alphabet
        } else {
            Evidence::None
        }
    },
    // Many a maze of 0 and 1 marks one of its ends with a 2.
    caution: |draft| draft.numbers.is_empty().then_some(words::READ_AS_BOJ17267),
    ..Format::new(
        "boj17267",
        &words::BOJ17267,
        &words::BOJ17267_INPUT,
        &budget::SPEC,
    )
};

static BOJ16918: Format = Format {
    frame: Frame::Numbers(&[&[Field::Rows, Field::Cols, Field::Number(&bombs::SECONDS)]]),
    glyphs: &[b"..", b"OO", b"oO", b"0O"],
    answer_is_grid: true,
    evidence: |clues| {
        if clues.has_flag_of(&bombs::SPEC) {
            Evidence::Flag
        } else if clues.glyphs().has_only(b".Oo") && clues.flags.from.or(clues.flags.to).is_none() {
            Evidence::Alphabet
        } else if clues.glyphs().has(b'O') && !clues.glyphs().has_any(b"1#") {
            Evidence::Resemblance
        } else {
            Evidence::None
        }
    },
    ..Format::new(
        "boj16918",
        &words::BOJ16918,
        &words::BOJ16918_INPUT,
        &bombs::SPEC,
    )
};

static CF1063B: Format = Format {
    frame: Frame::Numbers(&[SIZE, &[Field::StartRow, Field::StartCol], BUDGETS]),
    glyphs: &[b".0", b"*1"],
    evidence: |clues| {
        let glyphs = clues.glyphs();
        if clues.has_flag_of(&budget::SPEC) && glyphs.has_any(b".*") && !glyphs.has(b'0') {
            Evidence::FlagAndGlyphs
        } else {
            Evidence::None
        }
    },
    ..Format::new(
        "cf1063b",
        &words::CF1063B,
        &words::CF1063B_INPUT,
        &budget::SPEC,
    )
};

static LEETCODE864: Format = Format {
    objective: Some(&keys::EVERY_KEY),
    frame: Frame::Strings,
    last_key: b'f',
    glyphs: &[b"..", b"##", b"@0"],
    has_letters: true,
    second_start_hint: Some(&words::SEVERAL_ROBOTS),
    evidence: |clues| {
        if clues.glyphs().has(b'@') && clues.are_listed {
            Evidence::Start
        } else {
            Evidence::None
        }
    },
    caution: caution_for_every_key,
    ..Format::new(
        "leetcode864",
        &words::LEETCODE864,
        &words::LEETCODE864_INPUT,
        &keys::SPEC,
    )
};

static COLLECT: Format = Format {
    objective: Some(&keys::EVERY_KEY),
    glyphs: &[b"..", b"##", b"@0"],
    has_letters: true,
    second_start_hint: Some(&words::SEVERAL_ROBOTS),
    evidence: |clues| {
        if clues.glyphs().has(b'@') {
            Evidence::Start
        } else {
            Evidence::None
        }
    },
    caution: caution_for_every_key,
    judge: Some(&words::COLLECT_JUDGE),
    ..Format::new(
        "collect",
        &words::COLLECT,
        &words::COLLECT_INPUT,
        &keys::SPEC,
    )
};

/// Many a maze starts at `@` too, and has a capital for its exit.
fn caution_for_every_key(draft: &Draft) -> Option<Message> {
    let has_keys = draft.tiles.cells().iter().any(u8::is_ascii_lowercase);
    if !has_keys {
        return Some(words::NO_KEYS_TO_COLLECT);
    }
    has_keyless_door(draft, MAZE_EXITS).then_some(words::EXIT_READ_AS_DOOR)
}

static BOJ2178: Format = Format {
    objective: Some(&keys::COUNTING_CELLS),
    frame: Frame::Numbers(&[SIZE]),
    ends: Ends::Corners,
    glyphs: &[b"1.", b"0#"],
    evidence: |clues| {
        let is_one_line = clues.rows.pieces.len() == 1;
        let has_one_zero = clues.glyphs().count(b'0') == 1;
        let is_its_own = clues.are_listed || !(is_one_line || has_one_zero);
        if is_its_own && has_open_corners(clues) && clues.flags.from.is_none() {
            Evidence::Alphabet
        } else {
            Evidence::None
        }
    },
    claim: claim_for_boj2178,
    caution: caution_for_boj2178,
    ..Format::new(
        "boj2178",
        &words::BOJ2178,
        &words::BOJ2178_INPUT,
        &keys::SPEC,
    )
};

/// Many a maze has 1 for the wall round it, with a gap to enter by and another to leave by.
fn caution_for_boj2178(draft: &Draft) -> Option<Message> {
    let size = draft.size();
    let is_zero = |pos: &Pos| draft.look(*pos).role == Role::Wall;
    let is_ringed = size.rows.min(size.cols) > 2 && size.edge().filter(is_zero).count() <= 2;
    (is_ringed && size.positions().any(|pos| is_zero(&pos))).then_some(words::RING_READ_AS_FLOOR)
}

fn has_open_corners(clues: &Clues<'_, '_>) -> bool {
    clues.has_corners("1") && clues.glyphs().has_only(b"01")
}

/// Rows of 0 and 1 with open corners are its own. With just one 0, that may be BOJ 1194's start.
fn claim_for_boj2178(clues: &Clues<'_, '_>, size: Size) -> Claim {
    if size.rows.min(size.cols) < 2 || !has_open_corners(clues) {
        return Claim::NotMine;
    }
    let is_whole = clues.rows.pieces.len() == size.rows;
    match clues.place_of('0') {
        Some(only) if clues.glyphs().count(b'0') == 1 && is_whole && !clues.are_listed => {
            Claim::Ambiguous(only, words::BOJ1194_OR_BOJ2178)
        }
        _ => Claim::Mine,
    }
}

/// These glyphs are those that a new maze is saved with. A text may have any: see `maze`.
pub static MAZE: Format = Format {
    glyphs: &[b"..", b"##", b"S0", b"E1", b"G1"],
    has_letters: true,
    judge: Some(&words::NO_JUDGE),
    ..Format::new("maze", &words::MAZE, &words::MAZE_INPUT, &keys::SPEC)
};

static MOVINGAI: Format = Format {
    frame: Frame::Keywords(Keywords {
        opening: "type octile",
        rows: "height",
        cols: "width",
        closing: "map",
    }),
    ends: Ends::FromFlags,
    glyphs: &[b"..", b"G.", b"S.", b"@#", b"O#", b"T#", b"W#"],
    has_kinds: true,
    judge: Some(&words::MOVINGAI_JUDGE),
    ..Format::new(
        "movingai",
        &words::MOVINGAI,
        &words::MOVINGAI_INPUT,
        &keys::SPEC,
    )
};

/// A name that no format has.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct UnknownFormat;

impl UnknownFormat {
    pub fn message(self) -> Message {
        words::no_such_format(&FORMATS.map(|format| format.name))
    }
}

impl Format {
    pub fn named(name: &str) -> Result<&'static Self, UnknownFormat> {
        FORMATS
            .into_iter()
            .find(|format| format.name.eq_ignore_ascii_case(name))
            .ok_or(UnknownFormat)
    }

    pub fn sent_by(judge: &Judge) -> &'static Self {
        Self::named(judge.format).unwrap_or(FORMATS[0])
    }

    /// The first format that holds every map of the puzzle.
    pub fn of_puzzle(spec: &PuzzleSpec) -> &'static Self {
        FORMATS
            .into_iter()
            .find(|format| format.spec == spec && format.holds_every_map())
            .unwrap_or(FORMATS[0])
    }

    /// The formats whose headers have so many numbers.
    pub(super) fn with_header_of(numbers: usize) -> impl Iterator<Item = &'static Self> {
        FORMATS
            .into_iter()
            .filter(move |format| format.fields().count() == numbers)
    }
}

/// How many numbers the longest header has.
pub fn most_header_numbers() -> usize {
    let lengths = FORMATS.iter().map(|format| format.fields().count());
    lengths.max().unwrap_or(0)
}
