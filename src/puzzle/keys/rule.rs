//! The right search and its four classic mistakes, each a small difference in one rule.

use super::{Goal, KeySet};
use crate::messages::keys as words;
use crate::puzzle::algorithm::{Algorithm, Solver};
use crate::scene::{Flaw, StepUnit};
use crate::timeline::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Bfs,
    ForgetKeys,
    RestartOnKey,
    CountKeys,
    SharedKeys,
}

pub static SOLVERS: [Solver<Rule>; 5] = [
    Solver {
        algorithm: Algorithm::right("bfs", StepUnit::Move, words::BFS),
        method: Rule::Bfs,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "forget-keys",
            StepUnit::Move,
            words::FORGET_KEYS,
            Flaw {
                why: words::FORGET_KEYS_WHY,
                fix: words::FORGET_KEYS_FIX,
            },
        ),
        method: Rule::ForgetKeys,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "restart-on-key",
            StepUnit::Move,
            words::RESTART_ON_KEY,
            Flaw {
                why: words::RESTART_ON_KEY_WHY,
                fix: words::RESTART_ON_KEY_FIX,
            },
        ),
        method: Rule::RestartOnKey,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "count-keys",
            StepUnit::Move,
            words::COUNT_KEYS,
            Flaw {
                why: words::COUNT_KEYS_WHY,
                fix: words::COUNT_KEYS_FIX,
            },
        ),
        method: Rule::CountKeys,
    },
    Solver {
        algorithm: Algorithm::wrong(
            "shared-keys",
            StepUnit::Move,
            words::SHARED_KEYS,
            Flaw {
                why: words::SHARED_KEYS_WHY,
                fix: words::SHARED_KEYS_FIX,
            },
        ),
        method: Rule::SharedKeys,
    },
];

impl Rule {
    pub fn of(algorithm: &Algorithm) -> Self {
        Solver::method_of(&SOLVERS, algorithm)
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
