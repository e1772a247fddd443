//! The rules and the classic mistakes written out naively, sharing no code with the product.
//! They read a judge's clean input and use only the standard library, so they also make programs.

pub mod bombs;
pub mod breach;
pub mod budget;
pub mod keys;
pub mod spread;
pub mod strategies;
pub mod terrain;

pub type Cell = (usize, usize);

/// The header's numbers, and the rows.
fn parse(input: &str, numbers: usize) -> (Vec<u64>, Vec<Vec<u8>>) {
    let mut words = input.split_whitespace();
    let header = words
        .by_ref()
        .take(numbers)
        .map(|word| word.parse().unwrap())
        .collect();
    (header, words.map(Vec::from).collect())
}

fn cells(rows: &[Vec<u8>]) -> impl Iterator<Item = Cell> + use<> {
    let width = rows[0].len();
    (0..rows.len()).flat_map(move |row| (0..width).map(move |col| (row, col)))
}

fn find(rows: &[Vec<u8>], tile: u8) -> Cell {
    cells(rows)
        .find(|&(row, col)| rows[row][col] == tile)
        .unwrap()
}

fn moved(rows: &[Vec<u8>], (row, col): Cell, direction: char) -> Option<Cell> {
    let next = match direction {
        'U' => (row.checked_sub(1)?, col),
        'D' => (row + 1, col),
        'L' => (row, col.checked_sub(1)?),
        _ => (row, col + 1),
    };
    (next.0 < rows.len() && next.1 < rows[0].len()).then_some(next)
}

/// What a judge is given by a program that uses this algorithm.
pub fn output(puzzle: &str, input: &str, algorithm: &str, order: &str) -> String {
    match puzzle {
        "keys" => format!("{}\n", keys::search(input, algorithm, order).1),
        "budget" => format!("{}\n", budget::search(input, algorithm, order).1),
        "breach" => format!("{}\n", breach::search(input, algorithm, order).1),
        "spread" => format!("{}\n", spread::search(input, algorithm, order).1),
        "terrain" => format!("{}\n", terrain::search(input, algorithm, order).1),
        _ => bombs::simulate(input, algorithm).pop().unwrap(),
    }
}
