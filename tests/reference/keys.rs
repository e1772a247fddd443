use std::collections::HashSet;

use super::{Cell, find, moved, parse};

/// The state that each step takes; and the length of the route found.
fn dfs(input: &str, order: &str) -> (Vec<Vec<(Cell, u32)>>, i64) {
    let (_, rows) = parse(input, 2);
    let mut stack = vec![(find(&rows, b'0'), 0, 0)];
    let mut steps = Vec::new();
    while let Some((from, held, moves)) = stack.pop() {
        if steps.contains(&vec![(from, held)]) {
            continue;
        }
        steps.push(vec![(from, held)]);
        if rows[from.0][from.1] == b'1' {
            return (steps, moves);
        }
        for cell in order
            .chars()
            .filter_map(|direction| moved(&rows, from, direction))
        {
            match rows[cell.0][cell.1] {
                b'#' => {}
                door @ b'A'..=b'Z' if held >> (door - b'A') & 1 == 0 => {}
                key @ b'a'..=b'z' => stack.push((cell, held | 1 << (key - b'a'), moves + 1)),
                _ => stack.push((cell, held, moves + 1)),
            }
        }
    }
    (steps, -1)
}

/// Every step, as cells with key masks; and the answer.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<(Cell, u32)>>, i64) {
    if algorithm == "dfs" {
        return dfs(input, order);
    }
    let (_, rows) = parse(input, 2);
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
