//! The maps built into the binary. Each teaches one thing.

use crate::messages::{Message, gallery as words};
use crate::puzzle::{Algorithm, PuzzleSpec, bombs, breach, budget, keys, spread, terrain};

#[derive(Debug)]
pub struct BuiltinMap {
    pub name: &'static str,
    pub spec: &'static PuzzleSpec,
    pub about: Message,
    /// The mistake that it exposes, or the strategy that it shows. It opens beside that.
    pub rival: Option<&'static str>,
    pub text: &'static str,
}

macro_rules! builtin {
    ($puzzle:ident, $name:literal, $rival:expr, $about:ident) => {
        BuiltinMap {
            name: $name,
            spec: &$puzzle::SPEC,
            about: words::$about,
            rival: $rival,
            text: include_str!(concat!("../assets/maps/", $name, ".txt")),
        }
    };
}

/// Grouped by puzzle.
pub static BUILTIN_MAPS: &[BuiltinMap] = &[
    builtin!(keys, "detour", None, DETOUR),
    builtin!(keys, "walk-back", None, WALK_BACK),
    builtin!(keys, "decoy", None, DECOY),
    builtin!(keys, "no-way-out", None, NO_WAY_OUT),
    builtin!(keys, "six-keys", None, SIX_KEYS),
    builtin!(keys, "labyrinth", None, LABYRINTH),
    builtin!(keys, "dead-end", Some("forget-keys"), DEAD_END),
    builtin!(keys, "lure", Some("restart-on-key"), LURE),
    builtin!(keys, "two-keys", Some("count-keys"), TWO_KEYS),
    builtin!(keys, "borrowed-key", Some("shared-keys"), BORROWED_KEY),
    builtin!(keys, "wander", Some("dfs"), WANDER),
    builtin!(keys, "trap", Some("greedy"), TRAP),
    builtin!(keys, "beeline", Some("astar"), BEELINE),
    builtin!(budget, "two-ways", None, TWO_WAYS),
    builtin!(budget, "three-fates", None, THREE_FATES),
    builtin!(budget, "switchbacks", None, SWITCHBACKS),
    builtin!(budget, "refill", None, REFILL),
    builtin!(budget, "coral", None, CORAL),
    builtin!(budget, "short-cut", Some("visit-once"), SHORT_CUT),
    builtin!(budget, "late-sweep", Some("column-sweep"), LATE_SWEEP),
    builtin!(budget, "leapfrog", Some("column-leap"), LEAPFROG),
    builtin!(budget, "zigzag", Some("column-window"), ZIGZAG),
    builtin!(budget, "lopsided", Some("swap-sides"), LOPSIDED),
    builtin!(bombs, "one-bomb", None, ONE_BOMB),
    builtin!(bombs, "not-again", None, NOT_AGAIN),
    builtin!(bombs, "all-clear", None, ALL_CLEAR),
    builtin!(bombs, "billion", None, BILLION),
    builtin!(bombs, "snowflake", None, SNOWFLAKE),
    builtin!(bombs, "corner", Some("restart-cycle"), CORNER),
    builtin!(bombs, "neighbours", Some("one-by-one"), NEIGHBOURS),
    builtin!(bombs, "ashes", Some("stop-when-empty"), ASHES),
    builtin!(bombs, "dominoes", Some("chain-reaction"), DOMINOES),
    builtin!(breach, "one-break", None, ONE_BREAK),
    builtin!(breach, "four-walls", None, FOUR_WALLS),
    builtin!(breach, "too-thick", None, TOO_THICK),
    builtin!(breach, "spent-break", Some("forget-walls"), SPENT_BREAK),
    builtin!(spread, "four-waves", None, FOUR_WAVES),
    builtin!(spread, "sealed-off", None, SEALED_OFF),
    builtin!(spread, "two-rooms", Some("one-source"), TWO_ROOMS),
    builtin!(
        spread,
        "meet-halfway",
        Some("source-by-source"),
        MEET_HALFWAY
    ),
    builtin!(terrain, "hill", None, HILL),
    builtin!(terrain, "mountain-pass", None, MOUNTAIN_PASS),
    builtin!(terrain, "fewest-walls", None, FEWEST_WALLS),
    builtin!(
        terrain,
        "straight-over",
        Some("fewest-moves"),
        STRAIGHT_OVER
    ),
    builtin!(terrain, "turn-back", Some("right-and-down"), TURN_BACK),
    builtin!(terrain, "marsh", Some("astar"), MARSH),
];

impl BuiltinMap {
    pub fn rival_algorithm(&self) -> Option<&'static Algorithm> {
        self.spec.algorithm(self.rival?).ok()
    }
}

pub fn find(name: &str) -> Option<&'static BuiltinMap> {
    BUILTIN_MAPS.iter().find(|builtin| builtin.name == name)
}

/// The puzzle's map that opens beside that algorithm. Several puzzles have algorithms of one name.
pub fn exposing(spec: &PuzzleSpec, rival: &Algorithm) -> Option<&'static BuiltinMap> {
    BUILTIN_MAPS
        .iter()
        .find(|builtin| builtin.spec == spec && builtin.rival == Some(rival.name))
}
