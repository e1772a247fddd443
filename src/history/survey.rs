//! Once a search has ended, another finds how far the cells that it never reached are, when only
//! walls count.

use super::distances::Distances;
use super::first_visits::FirstVisits;
use crate::grid::BitGrid;
use crate::search::{Advance, Allowance, Rules, Search, WallsOnly};

pub struct Survey<R: Rules> {
    search: Search<R::State>,
    /// The cells never reached, and their neighbours. Nobody asks how far the others are.
    wanted: BitGrid,
    distances: FirstVisits,
    distance: u32,
}

/// How the distances are to be had.
pub enum Plan<R: Rules> {
    Known(Distances),
    Needs(Box<Survey<R>>),
}

impl<R: Rules> Survey<R> {
    pub fn plan(rules: &R, reached: &BitGrid) -> Plan<R> {
        let walls = rules.walls();
        let first_starts: Vec<_> = rules.starts().take(2).collect();
        if walls.is_empty()
            && !rules.has_free_moves()
            && let [start] = first_starts[..]
        {
            return Plan::Known(Distances::Direct(start.pos));
        }
        let wanted = walls.clone().inverted().without(reached).spread();
        let distances = FirstVisits::new(walls.size());
        // Mostly a search reaches all that walls let it, and there is nothing left to find.
        if !wanted.overlaps(reached) && rules.starts().all(|start| reached.get(start.pos)) {
            return Plan::Known(Distances::Surveyed(distances));
        }
        Plan::Needs(Box::new(Self {
            search: WallsOnly::search(rules.clone()),
            wanted,
            distances,
            distance: 0,
        }))
    }

    /// Goes on for about `batch` cells, and tells how many they were; `None` once it is done.
    pub fn advance(&mut self, batch: usize) -> Option<usize> {
        match self.search.advance_by(batch, Allowance::UNLIMITED) {
            Advance::PartOfAStep => return Some(batch),
            Advance::Ended => return None,
            Advance::NewStep => {}
        }
        for &node in self.search.nodes() {
            let pos = self.search.state(node).pos;
            if self.wanted.get(pos) {
                self.distances.insert(pos, self.distance);
            }
        }
        self.distance += 1;
        Some(self.search.nodes().len())
    }

    pub fn into_distances(self) -> Distances {
        Distances::Surveyed(self.distances)
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes() + self.wanted.bytes() + self.distances.bytes()
    }
}
