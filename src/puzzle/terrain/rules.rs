//! The rules, stated once. A state's tag is what its route has cost.

use std::sync::Arc;

use super::land::Land;
use crate::grid::{BitGrid, Direction, Pos};
use crate::search::{Move, RawState, Rules, Sealed, SearchState, Tag};

/// A cell, and what the way there has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// The sum of the digits entered, this cell's among them. The start's is not.
    pub cost: u64,
}

impl Sealed for State {}

impl SearchState for State {
    type Answer = Option<u64>;

    fn pos(&self) -> Pos {
        self.pos
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Right,
    RightAndDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeverThatWay(pub Direction);

#[derive(Clone)]
pub struct TerrainRules {
    pub land: Land,
    pub variant: Variant,
    no_walls: Arc<BitGrid>,
}

impl TerrainRules {
    pub fn new(land: &Land, variant: Variant) -> Self {
        Self {
            land: land.clone(),
            variant,
            no_walls: Arc::new(BitGrid::empty(land.size())),
        }
    }
}

impl Rules for TerrainRules {
    type State = State;
    type Refusal = NeverThatWay;

    const HAS_COSTS: bool = true;

    fn walls(&self) -> &BitGrid {
        &self.no_walls
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        let pos = Pos::default();
        std::iter::once(RawState { pos, tag: 0 })
    }

    fn exit(&self) -> Option<Pos> {
        Some(self.land.size().last_cell())
    }

    fn try_move(&self, attempt: Move) -> Result<Tag, NeverThatWay> {
        let goes_back = matches!(attempt.direction, Direction::Up | Direction::Left);
        if goes_back && self.variant == Variant::RightAndDown {
            return Err(NeverThatWay(attempt.direction));
        }
        Ok(self.trespass(attempt.from, attempt.to))
    }

    fn trespass(&self, from: RawState, to: Pos) -> Tag {
        from.tag + Tag::from(self.land.cost(to).unwrap_or(0))
    }

    fn spell_out(&self, state: RawState) -> State {
        State {
            pos: state.pos,
            cost: state.tag.into(),
        }
    }

    fn cost(&self, state: RawState, _moves: u32) -> u32 {
        state.tag
    }

    fn estimate(&self, state: RawState) -> u32 {
        let moves = state.pos.distance(self.land.size().last_cell());
        moves as u32 * u32::from(self.land.cheapest)
    }

    fn class(&self, _cost: Tag) -> u32 {
        0
    }

    fn is_as_good(&self, cost: Tag, other: Tag) -> bool {
        cost <= other
    }
}
