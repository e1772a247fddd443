//! The two right searches on a budget, and the five classic mistakes.

use super::rules::Variant;
use crate::messages::budget as words;
use crate::puzzle::algorithm::{Algorithm, Solver};
use crate::puzzle::searching::Method;
use crate::scene::{Flaw, StepUnit};
use crate::search::Strategy;

pub static SOLVERS: [Solver<Method<Variant>>; 7] = [
    Solver {
        algorithm: Algorithm::right("dominance", StepUnit::Move, words::DOMINANCE),
        method: Method::of(Strategy::ReenteringQueue, Variant::Right),
    },
    Solver {
        algorithm: Algorithm::right("zero-one", StepUnit::SidewaysMove, words::ZERO_ONE),
        method: Method::of(Strategy::ZeroOne, Variant::Right),
    },
    Solver {
        algorithm: Algorithm::wrong(
            "visit-once",
            StepUnit::Move,
            words::VISIT_ONCE,
            Flaw {
                why: words::VISIT_ONCE_WHY,
                fix: words::VISIT_ONCE_FIX,
            },
        ),
        method: Method::of(Strategy::Queue, Variant::Right),
    },
    Solver {
        algorithm: Algorithm::wrong(
            "column-sweep",
            StepUnit::Move,
            words::COLUMN_SWEEP,
            Flaw {
                why: words::COLUMN_SWEEP_WHY,
                fix: words::COLUMN_SWEEP_FIX,
            },
        ),
        method: Method::of(Strategy::SweepingQueue, Variant::Right),
    },
    Solver {
        algorithm: Algorithm::wrong(
            "column-leap",
            StepUnit::Move,
            words::COLUMN_LEAP,
            Flaw {
                why: words::COLUMN_LEAP_WHY,
                fix: words::COLUMN_SWEEP_FIX,
            },
        ),
        method: Method::of(Strategy::LeapingQueue, Variant::Right),
    },
    Solver {
        algorithm: Algorithm::wrong(
            "column-window",
            StepUnit::Move,
            words::COLUMN_WINDOW,
            Flaw {
                why: words::COLUMN_WINDOW_WHY,
                fix: words::COLUMN_WINDOW_FIX,
            },
        ),
        method: Method::of(Strategy::Queue, Variant::ColumnWindow),
    },
    Solver {
        algorithm: Algorithm::wrong(
            "swap-sides",
            StepUnit::Move,
            words::SWAP_SIDES,
            Flaw {
                why: words::SWAP_SIDES_WHY,
                fix: words::SWAP_SIDES_FIX,
            },
        ),
        method: Method::of(Strategy::ReenteringQueue, Variant::SwapSides),
    },
];
