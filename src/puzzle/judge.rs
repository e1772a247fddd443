//! A judge: the limits that its maps keep to, and the maps with which to examine a solution.

use std::ops::RangeInclusive;

use super::keys::Goal;
use super::{Draft, PUZZLES, PuzzleSpec};
use crate::grid::{Grid, Size};
use crate::random::Random;
use crate::text::series;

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

/// A small map: its rows, parted by slashes, and its numbers.
pub type Sketch = (&'static str, &'static [u64]);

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

impl std::fmt::Debug for Judge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "BOJ {}", self.number)
    }
}

impl Judge {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PUZZLES.iter().flat_map(|spec| spec.judges)
    }

    /// By its number, or by the name of its puzzle.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        Self::all()
            .find(|judge| judge.spec.name == name || judge.number.to_string() == name)
            .ok_or_else(|| {
                let numbers = Self::all().map(|judge| judge.number.to_string());
                format!(
                    "expected {}",
                    series(
                        PUZZLES
                            .iter()
                            .map(|spec| spec.name.to_owned())
                            .chain(numbers),
                        "or"
                    )
                )
            })
    }

    /// Why this judge would never send the map, if it would not.
    pub fn objection(&self, draft: &Draft) -> Option<String> {
        let (spec, size, range) = (self.spec, draft.size(), (self.range)(draft.size()));
        if draft.spec != spec {
            return Some(format!(
                "this is a {} map; expected a {} map",
                draft.spec.name, spec.name
            ));
        }
        if draft.goal == Goal::EveryKey {
            return Some("its goal is to hold every key; expected an exit".to_owned());
        }
        if size.rows.max(size.cols) > self.side {
            return Some(format!("it is {size}; expected at most {0}x{0}", self.side));
        }
        if let Some(part) = draft.missing().first() {
            return Some(format!(
                "it lacks {}; expected {}",
                part.what(),
                part.flag()
            ));
        }
        if let Some(&glyph) = draft
            .tiles
            .cells()
            .iter()
            .find(|glyph| !spec.palette.contains(glyph))
        {
            let palette = String::from_utf8_lossy(spec.palette);
            return Some(format!(
                "it has the tile '{}'; expected only {palette}",
                char::from(glyph)
            ));
        }
        if draft
            .start
            .is_some_and(|start| draft.tiles[start] != spec.floor())
        {
            return Some("its start lies on another tile; expected a cell of its own".to_owned());
        }
        spec.numbers.iter().find_map(|&number| {
            let value = draft
                .number(number)
                .ok()
                .filter(|value| !range.contains(value))?;
            Some(format!(
                "{} is {value}; expected {} to {}",
                number.meaning(),
                range.start(),
                range.end()
            ))
        })
    }

    /// The draft with its numbers brought within range.
    pub fn fitted(&self, mut draft: Draft) -> Draft {
        let range = (self.range)(draft.size());
        draft.numbers = draft
            .numbers
            .map(|value| Some(value?.clamp(*range.start(), *range.end())));
        draft
    }

    pub fn sketched(&self, (rows, numbers): Sketch) -> Draft {
        let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
        let glyphs = Grid::from_cells(Size::new(rows.len(), rows[0].len()), rows.concat());
        let mut draft = Draft::blank(self.spec, glyphs.size()).with_numbers(numbers);
        glyphs
            .size()
            .positions()
            .for_each(|pos| draft.paint(pos, glyphs[pos]));
        draft
    }
}
