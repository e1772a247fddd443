//! A judge: the limits that its maps keep to, and the maps with which to test a solution.

use std::fmt;
use std::ops::RangeInclusive;

use super::draft::Draft;
use super::objection::Objection;
use super::parameter::Objective;
use super::spec::PuzzleSpec;
use crate::grid::{Grid, Size};
use crate::messages::{Message, puzzle as words};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    Codeforces,
    LeetCode,
}

pub struct Judge {
    pub site: Site,
    /// The problem's number there, such as `1194` or `1063B`.
    pub number: &'static str,
    pub spec: &'static PuzzleSpec,
    /// The name of the format in which it sends its maps.
    pub format: &'static str,
    /// `None` asks what the puzzle's first judge asks.
    pub objective: Option<&'static Objective>,
    /// The method of `class Solution` that it calls, if it takes no whole program.
    pub method: Option<&'static str>,
    /// What it passes to that method, of the drivers' `rows`, `grid` and `k`.
    pub arguments: &'static str,
    /// The fewest rows, and the fewest columns.
    pub least_side: usize,
    /// The most rows, and the most columns.
    pub side: usize,
    /// What the puzzle's numbers may be on a map of that size.
    pub range: fn(Size) -> RangeInclusive<u64>,
    /// Which of its further promises a map breaks, such as that there is a route.
    pub broken_promise: fn(&Draft) -> Option<Objection>,
    /// Makes a map keep those promises, as far as taking tiles away can.
    pub keep_promises: fn(&mut Draft),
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
    /// Small maps on which a search shows where it keeps the row and the column, and which of its
    /// lines deal with which move.
    pub calibration: &'static [Sketch],
}

fn has_exit(objective: Option<&Objective>) -> bool {
    objective.is_none_or(|objective| objective.has_exit)
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name().english())
    }
}

impl Judge {
    /// A problem of Baekjoon Online Judge with no numbers and no further promises. Each puzzle's
    /// list of judges adds what differs.
    pub(super) const fn new(
        number: &'static str,
        format: &'static str,
        spec: &'static PuzzleSpec,
        side: usize,
        test_maps: &'static TestMaps,
    ) -> Self {
        Self {
            site: Site::Baekjoon,
            number,
            spec,
            format,
            objective: None,
            method: None,
            arguments: "",
            least_side: 1,
            side,
            range: |_| 0..=0,
            broken_promise: |_| None,
            keep_promises: |_| {},
            test_maps,
        }
    }

    /// Such as `BOJ 1194`.
    pub fn name(&self) -> Message {
        match self.site {
            Site::Baekjoon => words::boj(self.number),
            Site::Codeforces => words::codeforces(self.number),
            Site::LeetCode => words::leetcode(self.number),
        }
    }

    /// The first judge whose programs are this one's too. Its numbers are the smallest.
    pub fn plainest(&'static self) -> &'static Self {
        let mut judges = self.spec.judges.iter();
        judges.find(|it| it.format == self.format).unwrap_or(self)
    }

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
        if has_exit(draft.objective) != has_exit(self.objective) {
            let (found, expected) = (draft.objective, self.objective);
            return Some(Objection::OtherGoal { found, expected });
        }
        if size.rows.min(size.cols) < self.least_side {
            let side = self.least_side;
            return Some(Objection::TooSmall { size, side });
        }
        if size.rows.max(size.cols) > self.side {
            let side = self.side;
            return Some(Objection::TooLarge { size, side });
        }
        if draft.corners().any(|pos| draft.tiles[pos] != spec.floor()) {
            return Some(Objection::CornerIsFilled);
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
        self.number_out_of_range(draft)
            .or_else(|| (self.broken_promise)(draft))
    }

    fn number_out_of_range(&self, draft: &Draft) -> Option<Objection> {
        self.spec.parameters.iter().find_map(|&parameter| {
            let range = (self.range)(draft.size());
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

    /// Any map of the puzzle, made into one that asks this judge's question.
    pub fn adapted(&self, mut draft: Draft) -> Draft {
        draft.objective = self.objective;
        (self.keep_promises)(&mut draft);
        draft.open_corners();
        draft
    }

    /// Adapted, and with its numbers brought within range.
    pub fn fitted(&self, draft: Draft) -> Draft {
        let mut draft = self.adapted(draft);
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

    pub fn witnesses(&self) -> impl Iterator<Item = Draft> {
        let sketches = self.test_maps.witnesses.iter();
        sketches.map(|&sketch| self.sketched(sketch))
    }

    pub fn sketched(&self, sketch: Sketch) -> Draft {
        let rows: Vec<&[u8]> = sketch.rows.split('/').map(str::as_bytes).collect();
        let glyphs = Grid::from_cells(Size::new(rows.len(), rows[0].len()), rows.concat());
        let mut draft = Draft::blank(self.spec, glyphs.size()).with_numbers(sketch.numbers);
        for pos in glyphs.size().positions() {
            draft.paint(pos, glyphs[pos]);
        }
        self.fitted(draft)
    }
}
