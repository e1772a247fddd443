//! The maps built into the binary. Each teaches one thing.

use crate::puzzle::Algorithm;
use crate::puzzle::{PuzzleSpec, bombs, budget, keys};

#[derive(Debug)]
pub struct BuiltinMap {
    pub name: &'static str,
    pub spec: &'static PuzzleSpec,
    pub lesson: &'static str,
    /// The mistake that it exposes, and opens beside.
    pub rival: Option<&'static str>,
    pub text: &'static str,
}

macro_rules! builtin {
    ($puzzle:ident, $name:literal, $rival:expr, $lesson:literal) => {
        BuiltinMap {
            name: $name,
            spec: &$puzzle::SPEC,
            lesson: $lesson,
            rival: $rival,
            text: include_str!(concat!("../assets/maps/", $name, ".txt")),
        }
    };
}

/// Grouped by puzzle.
pub static BUILTIN_MAPS: &[BuiltinMap] = &[
    builtin!(
        keys,
        "detour",
        None,
        "Each key opens a new layer, and the search floods the same rooms again."
    ),
    builtin!(
        keys,
        "walk-back",
        None,
        "The key lies the other way, so the route crosses its own start."
    ),
    builtin!(
        keys,
        "decoy",
        None,
        "The nearest key opens a door, but the shortest route ignores it."
    ),
    builtin!(
        keys,
        "no-way-out",
        None,
        "Each key is locked behind the other's door: the answer is -1."
    ),
    builtin!(
        keys,
        "six-keys",
        None,
        "Six keys in one hall make all 64 key sets."
    ),
    builtin!(
        keys,
        "labyrinth",
        None,
        "A long maze, with one wave for every key."
    ),
    builtin!(
        keys,
        "dead-end",
        Some("forget-keys"),
        "Marks that ignore the keys leave no way back from the key."
    ),
    builtin!(
        keys,
        "lure",
        Some("restart-on-key"),
        "Starting afresh from a useless key makes a detour of it."
    ),
    builtin!(
        keys,
        "two-keys",
        Some("count-keys"),
        "The wrong key gets to the corridor first, and blocks the right one."
    ),
    builtin!(
        keys,
        "borrowed-key",
        Some("shared-keys"),
        "One route takes the key, and another walks through the door."
    ),
    builtin!(
        budget,
        "two-ways",
        None,
        "Two ways round a wall: the longer one leaves more budget."
    ),
    builtin!(
        budget,
        "three-fates",
        None,
        "A cell is reached, out of budget, or cut off by walls."
    ),
    builtin!(
        budget,
        "switchbacks",
        None,
        "Up and down are free, but every zigzag is paid for on both sides."
    ),
    builtin!(
        budget,
        "refill",
        None,
        "Each cheaper fork arrives later, and floods the hall again."
    ),
    builtin!(
        budget,
        "coral",
        None,
        "A wave in scattered walls, until the budget gives out."
    ),
    builtin!(
        budget,
        "short-cut",
        Some("visit-once"),
        "The short route spends more, and its mark keeps the thrifty one out."
    ),
    builtin!(
        budget,
        "late-sweep",
        Some("column-sweep"),
        "Even with whole columns pushed at once, a costly route gets there first."
    ),
    builtin!(
        budget,
        "zigzag",
        Some("column-window"),
        "Every cell is within range, but the way there is not."
    ),
    builtin!(
        budget,
        "lopsided",
        Some("swap-sides"),
        "With unequal budgets, it matters which is which."
    ),
    builtin!(
        bombs,
        "one-bomb",
        None,
        "One bomb: plant, explode, and the cycle of four seconds."
    ),
    builtin!(
        bombs,
        "not-again",
        None,
        "Second 5 is not second 1: the gaps between bombs fill in."
    ),
    builtin!(
        bombs,
        "all-clear",
        None,
        "The first blast clears everything, and still the grid comes back."
    ),
    builtin!(
        bombs,
        "billion",
        None,
        "Second 999,999,997 is as near as second 5."
    ),
    builtin!(
        bombs,
        "snowflake",
        None,
        "A pattern and its shadow, taking turns."
    ),
    builtin!(
        bombs,
        "corner",
        Some("restart-cycle"),
        "A corner that no survivor reaches keeps its bomb at second 5."
    ),
    builtin!(
        bombs,
        "neighbours",
        Some("one-by-one"),
        "Bombs that are due explode together, even side by side."
    ),
    builtin!(
        bombs,
        "ashes",
        Some("stop-when-empty"),
        "An empty grid is full again one second later."
    ),
    builtin!(
        bombs,
        "dominoes",
        Some("chain-reaction"),
        "A bomb in a blast is cleared; it does not explode."
    ),
];

pub fn find(name: &str) -> Option<&'static BuiltinMap> {
    BUILTIN_MAPS.iter().find(|builtin| builtin.name == name)
}

pub fn exposing(mistake: &Algorithm) -> Option<&'static BuiltinMap> {
    BUILTIN_MAPS
        .iter()
        .find(|builtin| builtin.rival == Some(mistake.name))
}
