use std::collections::HashSet;

use super::{Cell, find, moved, parse};

/// Every step, as cells with key masks; and the answer.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<(Cell, u32)>>, i64) {
    let (_, rows) = parse(input, 2);
    let mark = |(cell, keys): (Cell, u32)| match algorithm {
        "forget-keys" => (cell, 0),
        "count-keys" => (cell, keys.count_ones()),
        _ => (cell, keys),
    };
    let start = (find(&rows, b'0'), 0);
    let (mut steps, mut seen, mut anyones_keys) = (vec![vec![start]], HashSet::from([start]), 0);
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
