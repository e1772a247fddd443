//! A puzzle with every rule taken away but its walls, to tell why a cell is never reached.

use std::convert::Infallible;

use super::iterator::Search;
use super::rules::{Move, RawState, Rules, Tag};
use super::strategy::Strategy;
use crate::grid::{BitGrid, Direction, Order};

#[derive(Clone)]
pub struct WallsOnly<R> {
    rules: R,
    no_cells: BitGrid,
}

impl<R: Rules> WallsOnly<R> {
    /// Step k of this search holds the cells that are k moves away, not counting free ones.
    pub fn search(rules: R) -> Search<R::State> {
        let strategy = if rules.has_free_moves() {
            Strategy::ZeroOne
        } else {
            Strategy::Queue
        };
        let no_cells = BitGrid::empty(rules.walls().size());
        Search::new(Self { rules, no_cells }, strategy, Order::UDLR)
    }
}

impl<R: Rules> Rules for WallsOnly<R> {
    type State = R::State;
    type Refusal = Infallible;

    fn walls(&self) -> &BitGrid {
        self.rules.walls()
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        self.rules.starts()
    }

    fn try_move(&self, attempt: Move) -> Result<Tag, Infallible> {
        Ok(attempt.from.tag)
    }

    fn spell_out(&self, state: RawState) -> R::State {
        self.rules.spell_out(state)
    }

    fn class(&self, _tag: Tag) -> u32 {
        0
    }

    fn is_free(&self, direction: Direction) -> bool {
        self.rules.is_free(direction)
    }

    fn special_cells(&self) -> Option<&BitGrid> {
        Some(&self.no_cells)
    }
}
