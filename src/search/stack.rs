//! Last in, first out: depth-first search, one state at a time.
//!
//! A state is marked when it is taken, not when it is pushed. So it may be on the stack several
//! times, and all but the newest of those entries go stale.

use super::memory::{Allowance, OutOfMemory};
use super::mover::Mover;
use super::rules::{RawState, Rules, Summary};
use super::step::{Node, Previous, StepReport, Stepper};
use super::visited::{SeenStates, Visited};
use crate::grid::Order;

#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    /// Its place in the order pushed.
    id: u32,
    /// The length of its route.
    moves: u32,
}

/// The entry that a step has taken.
#[derive(Clone, Copy)]
pub struct Taken {
    node: Node,
    /// Its place in the order pushed.
    pub id: u32,
    /// A goal ends the search, and is not expanded.
    pub is_goal: bool,
}

pub struct Stack<R> {
    mover: Mover<R>,
    marked: SeenStates,
    entries: Vec<Entry>,
    /// Where the entries pushed last begin: the starts, and later those of the latest step.
    newest: usize,
    pushes: u32,
    steps: u64,
    moves_to_goal: Option<u64>,
}

impl<R: Rules> Stack<R> {
    pub fn new(rules: R, order: Order) -> Self {
        let mover = Mover::new(rules, order);
        let mut stack = Self {
            marked: SeenStates::new(&mover.walls),
            mover,
            entries: Vec::new(),
            newest: 0,
            pushes: 0,
            steps: 0,
            moves_to_goal: None,
        };
        for mut start in stack.mover.starts() {
            start.table = stack.marked.table(stack.mover.rules.class(start.tag));
            stack.push(start, 0);
        }
        stack
    }

    /// Pops until an entry is not stale, and expands that one. `None` if the stack is empty first.
    pub fn step(&mut self, mut on_stale: impl FnMut(u32)) -> Option<Taken> {
        let entry = loop {
            let entry = self.entries.pop()?;
            if self.marked.enter(entry.node) {
                break entry;
            }
            on_stale(entry.id);
        };
        self.newest = self.entries.len();
        let is_goal = self.mover.is_goal(entry.node);
        if is_goal {
            self.moves_to_goal = Some(entry.moves.into());
        } else {
            self.expand(entry);
        }
        self.steps += 1;
        Some(Taken {
            node: entry.node,
            id: entry.id,
            is_goal,
        })
    }

    /// The states that the latest step pushed; before the first, the starts.
    pub fn just_pushed(&self) -> impl Iterator<Item = RawState> {
        self.entries[self.newest..]
            .iter()
            .map(|entry| self.mover.state(entry.node))
    }

    pub fn answer(&self) -> Option<u64> {
        self.mover.rules.answer(Summary {
            moves_to_goal: self.moves_to_goal,
            distinct_states: self.steps,
        })
    }

    pub fn bytes(&self) -> usize {
        self.marked.bytes() + size_of_val(self.entries.as_slice())
    }

    fn expand(&mut self, entry: Entry) {
        let from = entry.node;
        for heading in self.mover.headings {
            let Some(tag) = self.mover.try_move(from, heading) else {
                continue;
            };
            let mut next = Node {
                cell: heading.beyond(from.cell),
                tag,
                parent: self.steps as u32,
                table: from.table,
            };
            if tag != from.tag {
                next.table = self.marked.table(self.mover.rules.class(tag));
            }
            if !self.marked.has(next) {
                self.push(next, entry.moves + 1);
            }
        }
    }

    fn push(&mut self, node: Node, moves: u32) {
        self.mover.note_push(node.tag);
        self.entries.push(Entry {
            node,
            id: self.pushes,
            moves,
        });
        self.pushes = self.pushes.wrapping_add(1);
    }
}

impl<R: Rules> Stepper for Stack<R> {
    fn first_step(&mut self, out: &mut Vec<Node>) -> StepReport {
        let taken = self.step(|_| {});
        out.extend(taken.map(|taken| taken.node));
        StepReport {
            goal: taken.filter(|taken| taken.is_goal).map(|_| 0),
            has_restarted: false,
        }
    }

    /// What waits is on the stack, so every step is like the first.
    fn next_step(
        &mut self,
        _previous: Previous<'_>,
        out: &mut Vec<Node>,
        _memory: Allowance,
    ) -> Result<StepReport, OutOfMemory> {
        Ok(self.first_step(out))
    }

    fn answer(&self) -> Option<u64> {
        Stack::answer(self)
    }

    fn bytes(&self) -> usize {
        Stack::bytes(self)
    }
}
