//! The right search of a maze, its four classic mistakes, and depth-first search.

use super::rules::Variant;
use crate::messages::keys as words;
use crate::puzzle::algorithm::{Algorithm, Solver};
use crate::puzzle::searching::Method;
use crate::scene::{Flaw, StepUnit};
use crate::search::Strategy;

pub static SOLVERS: [Solver<Method<Variant>>; 6] = [
    Solver {
        algorithm: Algorithm::right("bfs", StepUnit::Move, words::BFS),
        method: Method::of(Strategy::Queue, Variant::Right),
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
        method: Method::of(Strategy::Queue, Variant::ForgetKeys),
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
        method: Method::of(Strategy::RestartingQueue, Variant::Right),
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
        method: Method::of(Strategy::Queue, Variant::CountKeys),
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
        method: Method::of(Strategy::Queue, Variant::SharedKeys),
    },
    Solver {
        algorithm: Algorithm::inexact("dfs", StepUnit::Expansion, words::DFS, words::DFS_CAVEAT),
        method: Method::of(Strategy::Stack, Variant::Right),
    },
];
