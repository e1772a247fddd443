//! The two ways to remember where a search has been.

use super::bit_set::BitSet;
use super::bit_tables::BitTables;
use super::rules::Tag;
use super::step::Node;
use crate::storage::{LongList, ShardedMap};

pub trait Visited: Send + Sync {
    /// `walls` are never entered.
    fn new(walls: &BitSet) -> Self;

    /// The table for the states of a class.
    fn table(&mut self, class: u32) -> u32;

    /// False only where [`Self::enter`] would be. It changes nothing.
    fn may_enter(&self, node: Node) -> bool;

    /// Notes an arrival, and tells whether the search should go on from it.
    fn enter(&mut self, node: Node) -> bool;

    /// How many arrivals have entered a state that had been entered before.
    fn reentries(&self) -> u64;

    fn bytes(&self) -> usize;
}

/// A state is entered once. It takes a table for each class that occurs: 26 keys cost only the
/// key sets that do.
pub struct SeenStates {
    /// Each begins with the walls set.
    seen: BitTables,
    tables: ShardedMap<u32, u32>,
}

impl Visited for SeenStates {
    fn new(walls: &BitSet) -> Self {
        Self {
            seen: BitTables::of(walls),
            tables: ShardedMap::default(),
        }
    }

    fn table(&mut self, class: u32) -> u32 {
        self.tables.get(class).unwrap_or_else(|| {
            let table = self.seen.add_table();
            self.tables.insert(class, table);
            table
        })
    }

    #[inline]
    fn may_enter(&self, node: Node) -> bool {
        !self.seen.has(node.table, node.cell as usize)
    }

    #[inline]
    fn enter(&mut self, node: Node) -> bool {
        self.seen.insert(node.table, node.cell as usize)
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
    /// Each cell's [`merit`], or zero for "never". The system hands out zeroed pages only as they are touched.
    merits: LongList<u16>,
    /// The same for the rare tags that are too high for that, inverted.
    high_tags: Vec<u32>,
    reentries: u64,
}

/// That of every tag which 16 bits cannot tell apart.
const LEAST_MERIT: u16 = 1;

/// The lower a tag, the greater this. A table of these is half the size, and so much faster.
fn merit(tag: Tag) -> u16 {
    u16::MAX - tag.min((u16::MAX - LEAST_MERIT).into()) as u16
}

impl LowestTags {
    /// Notes a tag of the least merit, and tells whether it is the lowest such on its cell.
    #[cold]
    fn note_high_tag(&mut self, node: Node) -> bool {
        if self.high_tags.is_empty() {
            self.high_tags = vec![0; self.merits.len()];
        }
        let best = &mut self.high_tags[node.cell as usize];
        std::mem::replace(best, (*best).max(!node.tag)) < !node.tag
    }
}

impl Visited for LowestTags {
    fn new(walls: &BitSet) -> Self {
        Self {
            walls: walls.clone(),
            merits: vec![0; walls.capacity()].into(),
            high_tags: Vec::new(),
            reentries: 0,
        }
    }

    fn table(&mut self, _class: u32) -> u32 {
        0
    }

    // These two do not branch on the outcome, which a processor would often guess wrongly.
    #[inline]
    fn may_enter(&self, node: Node) -> bool {
        let cell = node.cell as usize;
        (self.merits[cell] < merit(node.tag).max(LEAST_MERIT + 1)) & !self.walls.has(cell)
    }

    #[inline]
    fn enter(&mut self, node: Node) -> bool {
        let mut enters = self.may_enter(node);
        if merit(node.tag) == LEAST_MERIT {
            enters &= self.note_high_tag(node);
        }
        let best = &mut self.merits[node.cell as usize];
        self.reentries += u64::from(enters & (*best != 0));
        *best = (*best).max(merit(node.tag));
        enters
    }

    fn reentries(&self) -> u64 {
        self.reentries
    }

    fn bytes(&self) -> usize {
        self.walls.bytes() + self.merits.bytes() + size_of_val(self.high_tags.as_slice())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_lower_tag_enters_again_on_either_side_of_16_bits() {
        let mut random = Random::new(0);
        let mut visited = LowestTags::new(&BitSet::from_words(vec![1; 4]));
        let mut lowest = [None; 256];
        let mut reentries = 0;
        for _ in 0..2000 {
            let cell = random.below(256);
            let tag = (random.pick(&[0, 65_530, 65_530, 65_530, 1 << 20, 1 << 20])
                + random.below(10)) as Tag;
            let node = Node {
                cell: cell as u32,
                tag,
                ..Node::default()
            };
            let is_better =
                !cell.is_multiple_of(64) && lowest[cell].is_none_or(|lowest| tag < lowest);
            assert!(visited.may_enter(node) || !is_better);
            assert_eq!(visited.enter(node), is_better);
            if is_better {
                reentries += u64::from(lowest[cell].replace(tag).is_some());
            }
        }
        assert_eq!(visited.reentries(), reentries);
    }
}
