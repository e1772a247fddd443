//! Random maps in the judges' formats, for property tests.

use gridscope::internal::{Format, Map, Order, Origin, ReadOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn read(text: &str) -> Map {
    read_with(None, text)
}

pub fn read_as(format: &str, text: &str) -> Map {
    read_with(Some(Format::named(format).unwrap()), text)
}

fn read_with(format: Option<&'static Format>, text: &str) -> Map {
    let options = ReadOptions {
        format,
        ..ReadOptions::default()
    };
    Map::read(Origin::Stdin, text.as_bytes(), options).unwrap_or_else(|why| panic!("{why}\n{text}"))
}

/// `ROWS COLS` and the rows, with each of `once` in a cell of its own.
fn grid(
    most: (usize, usize),
    tiles: &'static [u8],
    once: &'static [u8],
) -> impl Strategy<Value = (String, String)> {
    (1..=most.0, once.len().max(1)..=most.1).prop_flat_map(move |(rows, cols)| {
        (
            prop::collection::vec(select(tiles), rows * cols - once.len()),
            any::<[Index; 3]>(),
        )
            .prop_map(move |(mut cells, places)| {
                once.iter()
                    .zip(places)
                    .for_each(|(&tile, place)| cells.insert(place.index(cells.len() + 1), tile));
                let lines = cells
                    .chunks(cols)
                    .map(|row| String::from_utf8_lossy(row) + "\n");
                (format!("{rows} {cols}"), lines.collect())
            })
    })
}

pub fn keys() -> impl Strategy<Value = String> {
    // The floor tile keeps it from reading as a BOJ 2178 map.
    grid((7, 9), b"..........####aabcfABCF", b"01.")
        .prop_map(|(size, rows)| format!("{size}\n{rows}"))
}

pub fn budget() -> impl Strategy<Value = String> {
    let grid =
        prop_oneof![4 => grid((12, 12), b"0001", b"2"), 1 => grid((4, 70), b"0000001", b"2")];
    (grid, 0..12, 0..40)
        .prop_map(|((size, rows), left, right)| format!("{size}\n{left} {right}\n{rows}"))
}

pub fn bombs() -> impl Strategy<Value = String> {
    let grid = prop_oneof![
        grid((6, 6), b"......O", b""),
        grid((5, 140), b"..O", b""),
        grid((9, 9), b".O", b"")
    ];
    (grid, 0..45).prop_map(|((size, rows), seconds)| format!("{size} {seconds}\n{rows}"))
}

/// As BOJ 14442 writes it, but it may allow no break.
pub fn breach() -> impl Strategy<Value = String> {
    let grid = prop_oneof![grid((7, 9), b"00111", b""), grid((7, 9), b"001", b"")];
    (grid, 0..4).prop_map(|((size, rows), breaks)| {
        let mut rows = rows.into_bytes();
        let exit = rows.len() - 2;
        (rows[0], rows[exit]) = (b'0', b'0');
        format!("{size} {breaks}\n{}", String::from_utf8_lossy(&rows))
    })
}

/// It may have no ripe cell.
pub fn spread() -> impl Strategy<Value = String> {
    grid((7, 9), b"0000000000--1", b"").prop_map(|(size, rows)| {
        let (height, width) = size.split_once(' ').unwrap();
        let spaced = |row: &str| row.matches(|_| true).collect::<Vec<_>>().join(" ") + "\n";
        let rows: String = rows.lines().map(spaced).collect();
        format!("{width} {height}\n{}", rows.replace('-', "-1"))
    })
}

pub fn terrain() -> impl Strategy<Value = String> {
    prop_oneof![
        grid((7, 9), b"001", b""),
        grid((7, 9), b"11123459", b""),
        grid((7, 9), b"0239", b"")
    ]
    .prop_map(|(_, rows)| rows)
}

pub fn any_puzzle() -> impl Strategy<Value = String> {
    prop_oneof![keys(), budget(), bombs()]
}

pub fn order() -> impl Strategy<Value = Order> {
    select(Order::UDLR.and_the_rest().collect::<Vec<_>>())
}
