use std::collections::HashSet;

use super::strategies::{self, Problem, State, distance};
use super::{Cell, cells, find, moved, parse};

/// With no exit on the map, the goal is to hold every key.
fn one_by_one(rows: &[Vec<u8>], strategy: &str, order: &str) -> (Vec<Vec<State>>, i64) {
    let tile = |(row, col): Cell| rows[row][col];
    let moves = |(from, held): State| {
        let cells = order
            .chars()
            .filter_map(|direction| moved(rows, from, direction));
        let enter = |cell| match tile(cell) {
            b'#' => None,
            door @ b'A'..=b'Z' if held >> (door - b'A') & 1 == 0 => None,
            key @ b'a'..=b'z' => Some(((cell, held | 1 << (key - b'a')), 1)),
            _ => Some(((cell, held), 1)),
        };
        cells.filter_map(enter).collect()
    };
    let nearest = |from, wanted| {
        let places = cells(rows).filter(|&cell| tile(cell) == wanted);
        places.map(|cell| distance(from, cell)).min()
    };
    let estimate = |(from, held): State| {
        let lacking = (0..26).filter(|key| held >> key & 1 == 0);
        let farthest_key = || lacking.filter_map(|key| nearest(from, b'a' + key)).max();
        nearest(from, b'1').or_else(farthest_key).unwrap_or(0)
    };
    let problem = Problem {
        start: (find(rows, b'0'), 0),
        moves: &moves,
        is_goal: &|state| estimate(state) == 0,
        estimate: &estimate,
    };
    let (taken, answer) = strategies::search(&problem, strategy);
    (
        taken.into_iter().map(|(state, _)| vec![state]).collect(),
        answer,
    )
}

/// Every step, as cells with key masks; and the answer.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<(Cell, u32)>>, i64) {
    let (_, rows) = parse(input, 2);
    if strategies::NAMES.contains(&algorithm) {
        return one_by_one(&rows, algorithm, order);
    }
    let mark = |(cell, keys): (Cell, u32)| match algorithm {
        "forget-keys" => (cell, 0),
        "count-keys" => (cell, keys.count_ones()),
        _ => (cell, keys),
    };
    let start = (find(&rows, b'0'), 0);
    let mut steps = vec![vec![start]];
    let mut seen = HashSet::from([start]);
    let mut anyones_keys = 0;
    loop {
        let level = steps.last().unwrap();
        if level.iter().any(|&((row, col), _)| rows[row][col] == b'1') {
            let moves = steps.len() as i64 - 1;
            return (steps, moves);
        }
        let mut next = Vec::new();
        'level: for &(from, held) in level {
            for cell in order
                .chars()
                .filter_map(|direction| moved(&rows, from, direction))
            {
                let at_door = if algorithm == "shared-keys" {
                    anyones_keys
                } else {
                    held
                };
                let keys = match rows[cell.0][cell.1] {
                    b'#' => continue,
                    door @ b'A'..=b'Z' if at_door >> (door - b'A') & 1 == 0 => continue,
                    key @ b'a'..=b'z' => held | 1 << (key - b'a'),
                    _ => held,
                };
                if algorithm == "restart-on-key" && keys != held {
                    (next, seen) = (vec![(cell, keys)], HashSet::from([(cell, keys)]));
                    break 'level;
                }
                if seen.insert(mark((cell, keys))) {
                    anyones_keys |= keys;
                    next.push((cell, keys));
                }
            }
        }
        if next.is_empty() {
            return (steps, -1);
        }
        steps.push(next);
    }
}
