//! The entries that wait, for the strategies that take one state at a time: a stack or a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::rules::{RawState, Rules};
use super::step::Node;
use crate::storage::{LongList, dispose_of, room_to_reserve};

/// What a heap has least of at its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Dijkstra's algorithm.
    Cost,
    /// A*. Of equals it takes the greatest cost, which is the nearest to a goal.
    CostPlusEstimate,
    /// Greedy best-first search.
    Estimate,
}

/// An entry's standing in a heap. The greatest goes first, and the weightiest field comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    least: Reverse<u32>,
    greatest: u32,
    id: u32,
}

impl Priority {
    /// `id` is the entry's place in the order pushed, so of equals the newest goes first.
    pub fn rank(self, rules: &impl Rules, state: RawState, moves: u32, id: u32) -> Rank {
        let cost = rules.cost(state, moves);
        let (least, greatest) = match self {
            Self::Cost => (cost, 0),
            Self::CostPlusEstimate => (cost + rules.estimate(state), cost),
            Self::Estimate => (rules.estimate(state), 0),
        };
        Rank {
            least: Reverse(least),
            greatest,
            id,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// Its place in the order pushed.
    pub id: u32,
    pub node: Node,
    /// The length of its route.
    pub moves: u32,
}

pub enum OpenEntries {
    Stack(LongList<Entry>),
    /// No two ranks are equal, so the entries themselves are never compared.
    Heap(Priority, BinaryHeap<(Rank, Entry)>),
}

impl OpenEntries {
    /// `state` is the entry's.
    pub fn push(&mut self, rules: &impl Rules, state: RawState, entry: Entry) {
        match self {
            Self::Stack(stack) => stack.push(entry),
            Self::Heap(priority, heap) => {
                if heap.len() == heap.capacity() {
                    heap.reserve(room_to_reserve::<(Rank, Entry)>(heap.len(), 1));
                }
                heap.push((priority.rank(rules, state, entry.moves, entry.id), entry));
            }
        }
    }

    pub fn peek(&self) -> Option<&Entry> {
        match self {
            Self::Stack(stack) => stack.last(),
            Self::Heap(_, heap) => heap.peek().map(|(_, entry)| entry),
        }
    }

    pub fn pop(&mut self) -> Option<Entry> {
        match self {
            Self::Stack(stack) => stack.pop(),
            Self::Heap(_, heap) => heap.pop().map(|(_, entry)| entry),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Stack(stack) => stack.bytes(),
            Self::Heap(_, heap) => size_of_val(heap.as_slice()),
        }
    }
}

impl Drop for OpenEntries {
    fn drop(&mut self) {
        if let Self::Heap(_, heap) = self {
            dispose_of(mem::take(heap).into_vec());
        }
    }
}
