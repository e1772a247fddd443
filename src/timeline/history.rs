//! Every state of a search, in the order found, and the questions that can be asked of them.

use std::ops::Range;

use super::Earliest;
use super::visits::Revisits;
use crate::grid::{Direction, Pos, Size};
use crate::scene::Moment;

/// A state's place in the order found. The start is 0.
pub type StateId = u32;

/// What the queue looks like at a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    /// The states that wait. Those before them have been popped; none after has been pushed.
    pub waiting: Range<StateId>,
    /// The states whose popping led to this moment: a whole level, or one for a fine step.
    pub popped: Range<StateId>,
    /// The states that those pops pushed.
    pub pushed: Range<StateId>,
    /// The step of the newest state.
    pub newest_step: u64,
}

impl Window {
    /// One past the last state that exists at this moment.
    pub fn end(&self) -> StateId {
        self.waiting.end
    }
}

pub struct History {
    size: Size,
    /// Row in the high half, column in the low.
    places: Vec<u32>,
    tags: Vec<u32>,
    /// Never falling, since states are popped in the order pushed.
    parents: Vec<StateId>,
    /// Where each step begins, and where the last complete one ends.
    bounds: Vec<StateId>,
    first_visits: Earliest,
    revisits: Revisits,
}

impl History {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            places: Vec::new(),
            tags: Vec::new(),
            parents: Vec::new(),
            bounds: vec![0],
            first_visits: Earliest::new(size),
            revisits: Revisits::new(size.cells()),
        }
    }

    /// Tells whether this is the first visit to the cell.
    pub fn push(&mut self, pos: Pos, tag: u32, parent: StateId) -> bool {
        let state = self.len();
        self.places.push((pos.row << 16 | pos.col) as u32);
        self.tags.push(tag);
        self.parents.push(parent);
        let first = self.first_visits.insert(pos, state);
        if !first {
            self.revisits.push(self.size.index(pos), state);
        }
        first
    }

    pub fn close_step(&mut self) {
        self.bounds.push(self.len());
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn len(&self) -> StateId {
        self.places.len() as StateId
    }

    /// How many steps are complete.
    pub fn steps(&self) -> u64 {
        self.bounds.len() as u64 - 1
    }

    pub fn bytes(&self) -> usize {
        (3 * self.places.len() + self.bounds.len()) * size_of::<u32>()
            + self.first_visits.bytes()
            + self.revisits.bytes()
    }

    /// The states of a step; none for a step past the last.
    pub fn level(&self, step: u64) -> Range<StateId> {
        let bound = |step: u64| self.bounds[step.min(self.steps()) as usize];
        bound(step)..bound(step + 1)
    }

    pub fn step_of(&self, state: StateId) -> u64 {
        self.bounds.partition_point(|&bound| bound <= state) as u64 - 1
    }

    pub fn pos(&self, state: StateId) -> Pos {
        let place = self.places[state as usize] as usize;
        Pos::new(place >> 16, place & 0xffff)
    }

    pub fn tag(&self, state: StateId) -> u32 {
        self.tags[state as usize]
    }

    pub fn tags(&self, states: Range<StateId>) -> &[u32] {
        &self.tags[states.start as usize..states.end as usize]
    }

    pub fn parent(&self, state: StateId) -> Option<StateId> {
        (state > 0).then(|| self.parents[state as usize])
    }

    /// The states that popping `states` pushed.
    pub fn children(&self, states: Range<StateId>) -> Range<StateId> {
        // The start is no state's child, and counts as its own parent.
        let first_child_of = |state: StateId| {
            self.parents
                .partition_point(|&parent| parent < state)
                .max(1) as StateId
        };
        first_child_of(states.start)..first_child_of(states.end)
    }

    pub fn first_visits(&self) -> &Earliest {
        &self.first_visits
    }

    /// The visits to a cell before state `end`, newest first.
    pub fn visits(&self, pos: Pos, end: StateId) -> impl Iterator<Item = StateId> {
        let first = self.first_visits.at(pos).filter(|&first| first < end);
        first.into_iter().flat_map(move |first| {
            self.revisits
                .before(self.size.index(pos), end)
                .chain([first])
        })
    }

    /// `pops` is how many states of a step get popped: all, unless the algorithm drops some.
    pub fn window(&self, at: Moment, pops: impl Fn(u64) -> u32) -> Window {
        let level = self.level(at.step);
        if at.parts_done() > 0 {
            let next = level.start + at.parts_done() as StateId;
            let pushed = self.children(next - 1..next);
            let waiting = next..pushed.end.max(level.end);
            return Window {
                waiting,
                popped: next - 1..next,
                pushed,
                newest_step: at.step + 1,
            };
        }
        let (mut popped, mut pushed) = (0..0, level.clone());
        if let Some(before) = at.step.checked_sub(1) {
            let first = self.level(before).start;
            popped = first..first + pops(before);
            if at.part.is_some() {
                popped.start = popped.end - 1;
                pushed = self.children(popped.clone());
            }
        }
        Window {
            waiting: level,
            popped,
            pushed,
            newest_step: at.step,
        }
    }

    /// Calls `visit` with each move of the route to `state`, last move first: the cell left,
    /// the direction, and the state that made the move.
    pub fn walk_back(&self, mut state: StateId, mut visit: impl FnMut(Pos, Direction, StateId)) {
        while let Some(parent) = self.parent(state) {
            let (from, mut pos) = (self.pos(parent), self.pos(state));
            // A state may be pushed from afar: at most one move sideways, then along a column.
            while pos != from {
                let (direction, before) = match (pos.row.cmp(&from.row), pos.col < from.col) {
                    (std::cmp::Ordering::Less, _) => {
                        (Direction::Up, Pos::new(pos.row + 1, pos.col))
                    }
                    (std::cmp::Ordering::Greater, _) => {
                        (Direction::Down, Pos::new(pos.row - 1, pos.col))
                    }
                    (_, true) => (Direction::Left, from),
                    (_, false) => (Direction::Right, from),
                };
                visit(before, direction, parent);
                pos = before;
            }
            state = parent;
        }
    }
}
