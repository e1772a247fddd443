use std::collections::{HashMap, HashSet};

use super::{Cell, find, moved, parse};

/// A cell, and the left and the right moves that remain.
pub type State = (Cell, i64, i64);

fn after(rows: &[Vec<u8>], (cell, left, right): State, direction: char) -> Option<State> {
    let next = moved(rows, cell, direction).filter(|&(row, col)| rows[row][col] != b'1')?;
    Some((
        next,
        left - i64::from(direction == 'L'),
        right - i64::from(direction == 'R'),
    ))
}

/// Tries every (cell, left, right) there is, and gives each cell's fewest sideways moves.
pub fn exhaustive(input: &str) -> HashMap<Cell, i64> {
    let (header, rows) = parse(input, 4);
    let start = (find(&rows, b'2'), header[2] as i64, header[3] as i64);
    let mut stack = vec![start];
    let mut seen = HashSet::from([start]);
    let mut cheapest = HashMap::new();
    while let Some(state @ (cell, left, right)) = stack.pop() {
        let sideways = start.1 + start.2 - left - right;
        cheapest
            .entry(cell)
            .and_modify(|least: &mut i64| *least = sideways.min(*least))
            .or_insert(sideways);
        let moves = "UDLR"
            .chars()
            .filter_map(|direction| after(&rows, state, direction));
        stack.extend(moves.filter(|&next| next.1 >= 0 && next.2 >= 0 && seen.insert(next)));
    }
    cheapest
}

/// Every step of `dominance` or of a mistake, and the answer.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<State>>, usize) {
    let (header, rows) = parse(input, 4);
    let (left, right) = if algorithm == "swap-sides" {
        (header[3], header[2])
    } else {
        (header[2], header[3])
    };
    let start = (find(&rows, b'2'), left as i64, right as i64);
    let is_allowed = |(cell, left, right): State| match algorithm {
        "column-window" => (-start.1..=start.2).contains(&(cell.1 as i64 - start.0.1 as i64)),
        _ => left >= 0 && right >= 0,
    };
    let mut best = vec![vec![None; rows[0].len()]; rows.len()];
    let mut enter = |((row, col), left, right): State| {
        let enters_again = matches!(algorithm, "dominance" | "swap-sides");
        let is_new = best[row][col].is_none_or(|sum| enters_again && left + right > sum);
        best[row][col] = if is_new {
            Some(left + right)
        } else {
            best[row][col]
        };
        is_new
    };
    enter(start);
    let mut steps = vec![vec![start]];
    loop {
        let mut next = Vec::new();
        for (&from, direction) in steps
            .last()
            .unwrap()
            .iter()
            .flat_map(|from| order.chars().map(move |to| (from, to)))
        {
            let reach = if matches!(algorithm, "column-sweep" | "column-leap")
                && "UD".contains(direction)
            {
                usize::MAX
            } else {
                1
            };
            let run = std::iter::successors(after(&rows, from, direction), |&state| {
                after(&rows, state, direction)
            });
            for state in run.take(reach).take_while(|&state| is_allowed(state)) {
                if enter(state) {
                    next.push(state);
                } else if algorithm != "column-leap" {
                    break;
                }
            }
        }
        if next.is_empty() {
            return (steps, best.iter().flatten().flatten().count());
        }
        steps.push(next);
    }
}
