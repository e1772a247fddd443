//! The strategies that take one state at a time: depth-first, greedy, Dijkstra's and A*. They are
//! one loop, and differ only in which entry goes next and in which are worth pushing.
//!
//! A state is closed when it is taken, not when it is pushed. So it may have several entries, and
//! all but the first to be taken go stale.

use std::collections::BinaryHeap;

use super::memory::{Allowance, OutOfMemory};
use super::mover::Mover;
use super::open_entries::{Entry, OpenEntries, Priority};
use super::rules::{RawState, Rules, Summary};
use super::step::{Node, Previous, StepReport, Stepper};
use super::visited::{SeenStates, Visited};
use crate::grid::Order;
use crate::storage::{LongList, ShardedMap};

/// The entry that a step has taken.
#[derive(Clone, Copy)]
pub struct Taken {
    node: Node,
    /// Its place in the order pushed.
    pub id: u32,
    /// A goal ends the search, and is not expanded.
    pub is_goal: bool,
}

pub struct OneByOne<R> {
    mover: Mover<R>,
    open: OpenEntries,
    closed: SeenStates,
    /// Beside a heap, the lowest cost pushed for each open state, by its table and its cell.
    open_costs: ShardedMap<(u32, u32), u32>,
    just_pushed: Vec<RawState>,
    pushes: u32,
    summary: Summary,
}

impl<R: Rules> OneByOne<R> {
    /// With no priority, the entries wait on a stack.
    pub fn new(rules: R, priority: Option<Priority>, order: Order) -> Self {
        let mover = Mover::new(rules, order);
        let mut search = Self {
            closed: SeenStates::new(&mover.walls),
            mover,
            open: match priority {
                Some(priority) => OpenEntries::Heap(priority, BinaryHeap::new()),
                None => OpenEntries::Stack(LongList::default()),
            },
            open_costs: ShardedMap::default(),
            just_pushed: Vec::new(),
            pushes: 0,
            summary: Summary::default(),
        };
        let starts: Vec<Node> = search.mover.starts().collect();
        for mut start in starts {
            start.table = search.closed.table(search.mover.rules.class(start.tag));
            search.offer(start, 0);
        }
        search
    }

    /// Pops the next entry if it is stale, and gives its id. A great many may come in a row.
    pub fn pop_stale(&mut self) -> Option<u32> {
        if self.closed.may_enter(self.open.peek()?.node) {
            return None;
        }
        Some(self.open.pop()?.id)
    }

    /// Pops until an entry is not stale, and expands that one. `None` if nothing waits first.
    pub fn step(&mut self) -> Option<Taken> {
        while self.pop_stale().is_some() {}
        let Entry { id, node, moves } = self.open.pop()?;
        self.closed.enter(node);
        self.open_costs.remove((node.table, node.cell));
        self.just_pushed.clear();
        let is_goal = self.mover.is_goal(node);
        if is_goal {
            self.summary.cost_to_goal = Some(self.mover.cost(node, moves).into());
        } else {
            self.try_moves(node, moves);
        }
        self.summary.distinct_states += 1;
        Some(Taken { node, id, is_goal })
    }

    /// The states that the latest step pushed; before the first, the starts.
    pub fn just_pushed(&self) -> &[RawState] {
        &self.just_pushed
    }

    pub fn answer(&self) -> Option<u64> {
        self.mover.rules.answer(self.summary)
    }

    pub fn bytes(&self) -> usize {
        self.closed.bytes() + self.open.bytes() + self.open_costs.bytes()
    }

    fn try_moves(&mut self, from: Node, moves: u32) {
        for heading in self.mover.headings {
            let Some(tag) = self.mover.try_move(from, heading) else {
                continue;
            };
            let mut next = Node {
                cell: heading.beyond(from.cell),
                tag,
                // Each step takes one state, so their count is the number of this one.
                parent: self.summary.distinct_states as u32,
                table: from.table,
            };
            let class = self.mover.rules.class(tag);
            if class != self.mover.rules.class(from.tag) {
                next.table = self.closed.table(class);
            }
            self.offer(next, moves + 1);
        }
    }

    fn offer(&mut self, node: Node, moves: u32) {
        if !self.closed.may_enter(node) || !self.is_worth_pushing(node, moves) {
            return;
        }
        let state = self.mover.state(node);
        let id = self.pushes;
        self.open
            .push(&self.mover.rules, state, Entry { id, node, moves });
        self.mover.note_push(node.tag);
        self.just_pushed.push(state);
        self.pushes = self.pushes.wrapping_add(1);
    }

    /// A stack takes every entry, and greedy only a state's first. The others take a lower cost too.
    fn is_worth_pushing(&mut self, node: Node, moves: u32) -> bool {
        let OpenEntries::Heap(priority, _) = self.open else {
            return true;
        };
        let cost = self.mover.cost(node, moves);
        let state = (node.table, node.cell);
        if let Some(lowest) = self.open_costs.get(state)
            && (priority == Priority::Estimate || lowest <= cost)
        {
            return false;
        }
        self.open_costs.insert(state, cost);
        true
    }
}

impl<R: Rules> Stepper for OneByOne<R> {
    fn start(&mut self, out: &mut Vec<Node>, report: &mut StepReport) {
        let taken = self.step();
        out.extend(taken.map(|taken| taken.node));
        report.goal = taken.filter(|taken| taken.is_goal).map(|_| 0);
    }

    /// It keeps what waits itself, so every step is like the first.
    fn expand(
        &mut self,
        part: Previous<'_>,
        out: &mut Vec<Node>,
        report: &mut StepReport,
        _memory: Allowance,
    ) -> Result<usize, OutOfMemory> {
        self.start(out, report);
        Ok(part.nodes.len())
    }

    fn answer(&self) -> Option<u64> {
        OneByOne::answer(self)
    }

    fn bytes(&self) -> usize {
        OneByOne::bytes(self)
    }
}
