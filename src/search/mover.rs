//! Asks a puzzle's rules about moves between padded cells. Every strategy goes through here.

use super::bit_set::BitSet;
use super::padded::PaddedIndex;
use super::rules::{Move, RawState, Rules, Tag};
use super::step::Node;
use crate::grid::{Direction, Order};

/// A direction, and what to add to a padded cell to go that way.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub direction: Direction,
    offset: u32,
}

impl Heading {
    pub fn beyond(self, cell: u32) -> u32 {
        cell.wrapping_add(self.offset)
    }
}

pub struct Mover<R> {
    pub rules: R,
    pub index: PaddedIndex,
    /// In the order in which they are tried.
    pub headings: [Heading; 4],
    /// With the border.
    pub walls: BitSet,
    pooled: Tag,
}

impl<R: Rules> Mover<R> {
    pub fn new(rules: R, order: Order) -> Self {
        let index = PaddedIndex::new(rules.walls().size());
        let heading = |direction| Heading {
            direction,
            offset: index.offset(direction),
        };
        Self {
            headings: order.directions().map(heading),
            walls: index.with_border(rules.walls()),
            pooled: 0,
            index,
            rules,
        }
    }

    /// Their tables are yet to be chosen.
    pub fn starts(&self) -> impl Iterator<Item = Node> {
        let node = |start: RawState| Node {
            cell: self.index.cell(start.pos),
            tag: start.tag,
            parent: Node::NO_PARENT,
            table: 0,
        };
        self.rules.starts().map(node)
    }

    pub fn state(&self, node: Node) -> RawState {
        RawState {
            pos: self.index.pos(node.cell),
            tag: node.tag,
        }
    }

    /// The tag after the move, unless a wall, the edge or the rules forbid it.
    #[inline]
    pub fn try_move(&self, from: Node, heading: Heading) -> Option<Tag> {
        if self.walls.has(heading.beyond(from.cell) as usize) {
            return None;
        }
        self.ask_rules(from, heading)
    }

    /// The same, for a move that is known to lead onto floor.
    #[inline]
    pub fn ask_rules(&self, from: Node, heading: Heading) -> Option<Tag> {
        let attempt = Move {
            from: self.state(from),
            direction: heading.direction,
            to: self.index.pos(heading.beyond(from.cell)),
            pooled: self.pooled,
        };
        self.rules.try_move(attempt).ok()
    }

    pub fn is_goal(&self, node: Node) -> bool {
        self.rules.is_goal(self.state(node))
    }

    pub fn cost(&self, node: Node, moves: u32) -> u32 {
        self.rules.cost(self.state(node), moves)
    }

    /// Keeps [`Move::pooled`] up to date.
    pub fn note_push(&mut self, tag: Tag) {
        self.pooled |= tag;
    }
}
