//! The two right searches and the four classic mistakes, each a small difference in one rule.

use super::field::{Budget, Spent};
use crate::grid::Direction;
use crate::messages::budget as words;
use crate::puzzle::algorithm::{Algorithm, Solver};
use crate::scene::{Flaw, StepUnit};
use crate::timeline::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Dominance,
    ZeroOne,
    VisitOnce,
    ColumnSweep,
    ColumnWindow,
    SwapSides,
}

pub static SOLVERS: [Solver<Rule>; 6] = [
    Solver {
        algorithm: Algorithm::right("dominance", StepUnit::Move, words::DOMINANCE),
        method: Rule::Dominance,
    },
    Solver {
        algorithm: Algorithm::right("zero-one", StepUnit::SidewaysMove, words::ZERO_ONE),
        method: Rule::ZeroOne,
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
        method: Rule::VisitOnce,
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
        method: Rule::ColumnSweep,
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
        method: Rule::ColumnWindow,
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
        method: Rule::SwapSides,
    },
];

impl Rule {
    pub fn of(algorithm: &Algorithm) -> Self {
        Solver::method_of(&SOLVERS, algorithm)
    }

    /// The budget that it believes it has.
    pub fn budget(self, given: Budget) -> Budget {
        if self == Self::SwapSides {
            Budget {
                left: given.right,
                right: given.left,
            }
        } else {
            given
        }
    }

    pub fn enters_again(self) -> bool {
        matches!(self, Self::Dominance | Self::SwapSides)
    }

    /// What has been spent after a move, if it is allowed.
    pub fn pay(self, spent: Spent, direction: Direction, budget: Budget) -> Option<Spent> {
        match (self, direction) {
            // Keeping within a window of columns is the same as a refund for each move back.
            (Self::ColumnWindow, Direction::Left) if spent.right > 0 => Some(Spent {
                right: spent.right - 1,
                ..spent
            }),
            (Self::ColumnWindow, Direction::Right) if spent.left > 0 => Some(Spent {
                left: spent.left - 1,
                ..spent
            }),
            _ => spent.after(direction, budget),
        }
    }

    pub fn code(self) -> Vec<(&'static str, Act, bool)> {
        let start = match self {
            Self::ZeroOne => "push the start's column run",
            Self::SwapSides => "push (start, RIGHT, LEFT)",
            _ => "push (start, left, right)",
        };
        let (barred, pay) = match self {
            Self::ColumnWindow => (
                "    COLUMN out of range? skip",
                "    sideways? only change column",
            ),
            _ => ("    no moves that way? skip", "    sideways? pay one move"),
        };
        let seen = match self.enters_again() {
            true => "    left + right <= best? skip",
            false => "    seen[next]? skip",
        };
        let push = match self {
            Self::ZeroOne => "    push its column run: free",
            Self::ColumnSweep => "    push it; up, down: the RUN",
            Self::Dominance | Self::SwapSides => "    best = left + right; push",
            Self::VisitOnce | Self::ColumnWindow => "    mark it; push",
        };
        vec![
            (start, Act::Start, self == Self::SwapSides),
            ("pop an entry; for each next:", Act::Pop, false),
            ("    wall? skip", Act::Wall, false),
            (barred, Act::Barred, self == Self::ColumnWindow),
            (pay, Act::Change, false),
            (
                seen,
                Act::Seen,
                matches!(self, Self::VisitOnce | Self::ColumnSweep),
            ),
            (push, Act::Push, self == Self::ColumnSweep),
            ("return the cells reached", Act::Finish, false),
        ]
    }
}
