//! What the rest of the program needs to know about a puzzle, as plain data.

use super::Puzzle;
use super::algorithm::{Algorithm, RunConfig};
use super::draft::{Draft, Missing};
use super::judge::Judge;
use super::parameter::Parameter;
use crate::grid::{Grid, Order, Size};
use crate::messages::{Message, puzzle as words};
use crate::random::Random;
use crate::scene::CellView;
use crate::search::DEFAULT_MEMORY;
use crate::text::escaped;

/// Something that can stand in a cell.
#[derive(Clone, Debug)]
pub struct Tile {
    /// How the puzzle's own judge writes it.
    pub glyph: u8,
    pub name: Message,
    pub look: CellView,
}

/// A way to generate maps. The command line calls it a style.
#[derive(Debug)]
pub struct Generator {
    pub name: &'static str,
    /// Chooses the cells to fill; [`PuzzleSpec::furnish`] makes a map of them.
    pub fill: fn(Size, &mut Random) -> Grid<bool>,
}

#[derive(Debug)]
pub struct PuzzleSpec {
    pub name: &'static str,
    pub title: Message,
    /// The viewer's default comes first.
    pub algorithms: fn() -> Vec<&'static Algorithm>,
    /// What finds the right answer where no tuned loop does.
    pub fastest: &'static Algorithm,
    /// The default order of neighbours, for a search.
    pub order: Option<Order>,
    /// The tile that a glyph stands for, if any.
    pub tile: fn(u8) -> Option<Tile>,
    /// The glyphs on the editor's palette. The first is the empty cell, and the second the tile
    /// that generators scatter, such as a wall.
    pub palette: &'static [u8],
    pub start: Option<u8>,
    pub exit: Option<u8>,
    /// Whether its routes lead from the top left to the bottom right, which no tile marks.
    pub is_corner_to_corner: bool,
    pub parameters: &'static [&'static Parameter],
    /// The default comes first.
    pub generators: &'static [Generator],
    /// Adds all else that a generated map needs, such as a start.
    pub furnish: fn(&'static PuzzleSpec, Grid<bool>, &mut Random) -> Draft,
    /// The one that the puzzle's name stands for comes first.
    pub judges: &'static [Judge],
    pub build: fn(&Draft) -> Result<Puzzle, Missing>,
}

/// A name that a puzzle does not know.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum UnknownName {
    Algorithm(&'static PuzzleSpec, String),
    Generator(&'static PuzzleSpec, String),
}

impl UnknownName {
    pub fn message(&self) -> Message {
        match self {
            Self::Algorithm(spec, name) => {
                let known: Vec<_> = spec.algorithms().iter().map(|known| known.name).collect();
                words::no_such_algorithm(spec.name, &escaped(name), &known)
            }
            Self::Generator(spec, name) => {
                let known: Vec<_> = spec.generators.iter().map(|known| known.name).collect();
                words::no_such_generator(spec.name, &escaped(name), &known)
            }
        }
    }
}

impl PuzzleSpec {
    pub fn floor(&self) -> u8 {
        self.palette[0]
    }

    pub fn obstacle(&self) -> u8 {
        self.palette[1]
    }

    /// A draft with the palette's second tile where `filled` says, and empty cells elsewhere.
    pub fn draft(&'static self, filled: &Grid<bool>) -> Draft {
        let glyph = |pos| self.palette[usize::from(filled[pos])];
        Draft::new(self, Grid::from_fn(filled.size(), glyph))
    }

    /// Every order of neighbours that can matter, the default first.
    pub fn orders(&self) -> impl Iterator<Item = Order> + use<> {
        let count = if self.order.is_some() { usize::MAX } else { 1 };
        self.default_config().order.and_the_rest().take(count)
    }

    pub fn algorithms(&self) -> Vec<&'static Algorithm> {
        (self.algorithms)()
    }

    pub fn default_algorithm(&self) -> &'static Algorithm {
        self.algorithms()[0]
    }

    pub fn algorithm(&'static self, name: &str) -> Result<&'static Algorithm, UnknownName> {
        let found = self
            .algorithms()
            .into_iter()
            .find(|known| known.name == name);
        found.ok_or_else(|| UnknownName::Algorithm(self, name.to_owned()))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &'static Algorithm> + use<> {
        self.algorithms()
            .into_iter()
            .filter(|algorithm| algorithm.flaw.is_some())
    }

    pub fn generator(&'static self, name: &str) -> Result<&'static Generator, UnknownName> {
        let found = self.generators.iter().find(|known| known.name == name);
        found.ok_or_else(|| UnknownName::Generator(self, name.to_owned()))
    }

    pub fn generate(
        &'static self,
        generator: &Generator,
        size: Size,
        random: &mut Random,
    ) -> Draft {
        let filled = (generator.fill)(size, random);
        (self.furnish)(self, filled, random)
    }

    /// A map from a generator chosen at random.
    pub fn generate_any(&'static self, size: Size, random: &mut Random) -> Draft {
        let generator = &self.generators[random.below(self.generators.len())];
        self.generate(generator, size, random)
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
        self.config(self.default_algorithm())
    }
}

impl PartialEq for PuzzleSpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for PuzzleSpec {}
