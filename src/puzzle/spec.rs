//! What the rest of the program needs to know about a puzzle, as plain data.

use super::{Draft, Judge, Missing, Number, Puzzle, RunConfig};
use crate::grid::{Grid, Order, Size};
use crate::random::Random;
use crate::scene::{Algorithm, CellView};
use crate::search::DEFAULT_MEMORY;
use crate::text::series;

/// Something that can stand in a cell.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// How the puzzle's own judge writes it.
    pub glyph: u8,
    pub name: &'static str,
    pub look: CellView,
}

/// A way to generate maps.
#[derive(Debug)]
pub struct Generator {
    pub name: &'static str,
    pub generate: fn(Size, &mut Random) -> Draft,
}

#[derive(Debug)]
pub struct PuzzleSpec {
    pub name: &'static str,
    pub title: &'static str,
    /// The viewer's default comes first.
    pub algorithms: &'static [&'static Algorithm],
    /// The default of `solve`.
    pub fastest: &'static Algorithm,
    /// The default order of neighbours, for a search.
    pub order: Option<Order>,
    /// The tile that a glyph stands for, if any.
    pub tile: fn(u8) -> Option<Tile>,
    /// The glyphs on the editor's palette. The first is the empty cell, and the second a wall or a bomb.
    pub palette: &'static [u8],
    pub start: Option<u8>,
    pub exit: Option<u8>,
    pub numbers: &'static [Number],
    /// The default comes first.
    pub generators: &'static [Generator],
    /// The one that the puzzle's name stands for comes first.
    pub judges: &'static [Judge],
    pub build: fn(&Draft) -> Result<Puzzle, Missing>,
}

impl PuzzleSpec {
    pub fn floor(&self) -> u8 {
        self.palette[0]
    }

    /// Walls or bombs where `filled` says, and empty cells elsewhere.
    pub fn tiles(&self, filled: &Grid<bool>) -> Grid<u8> {
        Grid::from_fn(filled.size(), |pos| self.palette[usize::from(filled[pos])])
    }

    /// Every order of neighbours that can matter, the default first.
    pub fn orders(&self) -> impl Iterator<Item = Order> + use<> {
        self.default_config()
            .order
            .and_the_rest()
            .take(if self.order.is_some() { usize::MAX } else { 1 })
    }

    pub fn algorithm(&self, name: &str) -> Result<&'static Algorithm, String> {
        self.algorithms
            .iter()
            .copied()
            .find(|algorithm| algorithm.name == name)
            .ok_or_else(|| {
                let names = series(self.algorithms.iter().map(|algorithm| algorithm.name), "or");
                format!(
                    "the {} puzzle has no algorithm '{name}'; expected {names}",
                    self.name
                )
            })
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &'static Algorithm> + use<> {
        self.algorithms
            .iter()
            .copied()
            .filter(|algorithm| algorithm.flaw.is_some())
    }

    pub fn generator(&self, name: &str) -> Result<&'static Generator, String> {
        self.generators
            .iter()
            .find(|generator| generator.name == name)
            .ok_or_else(|| {
                let names = series(self.generators.iter().map(|generator| generator.name), "or");
                format!(
                    "the {} puzzle has no style '{name}'; expected {names}",
                    self.name
                )
            })
    }

    /// An algorithm with the default order and memory limit.
    pub fn config(&self, algorithm: &'static Algorithm) -> RunConfig {
        RunConfig {
            algorithm,
            order: self.order.unwrap_or(Order::UDLR),
            memory: DEFAULT_MEMORY,
        }
    }

    pub fn default_config(&self) -> RunConfig {
        self.config(self.algorithms[0])
    }
}

impl PartialEq for PuzzleSpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for PuzzleSpec {}
