use std::collections::HashSet;

use super::strategies::{self, Problem, State, distance};
use super::{moved, parse};

/// Every step, as cells with the walls broken; and the cells on the way, as BOJ 2206 and 14442 ask.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<State>>, i64) {
    let numbers = input.lines().next().unwrap().split(' ').count();
    let (header, rows) = parse(input, numbers);
    let breaks = header.get(2).map_or(1, |&breaks| breaks as u32);
    let exit = (rows.len() - 1, rows[0].len() - 1);
    let moves = |(from, broken): State| -> Vec<(State, i64)> {
        let cells = order
            .chars()
            .filter_map(|direction| moved(&rows, from, direction));
        let states = cells.map(|cell| (cell, broken + u32::from(rows[cell.0][cell.1] == b'1')));
        states
            .filter(|state| state.1 <= breaks)
            .map(|state| (state, 1))
            .collect()
    };
    let start = ((0, 0), 0);
    if strategies::NAMES.contains(&algorithm) {
        let problem = Problem {
            start,
            moves: &moves,
            is_goal: &|(cell, _)| cell == exit,
            estimate: &|(cell, _)| distance(cell, exit),
        };
        let (taken, moves) = strategies::search(&problem, algorithm);
        let steps = taken.into_iter().map(|(state, _)| vec![state]).collect();
        return (steps, if moves < 0 { -1 } else { moves + 1 });
    }
    let mark = |(cell, broken): State| (cell, if algorithm == "bfs" { broken } else { 0 });
    let mut seen = HashSet::from([start]);
    let mut steps = vec![vec![start]];
    loop {
        let level = steps.last().unwrap();
        if level.iter().any(|&(cell, _)| cell == exit) {
            let cells = steps.len() as i64;
            return (steps, cells);
        }
        let offered = level
            .iter()
            .flat_map(|&state| moves(state))
            .map(|(state, _)| state);
        let next: Vec<State> = offered.filter(|&state| seen.insert(mark(state))).collect();
        if next.is_empty() {
            return (steps, -1);
        }
        steps.push(next);
    }
}
