//! A map that may not be complete yet: what the reader finds, the editor changes, the
//! generators make and the shrinker cuts down.

use std::sync::Arc;

use super::Puzzle;
use super::parameter::{Numbers, Objective, Parameter};
use super::spec::PuzzleSpec;
use crate::grid::{Grid, Pos, Size};
use crate::messages::{Message, puzzle as words};
use crate::scene::{CellView, Role};

/// What keeps a draft from being a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Start,
    Exit,
    /// A wall stands where a route is to begin or to end.
    OpenCorners,
    Number(&'static Parameter),
}

impl Missing {
    /// As it stands in a sentence, such as `a start`.
    pub fn name(self) -> Message {
        match self {
            Self::Start => words::A_START,
            Self::Exit => words::AN_EXIT,
            Self::OpenCorners => words::OPEN_CORNERS,
            Self::Number(parameter) => parameter.meaning.clone(),
        }
    }

    /// The flag that would supply it, if any would.
    pub fn flag(self) -> Option<String> {
        match self {
            Self::Start => Some("--from ROW,COL".to_owned()),
            Self::Exit => Some("--to ROW,COL".to_owned()),
            Self::OpenCorners => None,
            Self::Number(parameter) => Some(format!("--{} N", parameter.name)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub spec: &'static PuzzleSpec,
    /// Glyphs as the puzzle's own judge writes them. The start is kept apart, so that it can be
    /// put on another tile.
    pub tiles: Arc<Grid<u8>>,
    pub start: Option<Pos>,
    pub numbers: Numbers,
    /// `None` asks what the puzzle's own judge asks.
    pub objective: Option<&'static Objective>,
}

impl Draft {
    pub fn new(spec: &'static PuzzleSpec, tiles: Grid<u8>) -> Self {
        Self {
            spec,
            tiles: Arc::new(tiles),
            start: None,
            numbers: Numbers::default(),
            objective: None,
        }
    }

    pub fn blank(spec: &'static PuzzleSpec, size: Size) -> Self {
        Self::new(spec, Grid::filled(size, spec.floor()))
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn number(&self, parameter: &'static Parameter) -> Result<u64, Missing> {
        self.numbers
            .get(parameter)
            .ok_or(Missing::Number(parameter))
    }

    /// `values` are in the order of the puzzle's parameters.
    pub fn with_numbers(mut self, values: &[u64]) -> Self {
        for (parameter, &value) in self.spec.parameters.iter().zip(values) {
            self.numbers.set(parameter, value);
        }
        self
    }

    pub fn tiles_mut(&mut self) -> &mut Grid<u8> {
        Arc::make_mut(&mut self.tiles)
    }

    /// The glyph of a cell, counting the start as one.
    pub fn glyph(&self, pos: Pos) -> u8 {
        match self.spec.start {
            Some(start) if self.start == Some(pos) => start,
            _ => self.tiles[pos],
        }
    }

    pub fn look(&self, pos: Pos) -> CellView {
        (self.spec.tile)(self.glyph(pos)).map_or_else(CellView::default, |tile| tile.look)
    }

    /// Painting a start moves the old one; painting over the start removes it.
    pub fn paint(&mut self, pos: Pos, glyph: u8) {
        let mut tile = glyph;
        if self.spec.start == Some(glyph) {
            self.start = Some(pos);
            tile = self.spec.floor();
        } else if self.start == Some(pos) {
            self.start = None;
        }
        if self.tiles[pos] != tile {
            self.tiles_mut()[pos] = tile;
        }
    }

    /// Makes `pos` the only exit, if this map is about reaching one.
    pub fn move_exit(&mut self, pos: Pos) {
        let Some(exit) = self.exit_glyph() else {
            return;
        };
        let floor = self.spec.floor();
        for tile in self.tiles_mut().cells_mut() {
            if *tile == exit {
                *tile = floor;
            }
        }
        self.tiles_mut()[pos] = exit;
    }

    /// Moves the right and the bottom edge. New cells are floor.
    pub fn resize(&mut self, size: Size) {
        if size == self.size() {
            return;
        }
        let mut tiles = Grid::filled(size, self.spec.floor());
        let kept = size.cols.min(self.size().cols);
        for (new, old) in tiles
            .cells_mut()
            .chunks_mut(size.cols)
            .zip(self.tiles.rows())
        {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        self.tiles = Arc::new(tiles);
        self.start = self.start.filter(|&start| size.contains(start));
    }

    /// A draft of another size, whose cells come from the cells that `source` names here.
    pub fn rearranged(&self, size: Size, source: impl Fn(Pos) -> Pos) -> Self {
        let floor = self.spec.floor();
        let tiles = Grid::from_fn(size, |pos| *self.tiles.get(source(pos)).unwrap_or(&floor));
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
        let mut missing = Vec::new();
        if self.spec.start.is_some() && self.start.is_none() {
            missing.push(Missing::Start);
        }
        if self
            .exit_glyph()
            .is_some_and(|exit| !self.tiles.cells().contains(&exit))
        {
            missing.push(Missing::Exit);
        }
        missing.extend(self.require_open_corners().err());
        for parameter in self.spec.parameters {
            missing.extend(self.number(parameter).err());
        }
        missing
    }

    /// The first and the last cell, if its routes lead from the one to the other.
    pub fn corners(&self) -> impl Iterator<Item = Pos> + use<> {
        let corners = [Pos::default(), self.size().last_cell()];
        self.spec
            .is_corner_to_corner
            .then_some(corners)
            .into_iter()
            .flatten()
    }

    pub fn require_open_corners(&self) -> Result<(), Missing> {
        if self.corners().any(|pos| self.look(pos).role == Role::Wall) {
            return Err(Missing::OpenCorners);
        }
        Ok(())
    }

    pub fn open_corners(&mut self) {
        for pos in self.corners() {
            self.paint(pos, self.spec.floor());
        }
    }

    /// The exit's glyph, if this map is about reaching one.
    pub fn exit_glyph(&self) -> Option<u8> {
        let has_exit = self.objective.is_none_or(|objective| objective.has_exit);
        self.spec.exit.filter(|_| has_exit)
    }
}
