//! A map that may not be complete yet: what the reader finds, the editor changes, the
//! generators make and the shrinker cuts down.

use std::sync::Arc;

use super::{Puzzle, PuzzleSpec};
use crate::grid::{Grid, Pos, Size};
use crate::scene::{CellView, MAX_NUMBER, Mark, Role};

/// A number that a puzzle needs besides its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Left,
    Right,
    Seconds,
}

impl Number {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Seconds];

    /// Also the name of its flag.
    pub fn name(self) -> &'static str {
        ["left", "right", "seconds"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        [
            "the budget of left moves",
            "the budget of right moves",
            "the number of seconds",
        ][self as usize]
    }
}

/// Reads a budget or a number of seconds.
pub fn parse_number(text: &str) -> Result<u64, String> {
    text.parse()
        .ok()
        .filter(|&number| number <= MAX_NUMBER)
        .ok_or_else(|| "expected a whole number from 0 to 10^18".to_owned())
}

/// What keeps a draft from being a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Start,
    Exit,
    Number(Number),
}

impl Missing {
    pub fn what(self) -> &'static str {
        match self {
            Self::Start => "a start",
            Self::Exit => "an exit",
            Self::Number(number) => number.meaning(),
        }
    }

    pub fn flag(self) -> String {
        match self {
            Self::Start => "--from ROW,COL".to_owned(),
            Self::Exit => "--to ROW,COL".to_owned(),
            Self::Number(number) => format!("--{} N", number.name()),
        }
    }
}

/// What flags, or answers to the viewer's questions, add to a map or change in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// Indexed by `Number`.
    pub numbers: [Option<u64>; 3],
    pub from: Option<Pos>,
    pub to: Option<Pos>,
}

impl Overrides {
    /// The first flag given that means nothing to this puzzle.
    pub fn misfit(&self, spec: &PuzzleSpec) -> Option<&'static str> {
        let stray = |number: &Number| {
            self.numbers[*number as usize].is_some() && !spec.numbers.contains(number)
        };
        let number = Number::ALL.into_iter().find(stray).map(Number::name);
        number
            .or((self.from.is_some() && spec.start.is_none()).then_some("from"))
            .or((self.to.is_some() && spec.exit.is_none()).then_some("to"))
    }

    /// The flags that say the same.
    pub fn flags(&self) -> Vec<String> {
        let numbers = Number::ALL
            .into_iter()
            .filter_map(|n| Some(format!("--{} {}", n.name(), self.numbers[n as usize]?)));
        let places = [("from", self.from), ("to", self.to)].into_iter();
        numbers
            .chain(places.filter_map(|(flag, pos)| {
                pos.map(|pos| format!("--{flag} {},{}", pos.row, pos.col))
            }))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub spec: &'static PuzzleSpec,
    /// Glyphs as the puzzle's own judge writes them. The start is kept apart, so that `--from`
    /// can put it on a key or an exit.
    pub tiles: Arc<Grid<u8>>,
    pub start: Option<Pos>,
    /// Indexed by `Number`.
    pub numbers: [Option<u64>; 3],
    pub goal: super::keys::Goal,
}

impl Draft {
    pub fn new(spec: &'static PuzzleSpec, tiles: Grid<u8>) -> Self {
        Self {
            spec,
            tiles: Arc::new(tiles),
            start: None,
            numbers: [None; 3],
            goal: super::keys::Goal::Exit,
        }
    }

