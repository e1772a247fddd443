//! The two right searches on a budget, and the five classic mistakes.

use super::rules::Variant;
use crate::messages::budget as words;
use crate::puzzle::algorithm::Solver;
use crate::puzzle::search_solver::SearchSolver;
use crate::scene::Flaw;
use crate::search::Strategy;

pub static SOLVERS: [SearchSolver<Variant>; 7] = [
    Solver::right(
        "dominance",
        words::DOMINANCE,
        Strategy::ReenteringQueue,
        Variant::Right,
    ),
    Solver::right(
        "zero-one",
        words::ZERO_ONE,
        Strategy::ZeroOne,
        Variant::Right,
    ),
    Solver::wrong(
        "visit-once",
        words::VISIT_ONCE,
        Flaw::new(words::VISIT_ONCE_WHY, words::VISIT_ONCE_FIX),
        Strategy::Queue,
        Variant::Right,
    ),
    Solver::wrong(
        "column-sweep",
        words::COLUMN_SWEEP,
        Flaw::new(words::COLUMN_SWEEP_WHY, words::COLUMN_SWEEP_FIX),
        Strategy::SweepingQueue,
        Variant::Right,
    ),
    Solver::wrong(
        "column-leap",
        words::COLUMN_LEAP,
        Flaw::new(words::COLUMN_LEAP_WHY, words::COLUMN_SWEEP_FIX),
        Strategy::LeapingQueue,
        Variant::Right,
    ),
    Solver::wrong(
        "column-window",
        words::COLUMN_WINDOW,
        Flaw::new(words::COLUMN_WINDOW_WHY, words::COLUMN_WINDOW_FIX),
        Strategy::Queue,
        Variant::ColumnWindow,
    ),
    Solver::wrong(
        "swap-sides",
        words::SWAP_SIDES,
        Flaw::new(words::SWAP_SIDES_WHY, words::SWAP_SIDES_FIX),
        Strategy::ReenteringQueue,
        Variant::SwapSides,
    ),
];
