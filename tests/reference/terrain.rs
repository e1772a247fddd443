use std::collections::HashSet;

use super::strategies::{self, Problem, State, distance};
use super::{Cell, cells, moved};

/// Rows of digits, under a header or none.
fn rows_of(input: &str) -> Vec<Vec<u8>> {
    let rows = input.lines().filter(|line| !line.contains(' '));
    rows.map(|row| row.bytes().map(|digit| digit - b'0').collect())
        .collect()
}

/// Every step, as cells with their costs; and the answer.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<(Cell, i64)>>, i64) {
    let rows = rows_of(input);
    let exit = (rows.len() - 1, rows[0].len() - 1);
    let moves = |(from, _): State| -> Vec<(State, i64)> {
        let allowed = order
            .chars()
            .filter(|&way| algorithm != "right-and-down" || "RD".contains(way));
        let cells = allowed.filter_map(|direction| moved(&rows, from, direction));
        cells
            .map(|cell| ((cell, 0), rows[cell.0][cell.1].into()))
            .collect()
    };
    if algorithm != "fewest-moves" {
        let cheapest = i64::from(*rows.concat().iter().min().unwrap());
        let problem = Problem {
            start: ((0, 0), 0),
            moves: &moves,
            is_goal: &|(cell, _)| cell == exit,
            estimate: &|(cell, _)| distance(cell, exit) * cheapest,
        };
        let (taken, answer) = strategies::search(&problem, algorithm);
        let steps = taken
            .into_iter()
            .map(|((cell, _), cost)| vec![(cell, cost)]);
        return (steps.collect(), answer);
    }
    let mut seen = HashSet::from([(0, 0)]);
    let mut steps = vec![vec![((0, 0), 0)]];
    loop {
        let level = steps.last().unwrap();
        if let Some(&(_, cost)) = level.iter().find(|&&(cell, _)| cell == exit) {
            return (steps, cost);
        }
        let mut next = Vec::new();
        for &(from, cost) in level {
            for ((cell, _), price) in moves((from, 0)) {
                if seen.insert(cell) {
                    next.push((cell, cost + price));
                }
            }
        }
        steps.push(next);
    }
}

/// Lowers each cell's cost by its neighbours', until none changes.
pub fn least_cost(input: &str) -> i64 {
    let rows = rows_of(input);
    let mut costs = vec![vec![i64::from(i32::MAX); rows[0].len()]; rows.len()];
    costs[0][0] = 0;
    loop {
        let before = costs.clone();
        for (row, col) in cells(&rows) {
            for from in "UDLR"
                .chars()
                .filter_map(|way| moved(&rows, (row, col), way))
            {
                costs[row][col] =
                    costs[row][col].min(costs[from.0][from.1] + i64::from(rows[row][col]));
            }
        }
        if costs == before {
            return *costs.concat().last().unwrap();
        }
    }
}