    pub fn blank(spec: &'static PuzzleSpec, size: Size) -> Self {
        Self::new(spec, Grid::filled(size, spec.floor()))
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn number(&self, number: Number) -> Result<u64, Missing> {
        self.numbers[number as usize].ok_or(Missing::Number(number))
    }

    pub fn set_number(&mut self, number: Number, value: u64) {
        self.numbers[number as usize] = Some(value);
    }

    /// `values` are in the order of [`PuzzleSpec::numbers`].
    pub fn with_numbers(mut self, values: &[u64]) -> Self {
        self.spec
            .numbers
            .iter()
            .zip(values)
            .for_each(|(&number, &value)| self.set_number(number, value));
        self
    }

    pub fn tiles_mut(&mut self) -> &mut Grid<u8> {
        Arc::make_mut(&mut self.tiles)
    }

    /// The glyph of a cell, counting the start as one.
    pub fn glyph(&self, pos: Pos) -> u8 {
        self.spec
            .start
            .filter(|_| self.start == Some(pos))
            .unwrap_or(self.tiles[pos])
    }

    pub fn look(&self, pos: Pos) -> CellView {
        (self.spec.tile)(self.glyph(pos)).map_or_else(CellView::default, |tile| tile.look)
    }

    /// Painting a start moves the old one; painting over the start removes it.
    pub fn paint(&mut self, pos: Pos, glyph: u8) {
        let is_start = self.spec.start == Some(glyph);
        self.start = if is_start {
            Some(pos)
        } else {
            self.start.filter(|&start| start != pos)
        };
        let tile = if is_start { self.spec.floor() } else { glyph };
        if self.tiles[pos] != tile {
            self.tiles_mut()[pos] = tile;
        }
    }

    /// A draft of another size, whose cells come from the cells that `source` names here.
    pub fn rearranged(&self, size: Size, source: impl Fn(Pos) -> Pos) -> Self {
        let tiles = Grid::from_fn(size, |pos| {
            self.tiles
                .get(source(pos))
                .copied()
                .unwrap_or(self.spec.floor())
        });
        let start = self
            .start
            .and_then(|start| size.positions().find(|&pos| source(pos) == start));
        Self {
            tiles: Arc::new(tiles),
            start,
            ..self.clone()
        }
    }

    pub fn build(&self) -> Result<Puzzle, Missing> {
        (self.spec.build)(self)
    }

    /// Everything that is missing, where [`Draft::build`] names only the first.
    pub fn missing(&self) -> Vec<Missing> {
        let start = (self.spec.start.is_some() && self.start.is_none()).then_some(Missing::Start);
        let no_exit = self
            .exit_glyph()
            .is_some_and(|exit| !self.tiles.cells().contains(&exit));
        let numbers = self
            .spec
            .numbers
            .iter()
            .filter_map(|&number| self.number(number).err());
        start
            .into_iter()
            .chain(no_exit.then_some(Missing::Exit))
            .chain(numbers)
            .collect()
    }

    /// The exit's glyph, if this map is about reaching one.
    pub fn exit_glyph(&self) -> Option<u8> {
        self.spec
            .exit
            .filter(|_| self.goal != super::keys::Goal::EveryKey)
    }

    pub fn apply(&mut self, overrides: &Overrides) -> Result<(), String> {
        if let Some(flag) = overrides.misfit(self.spec) {
            return Err(format!(
                "--{flag} does not fit this map, which is a {} puzzle",
                self.spec.name
            ));
        }
        if let Some(from) = overrides.from {
            self.check_open("--from", from)?;
        }
        if let Some(to) = overrides.to {
            let exit = self
                .exit_glyph()
                .ok_or("--to does not fit this map, whose goal is to hold every key")?;
            self.check_open("--to", to)?;
            let floor = self.spec.floor();
            self.tiles_mut()
                .cells_mut()
                .iter_mut()
                .filter(|tile| **tile == exit)
                .for_each(|tile| *tile = floor);
            self.tiles_mut()[to] = exit;
        }
        self.start = overrides.from.or(self.start);
        self.numbers = std::array::from_fn(|n| overrides.numbers[n].or(self.numbers[n]));
        Ok(())
    }

    fn check_open(&self, flag: &str, pos: Pos) -> Result<(), String> {
        let last = self.size().clamp(Pos::new(usize::MAX, usize::MAX));
        let tile = self
            .tiles
            .get(pos)
            .and_then(|&glyph| (self.spec.tile)(glyph));
        match tile {
            None => Err(format!(
                "{flag} {pos} is outside the map; expected a cell from (0, 0) to {last}"
            )),
            Some(tile)
                if tile.look.role == Role::Wall
                    || matches!(tile.look.mark, Some(Mark::Door(_))) =>
            {
                Err(format!(
                    "{flag} {pos} is a {}; expected an open cell",
                    tile.name
                ))
            }
            Some(_) => Ok(()),
        }
    }
}
