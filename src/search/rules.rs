//! What a search puzzle states, once. The solver and the inspector both ask it.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::state::SearchState;
use crate::grid::{BitGrid, Direction, Pos};

/// All that a state holds besides its cell, as one number: a mask of keys, say, or a cost.
pub type Tag = u32;

/// A state as the engine knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RawState {
    pub pos: Pos,
    pub tag: Tag,
}

/// A move onto a neighbouring cell that is no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: RawState,
    pub direction: Direction,
    pub to: Pos,
    /// The bits of every tag pushed so far, together. Right rules never look at it; it is here
    /// for the mistake of keeping one variable for all routes.
    pub pooled: Tag,
}

/// What a search has found when it ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    /// That of the route by which it reached a goal.
    pub cost_to_goal: Option<u64>,
    /// How many different states it reached, as [`Rules::class`] tells them apart.
    pub distinct_states: u64,
    /// For a search that goes level by level, the moves to its last.
    pub farthest: u64,
}

/// What a puzzle asks of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The cheapest way to a goal.
    Goal,
    /// How many cells can be reached.
    MostCells,
    /// How many moves it takes until every cell is reached.
    EveryCell,
}

pub trait Rules: Clone + Send + Sync + RefUnwindSafe + 'static {
    /// A state as the library's users and traces see it.
    type State: SearchState;
    /// Why a move is not allowed.
    type Refusal: Copy + Debug + PartialEq + Send + Sync;

    const AIM: Aim = Aim::Goal;
    /// Whether the way to a goal is the cheapest, which need not be the shortest.
    const HAS_COSTS: bool = false;
    /// Whether all states are of one class, none is a goal, and [`Self::try_move`] never looks at
    /// the cell that a move leads to. A search may then ask it about walls too, which is faster.
    const IGNORES_CELLS: bool = false;

    fn walls(&self) -> &BitGrid;

    /// In reading order. There may be none, or millions.
    fn starts(&self) -> impl Iterator<Item = RawState>;

    /// The tag of the state that the move leads to.
    fn try_move(&self, attempt: Move) -> Result<Tag, Self::Refusal>;

    fn spell_out(&self, state: RawState) -> Self::State;

    /// For rules that work something out before their first move: does about `work` cells of that,
    /// and tells whether it is done. A move that comes sooner does all that is left.
    fn get_ready(&self, _work: usize) -> bool {
        true
    }

    /// The memory that this takes.
    fn bytes(&self) -> usize {
        0
    }

    /// The cell to reach, if the goal is no more than that. It settles the next two methods.
    fn exit(&self) -> Option<Pos> {
        None
    }

    fn is_goal(&self, state: RawState) -> bool {
        self.exit() == Some(state.pos)
    }

    /// What is still to pay on the way to a goal, or less. No move lowers it by more than that
    /// move costs, which is why A* never has to take a state twice.
    fn estimate(&self, state: RawState) -> u32 {
        self.exit()
            .map_or(0, |exit| state.pos.distance(exit) as u32)
    }

    /// What a route costs that leads to the state in that many moves.
    fn cost(&self, _state: RawState, moves: u32) -> u32 {
        moves
    }

    /// Two states on one cell count as the same when their tags are of one class.
    fn class(&self, tag: Tag) -> u32 {
        tag
    }

    /// Whether a state can do all that one with the `other` tag can, on the same cell.
    fn is_as_good(&self, tag: Tag, other: Tag) -> bool {
        tag == other
    }

    /// The tag of a state that a user's program takes to `to`, though no rule lets it.
    fn trespass(&self, from: RawState, _to: Pos) -> Tag {
        from.tag
    }

    /// Whether moves that way cost nothing. Such a move is never refused, and keeps the tag.
    fn is_free(&self, _direction: Direction) -> bool {
        false
    }

    fn has_free_moves(&self) -> bool {
        Direction::ALL.into_iter().any(|way| self.is_free(way))
    }

    /// The only cells onto or off which a move can be refused, change the tag or reach a goal, if
    /// the puzzle can tell. Elsewhere a search need not ask.
    fn special_cells(&self) -> Option<&BitGrid> {
        None
    }

    /// The judge's answer; `None` is -1.
    fn answer(&self, summary: Summary) -> Option<u64> {
        summary.cost_to_goal
    }
}
