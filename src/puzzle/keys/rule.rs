//! The right search and its four classic mistakes, each a small difference in one rule.

use super::{Goal, KeySet};
use crate::scene::{Algorithm, StepUnit};
use crate::timeline::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Bfs,
    ForgetKeys,
    RestartOnKey,
    CountKeys,
    SharedKeys,
}

/// In the order of [`Rule`].
pub static ALGORITHMS: [&Algorithm; 5] = [
    &Algorithm::right(
        "bfs",
        "breadth-first search over (cell, key set)",
        StepUnit::Move,
    ),
    &Algorithm::right(
        "forget-keys",
        "marks cells visited whatever keys are held",
        StepUnit::Move,
    )
    .wrong(
        "A cell seen without a key is never entered with it, so there is no walking back.",
        "Mark (cell, key set), not the cell.",
    ),
    &Algorithm::right(
        "restart-on-key",
        "starts afresh from each new key",
        StepUnit::Move,
    )
    .wrong(
        "The nearest key may be a detour, and the routes that skip it are thrown away.",
        "Keep one queue, with marks for each key set.",
    ),
    &Algorithm::right(
        "count-keys",
        "marks cells visited by the number of keys held",
        StepUnit::Move,
    )
    .wrong(
        "Key a and key b both count as one key, so whoever passes first shuts the other out.",
        "Mark by which keys are held: a bit mask.",
    ),
    &Algorithm::right(
        "shared-keys",
        "opens a door if any state has its key",
        StepUnit::Move,
    )
    .wrong(
        "A key taken on one route opens doors on routes that never fetched it.",
        "Test the mask of the state at the door.",
    ),
];

impl Rule {
    const ALL: [Self; 5] = [
        Self::Bfs,
        Self::ForgetKeys,
        Self::RestartOnKey,
        Self::CountKeys,
        Self::SharedKeys,
    ];

    pub fn of(algorithm: &Algorithm) -> Self {
        Self::ALL
            .into_iter()
            .find(|rule| rule.algorithm() == algorithm)
            .unwrap_or(Self::Bfs)
    }

    pub fn algorithm(self) -> &'static Algorithm {
        ALGORITHMS[self as usize]
    }

    /// Key sets with the same number here share one table of visited marks.
    pub fn table(self, keys: KeySet) -> u32 {
        match self {
            Self::ForgetKeys => 0,
            Self::CountKeys => keys.bits().count_ones(),
            Self::Bfs | Self::RestartOnKey | Self::SharedKeys => keys.bits(),
        }
    }

    /// The keys that a door is tested against, given the state's own and those of all states.
    pub fn at_door(self, own: KeySet, pooled: KeySet) -> KeySet {
        if self == Self::SharedKeys {
            pooled
        } else {
            own
        }
    }

    pub fn code(self, goal: Goal) -> Vec<(&'static str, Act, bool)> {
        let door = match self {
            Self::SharedKeys => "    door, ALL_KEYS & bit == 0? skip",
            _ => "    door, keys & bit == 0? skip",
        };
        let key = match self {
            Self::RestartOnKey => "    new key? take it, CLEAR QUEUE",
            _ => "    key? keys |= bit",
        };
        let seen = match self {
            Self::ForgetKeys => "    seen[next]? skip",
            Self::CountKeys => "    seen[next][COUNT(keys)]? skip",
            _ => "    seen[next][keys]? skip",
        };
        let finish = match goal {
            Goal::EveryKey => "    all keys? return the moves",
            Goal::Exit => "    exit? return the moves",
            Goal::ExitCountingCells => "    exit? return the moves + 1",
        };
        vec![
            ("push (start, no keys)", Act::Start, false),
            ("pop (cell, keys); for each next:", Act::Pop, false),
            ("    wall? skip", Act::Wall, false),
            (door, Act::Barred, self == Self::SharedKeys),
            (key, Act::Change, self == Self::RestartOnKey),
            (
                seen,
                Act::Seen,
                matches!(self, Self::ForgetKeys | Self::CountKeys),
            ),
            ("    mark it; push (next, keys)", Act::Push, false),
            (finish, Act::Finish, false),
        ]
    }
}
