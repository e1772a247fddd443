//! A judge: the limits that its maps keep to, and the maps with which to test a solution.

use std::fmt;
use std::ops::RangeInclusive;

use super::draft::{Draft, Missing};
use super::parameter::{Objective, Parameter};
use super::spec::PuzzleSpec;
use crate::grid::{Grid, Size};
use crate::messages::{Message, puzzle as words};
use crate::random::Random;

pub struct Judge {
    /// The problem's number at Baekjoon Online Judge.
    pub number: u32,
    pub spec: &'static PuzzleSpec,
    /// The most rows, and the most columns.
    pub side: usize,
    /// What the puzzle's numbers may be on a map of that size.
    pub range: fn(Size) -> RangeInclusive<u64>,
    pub test_maps: &'static TestMaps,
}

/// A small map, written out in the source.
#[derive(Clone, Copy, Debug)]
pub struct Sketch {
    /// Parted by slashes.
    rows: &'static str,
    numbers: &'static [u64],
}

pub const fn sketch(rows: &'static str, numbers: &'static [u64]) -> Sketch {
    Sketch { rows, numbers }
}

/// Makes a map of about that size. [`Judge::fitted`] is applied to it afterwards.
pub type Recipe = fn(&Judge, Size, &mut Random) -> Draft;

/// What a puzzle contributes to `check`, which also sends every sketch's mirror images.
pub struct TestMaps {
    /// Between them, they expose every classic mistake under every neighbour order.
    pub witnesses: &'static [Sketch],
    pub edge_cases: &'static [Sketch],
    pub random: Recipe,
    /// The longest routes, the fullest queues and the largest numbers, for any size.
    pub extremes: &'static [Recipe],
}

/// Why a judge would never send a map.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Objection {
    OtherPuzzle {
        found: &'static str,
        expected: &'static str,
    },
    OtherObjective(&'static Objective),
    TooLarge {
        size: Size,
        side: usize,
    },
    Incomplete(Missing),
    ForeignTile {
        glyph: u8,
        palette: &'static [u8],
    },
    StartOnATile,
    OutOfRange {
        parameter: &'static Parameter,
        value: u64,
        range: RangeInclusive<u64>,
    },
}

impl Objection {
    pub fn message(&self) -> Message {
        match self {
            Self::OtherPuzzle { found, expected } => words::other_puzzle(found, expected),
            Self::OtherObjective(objective) => words::other_goal(&objective.goal),
            Self::TooLarge { size, side } => words::too_large(*size, *side),
            Self::Incomplete(part) => words::incomplete(&part.name(), &part.flag()),
            Self::ForeignTile { glyph, palette } => {
                words::foreign_tile(char::from(*glyph), &String::from_utf8_lossy(palette))
            }
            Self::StartOnATile => words::START_ON_A_TILE,
            Self::OutOfRange {
                parameter,
                value,
                range,
            } => words::out_of_range(&parameter.meaning, *value, *range.start(), *range.end()),
        }
    }
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BOJ {}", self.number)
    }
}

impl Judge {
    /// Why this judge would never send the map, if it would not.
    pub fn objection(&self, draft: &Draft) -> Option<Objection> {
        let spec = self.spec;
        let size = draft.size();
        if draft.spec != spec {
            return Some(Objection::OtherPuzzle {
                found: draft.spec.name,
                expected: spec.name,
            });
        }
        // A map that only counts its way to the exit differently can be sent as it is.
        if let Some(objective) = draft.objective.filter(|objective| !objective.has_exit) {
            return Some(Objection::OtherObjective(objective));
        }
        if size.rows.max(size.cols) > self.side {
            let side = self.side;
            return Some(Objection::TooLarge { size, side });
        }
        if let Some(&part) = draft.missing().first() {
            return Some(Objection::Incomplete(part));
        }
        let palette = spec.palette;
        if let Some(&glyph) = draft
            .tiles
            .cells()
            .iter()
            .find(|glyph| !palette.contains(glyph))
        {
            return Some(Objection::ForeignTile { glyph, palette });
        }
        if draft
            .start
            .is_some_and(|start| draft.tiles[start] != spec.floor())
        {
            return Some(Objection::StartOnATile);
        }
        spec.parameters.iter().find_map(|&parameter| {
            let range = (self.range)(size);
            let value = draft
                .numbers
                .get(parameter)
                .filter(|value| !range.contains(value))?;
            Some(Objection::OutOfRange {
                parameter,
                value,
                range,
            })
        })
    }

    /// The draft with its numbers brought within range.
    pub fn fitted(&self, mut draft: Draft) -> Draft {
        let range = (self.range)(draft.size());
        for parameter in self.spec.parameters {
            if let Some(value) = draft.numbers.get(parameter) {
                draft
                    .numbers
                    .set(parameter, value.clamp(*range.start(), *range.end()));
            }
        }
        draft
    }

    pub fn sketched(&self, sketch: Sketch) -> Draft {
        let rows: Vec<&[u8]> = sketch.rows.split('/').map(str::as_bytes).collect();
        let glyphs = Grid::from_cells(Size::new(rows.len(), rows[0].len()), rows.concat());
        let mut draft = Draft::blank(self.spec, glyphs.size()).with_numbers(sketch.numbers);
        for pos in glyphs.size().positions() {
            draft.paint(pos, glyphs[pos]);
        }
        draft
    }
}
