//! The rules of the budget, stated once. A state's tag is the number of its sideways moves.

use super::field::{Budget, Field};
use crate::grid::{BitGrid, Direction, Pos};
use crate::search::{Aim, Move, RawState, Rules, Sealed, SearchState, Summary, Tag};

/// A cell, and the budget that remains on arriving there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// The moves to the left that remain.
    pub left: u64,
    /// The moves to the right that remain.
    pub right: u64,
}

impl Sealed for State {}

impl SearchState for State {
    type Answer = u64;

    fn pos(&self) -> Pos {
        self.pos
    }
}

/// The right rules, and the classic mistakes that are a small change to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Right,
    ColumnWindow,
    SwapSides,
}

/// No moves that way remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unaffordable(pub Direction);

#[derive(Clone)]
pub struct BudgetRules {
    pub field: Field,
    pub variant: Variant,
    /// The budget that this variant believes it has.
    pub budget: Budget,
}

impl BudgetRules {
    pub fn new(field: &Field, variant: Variant) -> Self {
        let mut budget = field.budget;
        if variant == Variant::SwapSides {
            std::mem::swap(&mut budget.left, &mut budget.right);
        }
        Self {
            field: field.clone(),
            variant,
            budget,
        }
    }
}

impl Rules for BudgetRules {
    type State = State;
    type Refusal = Unaffordable;

    const AIM: Aim = Aim::MostCells;
    const IGNORES_CELLS: bool = true;

    fn walls(&self) -> &BitGrid {
        &self.field.walls
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        std::iter::once(RawState {
            pos: self.field.start,
            tag: 0,
        })
    }

    #[inline]
    fn try_move(&self, attempt: Move) -> Result<Tag, Unaffordable> {
        let RawState { pos, tag: sideways } = attempt.from;
        if self.is_free(attempt.direction) {
            return Ok(sideways);
        }
        let spent = self.field.spent(pos, sideways);
        let (this_way, other_way, allowed) = match attempt.direction {
            Direction::Left => (spent.left, spent.right, self.budget.left),
            _ => (spent.right, spent.left, self.budget.right),
        };
        if self.variant == Variant::ColumnWindow && other_way > 0 {
            // Keeping within a window of columns is the same as a refund for each move back.
            Ok(sideways - 1)
        } else if this_way < allowed {
            Ok(sideways + 1)
        } else {
            Err(Unaffordable(attempt.direction))
        }
    }

    fn spell_out(&self, state: RawState) -> State {
        let spent = self.field.spent(state.pos, state.tag);
        State {
            pos: state.pos,
            // A user's program may spend more than there is.
            left: self.budget.left.saturating_sub(spent.left),
            right: self.budget.right.saturating_sub(spent.right),
        }
    }

    /// Only the cell counts. Whether a cheaper arrival enters it again is up to the strategy.
    fn class(&self, _sideways: Tag) -> u32 {
        0
    }

    fn cost(&self, state: RawState, _moves: u32) -> u32 {
        state.tag
    }

    fn is_as_good(&self, sideways: Tag, other: Tag) -> bool {
        sideways <= other
    }

    fn trespass(&self, from: RawState, to: Pos) -> Tag {
        from.tag + from.pos.col.abs_diff(to.col) as Tag
    }

    fn is_free(&self, direction: Direction) -> bool {
        direction.is_vertical()
    }

    fn answer(&self, summary: Summary) -> Option<u64> {
        Some(summary.distinct_states)
    }
}
