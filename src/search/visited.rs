//! The two ways to remember where a search has been.

use super::bit_set::BitSet;
use super::step::Node;
use crate::storage::ShardedMap;

pub trait Visited: Send + Sync {
    /// `walls` are never entered.
    fn new(walls: &BitSet) -> Self;

    /// The table for the states of a class.
    fn table(&mut self, class: u32) -> u32;

    /// What [`Self::enter`] would tell.
    fn would_enter(&self, node: Node) -> bool;

    /// Notes an arrival, and tells whether the search should go on from it.
    fn enter(&mut self, node: Node) -> bool;

    /// How many arrivals have entered a state that had been entered before.
    fn reentries(&self) -> u64;

    fn bytes(&self) -> usize;
}

/// A state is entered once. It takes a bit for each cell, for each class that occurs: 26 keys
/// cost only the key sets that do.
pub struct SeenStates {
    walls: BitSet,
    /// One table after another, each begun as a copy of `walls`.
    seen: BitSet,
    tables: ShardedMap<u32, u32>,
}

impl SeenStates {
    fn bit(&self, node: Node) -> usize {
        node.table as usize * self.walls.capacity() + node.cell as usize
    }
}

impl Visited for SeenStates {
    fn new(walls: &BitSet) -> Self {
        Self {
            walls: walls.clone(),
            seen: BitSet::default(),
            tables: ShardedMap::default(),
        }
    }

    fn table(&mut self, class: u32) -> u32 {
        self.tables.get(class).unwrap_or_else(|| {
            let next = self.tables.len() as u32;
            self.tables.insert(class, next);
            self.seen.append(&self.walls);
            next
        })
    }

    #[inline]
    fn would_enter(&self, node: Node) -> bool {
        !self.seen.has(self.bit(node))
    }

    #[inline]
    fn enter(&mut self, node: Node) -> bool {
        self.seen.insert(self.bit(node))
    }

    fn reentries(&self) -> u64 {
        0
    }

    fn bytes(&self) -> usize {
        self.seen.bytes() + self.tables.bytes()
    }
}

/// A cell is entered again whenever the tag is lower than ever before. It is for puzzles whose
/// tag is a cost, and whose states are all of one class.
pub struct LowestTags {
    walls: BitSet,
    /// Tags are stored inverted. Zero then means "never", and the system hands out zeroed pages
    /// only as they are touched.
    inverted: Vec<u32>,
    reentries: u64,
}

impl Visited for LowestTags {
    fn new(walls: &BitSet) -> Self {
        Self {
            walls: walls.clone(),
            inverted: vec![0; walls.capacity()],
            reentries: 0,
        }
    }

    fn table(&mut self, _class: u32) -> u32 {
        0
    }

    // These two are written without a branch, which a processor would often guess wrongly.
    #[inline]
    fn would_enter(&self, node: Node) -> bool {
        let cell = node.cell as usize;
        (self.inverted[cell] < !node.tag) & !self.walls.has(cell)
    }

    #[inline]
    fn enter(&mut self, node: Node) -> bool {
        let enters = self.would_enter(node);
        let best = &mut self.inverted[node.cell as usize];
        self.reentries += u64::from(enters & (*best != 0));
        *best = (*best).max(!node.tag);
        enters
    }

    fn reentries(&self) -> u64 {
        self.reentries
    }

    fn bytes(&self) -> usize {
        self.walls.bytes() + size_of_val(self.inverted.as_slice())
    }
}
