//! The rules of the maze, stated once. A state's tag is the mask of the keys that it holds.

use super::key_set::KeySet;
use super::maze::{Feature, Goal, Maze};
use crate::grid::{BitGrid, Pos};
use crate::search::{Move, RawState, Rules, Sealed, SearchState, Summary, Tag};

/// A cell, and the keys held on arriving there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// On a key's cell, that key is among them.
    pub keys: KeySet,
}

impl Sealed for State {}

impl SearchState for State {
    type Answer = Option<u64>;

    fn pos(&self) -> Pos {
        self.pos
    }
}

/// The right rules, and the classic mistakes that are a small change to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Right,
    ForgetKeys,
    CountKeys,
    SharedKeys,
}

/// The door of that letter, counted from `A`, stays shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked(pub u8);

#[derive(Clone)]
pub struct KeysRules {
    pub maze: Maze,
    pub variant: Variant,
}

impl KeysRules {
    pub fn new(maze: &Maze, variant: Variant) -> Self {
        Self {
            maze: maze.clone(),
            variant,
        }
    }

    /// The keys that a door is tested against.
    pub fn keys_at_door(&self, attempt: Move) -> KeySet {
        match self.variant {
            Variant::SharedKeys => KeySet(attempt.pooled),
            _ => KeySet(attempt.from.tag),
        }
    }

    pub fn keys_at_start(&self) -> KeySet {
        self.keys_on(self.maze.start, KeySet::default())
    }

    fn keys_on(&self, pos: Pos, held: KeySet) -> KeySet {
        match self.maze.feature(pos) {
            Some(Feature::Key(key)) => held.with(key),
            _ => held,
        }
    }
}

impl Rules for KeysRules {
    type State = State;
    type Refusal = Locked;

    fn walls(&self) -> &BitGrid {
        &self.maze.walls
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        let pos = self.maze.start;
        let tag = self.keys_at_start().bits();
        std::iter::once(RawState { pos, tag })
    }

    fn try_move(&self, attempt: Move) -> Result<Tag, Locked> {
        match self.maze.feature(attempt.to) {
            Some(Feature::Door(key)) if !self.keys_at_door(attempt).has(key) => Err(Locked(key)),
            _ => Ok(self.keys_on(attempt.to, KeySet(attempt.from.tag)).bits()),
        }
    }

    fn spell_out(&self, state: RawState) -> State {
        State {
            pos: state.pos,
            keys: KeySet(state.tag),
        }
    }

    fn is_goal(&self, state: RawState) -> bool {
        match self.maze.goal {
            Goal::Exit | Goal::ExitCountingCells => {
                self.maze.feature(state.pos) == Some(Feature::Exit)
            }
            Goal::EveryKey => KeySet(state.tag) == self.maze.keys,
        }
    }

    /// Every key that is lacking must be fetched, so the way is at least as long as to the farthest.
    fn estimate(&self, state: RawState) -> u32 {
        let places = self.maze.places();
        let distance = match self.maze.goal {
            Goal::Exit | Goal::ExitCountingCells => places.exits.distance_from(state.pos),
            Goal::EveryKey => KeySet(self.maze.keys.bits() & !state.tag)
                .keys()
                .filter_map(|key| places.keys[usize::from(key)].distance_from(state.pos))
                .max(),
        };
        distance.unwrap_or(0) as u32
    }

    fn class(&self, keys: Tag) -> u32 {
        match self.variant {
            Variant::ForgetKeys => 0,
            Variant::CountKeys => keys.count_ones(),
            Variant::Right | Variant::SharedKeys => keys,
        }
    }

    fn is_as_good(&self, keys: Tag, other: Tag) -> bool {
        KeySet(keys).has_all(KeySet(other))
    }

    fn special_cells(&self) -> Option<&BitGrid> {
        Some(&self.maze.features)
    }

    fn answer(&self, summary: Summary) -> Option<u64> {
        let counts_the_start = self.maze.goal == Goal::ExitCountingCells;
        Some(summary.cost_to_goal? + u64::from(counts_the_start))
    }
}
