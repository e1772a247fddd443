//! The route by which a search reaches a state.

use std::cmp::Ordering;

use super::iterator::Search;
use super::memory::{Allowance, OutOfMemory};
use super::rules::RawState;
use super::state::SearchState;
use super::step::Node;
use crate::grid::{Direction, Pos};

impl<S: SearchState> Search<S> {
    /// The route of the answer: a state for each move, from the start to the goal, both included.
    /// `None` if no goal is reached. A [`budget`](crate::budget) and a
    /// [`spread`](crate::spread) have no goal: see [`Search::route_to`].
    ///
    /// It searches from the beginning, however far this iterator has gone, and keeps every state
    /// meanwhile, within the memory limit.
    ///
    /// ```
    /// use gridscope::Puzzle;
    ///
    /// let Puzzle::Keys(maze) = gridscope::read("1 4\na0A1\n")? else { unreachable!() };
    /// let route = maze.bfs().route()?.unwrap();
    /// let columns: Vec<usize> = route.iter().map(|state| state.pos.col).collect();
    /// assert_eq!(columns, [1, 0, 1, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that outgrows the memory limit.
    pub fn route(&self) -> Result<Option<Vec<S>>, OutOfMemory> {
        self.route_to_first(|search| search.report().goal)
    }

    /// Like [`Search::route`], but to the first state on `cell`. `None` if the search ends
    /// without one.
    ///
    /// # Errors
    /// If that outgrows the memory limit.
    pub fn route_to(&self, cell: Pos) -> Result<Option<Vec<S>>, OutOfMemory> {
        self.route_to_first(|search| {
            search
                .nodes()
                .iter()
                .position(|&node| search.state(node).pos == cell)
        })
    }

    /// `find` gives the place of the target in the latest step, if it is there.
    fn route_to_first(
        &self,
        find: impl Fn(&Self) -> Option<usize>,
    ) -> Result<Option<Vec<S>>, OutOfMemory> {
        let memory = Allowance::for_keeping_states(self.limit);
        let mut search = self.afresh();
        let mut kept: Vec<Node> = Vec::new();
        while search.advance_within(memory.less(size_of_val(kept.as_slice()))) {
            let first = kept.len();
            kept.extend_from_slice(search.nodes());
            if let Some(place) = find(&search) {
                return Ok(Some(self.walk_back(&kept, kept[first + place])));
            }
        }
        search.finish().map(|_| None)
    }

    fn walk_back(&self, kept: &[Node], mut node: Node) -> Vec<S> {
        let mut route = Vec::new();
        while node.parent != Node::NO_PARENT {
            let parent = kept[node.parent as usize];
            let RawState { mut pos, tag } = self.state(node);
            for (before, _) in moves_back(self.state(parent).pos, pos) {
                route.push(self.plan.spell_out(RawState { pos, tag }));
                pos = before;
            }
            node = parent;
        }
        route.push(self.plan.spell_out(self.state(node)));
        route.reverse();
        route
    }
}

/// The moves from a state's parent to the state, last first, each as the cell left and the
/// direction. Mostly there is one; but free moves push a state from afar, along its column.
pub fn moves_back(parent: Pos, state: Pos) -> impl Iterator<Item = (Pos, Direction)> {
    let mut pos = state;
    std::iter::from_fn(move || {
        let (before, direction) = match (pos.row.cmp(&parent.row), pos.col.cmp(&parent.col)) {
            (Ordering::Less, _) => (Pos::new(pos.row + 1, pos.col), Direction::Up),
            (Ordering::Greater, _) => (Pos::new(pos.row - 1, pos.col), Direction::Down),
            (_, Ordering::Less) => (Pos::new(pos.row, pos.col + 1), Direction::Left),
            (_, Ordering::Greater) => (Pos::new(pos.row, pos.col - 1), Direction::Right),
            (Ordering::Equal, Ordering::Equal) => return None,
        };
        pos = before;
        Some((before, direction))
    })
}
