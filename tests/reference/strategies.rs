//! The strategies that take one state at a time, with a plain list for the stack or the heap.

use std::cmp::Reverse;

use super::Cell;

/// A cell, and what is held there.
pub type State = (Cell, u32);

pub const NAMES: [&str; 4] = ["dfs", "greedy", "dijkstra", "astar"];

pub struct Problem<'a> {
    pub start: State,
    /// In the order tried, each with the cost of the move.
    pub moves: &'a dyn Fn(State) -> Vec<(State, i64)>,
    pub is_goal: &'a dyn Fn(State) -> bool,
    pub estimate: &'a dyn Fn(State) -> i64,
}

/// The state that each step takes, with its cost; and the cost of the route found.
pub fn search(problem: &Problem<'_>, strategy: &str) -> (Vec<(State, i64)>, i64) {
    let mut pushed = vec![(problem.start, 0)];
    let mut open = pushed.clone();
    let mut taken: Vec<(State, i64)> = Vec::new();
    let key = |(state, cost): (State, i64)| match strategy {
        "dfs" => (0, 0),
        "greedy" => ((problem.estimate)(state), 0),
        "astar" => (cost + (problem.estimate)(state), -cost),
        _ => (cost, 0),
    };
    while let Some(place) = (0..open.len()).min_by_key(|&at| (key(open[at]), Reverse(at))) {
        let (state, cost) = open.remove(place);
        if taken.iter().any(|&(other, _)| other == state) {
            continue;
        }
        taken.push((state, cost));
        if (problem.is_goal)(state) {
            return (taken, cost);
        }
        for (next, price) in (problem.moves)(state) {
            let mut earlier = pushed.iter().filter(|&&(other, _)| other == next);
            let is_pushed = match strategy {
                "dfs" => true,
                "greedy" => earlier.next().is_none(),
                _ => earlier.all(|&(_, other)| cost + price < other),
            };
            if is_pushed {
                pushed.push((next, cost + price));
                open.push((next, cost + price));
            }
        }
    }
    (taken, -1)
}

pub fn distance(a: Cell, b: Cell) -> i64 {
    (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as i64
}
