//! The rules, stated once. A state's tag is the number of walls that its route has broken.

use std::sync::Arc;

use super::fort::Fort;
use crate::grid::{BitGrid, Pos};
use crate::search::{Move, RawState, Rules, Sealed, SearchState, Summary, Tag};

/// A cell, and the walls broken on the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// On a wall's cell, that wall is among them.
    pub broken: u64,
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
    ForgetWalls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoBreaksLeft;

#[derive(Clone)]
pub struct BreachRules {
    pub fort: Fort,
    pub variant: Variant,
    /// To the engine a wall is what no route enters, and here every wall may give way.
    no_walls: Arc<BitGrid>,
}

impl BreachRules {
    pub fn new(fort: &Fort, variant: Variant) -> Self {
        Self {
            fort: fort.clone(),
            variant,
            no_walls: Arc::new(BitGrid::empty(fort.size())),
        }
    }
}

impl Rules for BreachRules {
    type State = State;
    type Refusal = NoBreaksLeft;

    fn walls(&self) -> &BitGrid {
        &self.no_walls
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        let pos = Pos::default();
        std::iter::once(RawState { pos, tag: 0 })
    }

    fn exit(&self) -> Option<Pos> {
        Some(self.fort.size().last_cell())
    }

    #[inline]
    fn try_move(&self, attempt: Move) -> Result<Tag, NoBreaksLeft> {
        let broken = self.trespass(attempt.from, attempt.to);
        if broken > attempt.from.tag && u64::from(broken) > self.fort.breaks {
            return Err(NoBreaksLeft);
        }
        Ok(broken)
    }

    fn trespass(&self, from: RawState, to: Pos) -> Tag {
        from.tag + Tag::from(self.fort.walls.get(to))
    }

    fn spell_out(&self, state: RawState) -> State {
        State {
            pos: state.pos,
            broken: state.tag.into(),
        }
    }

    fn class(&self, broken: Tag) -> u32 {
        match self.variant {
            Variant::Right => broken,
            Variant::ForgetWalls => 0,
        }
    }

    fn is_as_good(&self, broken: Tag, other: Tag) -> bool {
        broken <= other
    }

    fn answer(&self, summary: Summary) -> Option<u64> {
        Some(self.fort.answer_after(summary.cost_to_goal?))
    }
}
