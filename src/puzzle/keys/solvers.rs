//! The right search of a maze, its four classic mistakes, and the strategies that take one state at a time.

use super::rules::Variant;
use crate::messages::{keys as words, search};
use crate::puzzle::algorithm::Solver;
use crate::puzzle::search_solver::SearchSolver;
use crate::scene::Flaw;
use crate::search::Strategy;

pub static SOLVERS: [SearchSolver<Variant>; 9] = [
    Solver::right("bfs", search::BFS, Strategy::Queue, Variant::Right),
    Solver::wrong(
        "forget-keys",
        words::FORGET_KEYS,
        Flaw::new(words::FORGET_KEYS_WHY, words::FORGET_KEYS_FIX),
        Strategy::Queue,
        Variant::ForgetKeys,
    ),
    Solver::wrong(
        "restart-on-key",
        words::RESTART_ON_KEY,
        Flaw::new(words::RESTART_ON_KEY_WHY, words::RESTART_ON_KEY_FIX),
        Strategy::RestartingQueue,
        Variant::Right,
    ),
    Solver::wrong(
        "count-keys",
        words::COUNT_KEYS,
        Flaw::new(words::COUNT_KEYS_WHY, words::COUNT_KEYS_FIX),
        Strategy::Queue,
        Variant::CountKeys,
    ),
    Solver::wrong(
        "shared-keys",
        words::SHARED_KEYS,
        Flaw::new(words::SHARED_KEYS_WHY, words::SHARED_KEYS_FIX),
        Strategy::Queue,
        Variant::SharedKeys,
    ),
    Solver::dfs(Variant::Right),
    Solver::greedy(Variant::Right),
    Solver::dijkstra(Variant::Right),
    Solver::astar(Variant::Right),
];
