//! Every format, as data: its header and how it writes its tiles.

use crate::puzzle::{Objective, Parameter, PuzzleSpec, bombs, budget, keys};
use crate::text::series;

/// A number in a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Cols,
    /// Counted from 1.
    StartRow,
    StartCol,
    Number(&'static Parameter),
}

/// What a format does besides listing numbers and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    None,
    /// Its rows are strings in a list.
    Listed,
    /// It goes from the top left to the bottom right, and marks neither.
    Corners,
    /// A space is floor.
    Spaces,
    /// Its header is in words.
    Octile,
}

#[derive(Debug)]
pub struct Format {
    pub name: &'static str,
    pub about: &'static str,
    pub spec: &'static PuzzleSpec,
    /// `None` asks what the puzzle's own judge asks.
    pub objective: Option<&'static Objective>,
    /// Line by line.
    pub(super) header: &'static [&'static [Field]],
    /// Pairs of a glyph as written and the puzzle's own. A tile is saved as its first.
    glyphs: &'static [&'static [u8; 2]],
    /// Whether letters are keys and doors.
    pub(super) letters: bool,
    pub(super) quirk: Quirk,
}

const SIZE: &[Field] = &[Field::Rows, Field::Cols];
const BUDGETS: &[Field] = &[Field::Number(&budget::LEFT), Field::Number(&budget::RIGHT)];

const fn format(
    name: &'static str,
    about: &'static str,
    spec: &'static PuzzleSpec,
    glyphs: &'static [&'static [u8; 2]],
) -> Format {
    Format {
        name,
        about,
        spec,
        objective: None,
        header: &[],
        glyphs,
        letters: false,
        quirk: Quirk::None,
    }
}

pub(super) static BOJ1194: Format = Format {
    header: &[SIZE],
    letters: true,
    ..format(
        "boj1194",
        "BOJ 1194",
        &keys::SPEC,
        &[b"..", b"##", b"00", b"11"],
    )
};
pub(super) static BOJ17267: Format = Format {
    header: &[SIZE, BUDGETS],
    ..format(
        "boj17267",
        "BOJ 17267",
        &budget::SPEC,
        &[b"00", b"11", b"22"],
    )
};
pub(super) static BOJ16918: Format = Format {
    header: &[&[Field::Rows, Field::Cols, Field::Number(&bombs::SECONDS)]],
    ..format(
        "boj16918",
        "BOJ 16918 and 16919, HackerRank's Bomberman",
        &bombs::SPEC,
        &[b"..", b"OO", b"oO", b"0O"],
    )
};
pub(super) static CF1063B: Format = Format {
    header: &[SIZE, &[Field::StartRow, Field::StartCol], BUDGETS],
    ..format(
        "cf1063b",
        "Codeforces 1063B",
        &budget::SPEC,
        &[b".0", b"*1"],
    )
};
pub(super) static LEETCODE864: Format = Format {
    objective: Some(&keys::EVERY_KEY),
    letters: true,
    quirk: Quirk::Listed,
    ..format(
        "leetcode864",
        "LeetCode 864: hold every key",
        &keys::SPEC,
        &[b"..", b"##", b"@0"],
    )
};
pub(super) static COLLECT: Format = Format {
    objective: Some(&keys::EVERY_KEY),
    letters: true,
    ..format(
        "collect",
        "bare rows: hold every key, of up to 26",
        &keys::SPEC,
        &[b"..", b"##", b"@0"],
    )
};
pub(super) static BOJ2178: Format = Format {
    objective: Some(&keys::COUNTING_CELLS),
    header: &[SIZE],
    quirk: Quirk::Corners,
    ..format(
        "boj2178",
        "BOJ 2178: 1 is open, corner to corner",
        &keys::SPEC,
        &[b"1.", b"0#"],
    )
};
pub(super) static MAZE: Format = Format {
    quirk: Quirk::Spaces,
    ..format(
        "maze",
        "bare rows, from S to E or G",
        &keys::SPEC,
        &[b"..", b"##", b"S0", b"E1", b"G1", b" ."],
    )
};
pub(super) static MOVINGAI: Format = Format {
    quirk: Quirk::Octile,
    ..format(
        "movingai",
        "Moving AI maps; give --from and --to",
        &keys::SPEC,
        &[b"..", b"G.", b"S.", b"@#", b"O#", b"T#", b"W#"],
    )
};

/// A puzzle's first format here is its own judge's.
pub static FORMATS: [&Format; 9] = [
    &BOJ1194,
    &BOJ17267,
    &BOJ16918,
    &CF1063B,
    &LEETCODE864,
    &COLLECT,
    &BOJ2178,
    &MAZE,
    &MOVINGAI,
];

impl Format {
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let known = FORMATS
            .into_iter()
            .find(|format| format.name.eq_ignore_ascii_case(name));
        known.ok_or_else(|| {
            format!(
                "expected {}",
                series(FORMATS.map(|format| format.name), "or")
            )
        })
    }

    pub fn of_judge(spec: &PuzzleSpec) -> &'static Self {
        FORMATS
            .into_iter()
            .find(|format| format.spec == spec)
            .unwrap_or(FORMATS[0])
    }

    /// The puzzle's own glyph for one of this format's.
    pub fn tile(&self, written: u8) -> Option<u8> {
        let listed = self
            .glyphs
            .iter()
            .find(|pair| pair[0] == written)
            .map(|pair| pair[1]);
        listed.or((self.letters && written.is_ascii_alphabetic()).then_some(written))
    }

    /// How this format writes a tile, if it has it.
    pub fn written(&self, tile: u8) -> Option<u8> {
        let listed = self
            .glyphs
            .iter()
            .find(|pair| pair[1] == tile)
            .map(|pair| pair[0]);
        listed.or((self.letters && tile.is_ascii_alphabetic()).then_some(tile))
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = Field> {
        self.header.iter().flat_map(|line| line.iter().copied())
    }

    /// Its tiles, for an error message.
    pub(super) fn expected(&self) -> String {
        let saved = self
            .glyphs
            .iter()
            .filter(|pair| self.quirk == Quirk::Octile || self.written(pair[1]) == Some(pair[0]));
        let glyphs = saved.map(|pair| format!("'{}'", char::from(pair[0])));
        series(
            glyphs.chain(self.letters.then(|| "a letter".to_owned())),
            "or",
        )
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Format {}
