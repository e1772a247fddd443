//! The two right searches and the four classic mistakes, each a small difference in one rule.

use super::field::{Budget, Spent};
use crate::grid::Direction;
use crate::scene::{Algorithm, StepUnit};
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

/// In the order of [`Rule`].
pub static ALGORITHMS: [&Algorithm; 6] = [
    &Algorithm::right(
        "dominance",
        "enters a cell again when it brings more budget",
        StepUnit::Move,
    ),
    &Algorithm::right(
        "zero-one",
        "0-1 BFS: the fewest sideways moves first",
        StepUnit::SidewaysMove,
    ),
    &Algorithm::right(
        "visit-once",
        "plain BFS: a cell is never entered again",
        StepUnit::Move,
    )
    .wrong(
        "A cell first reached by a short, costly route is never entered again.",
        "Enter it again with more budget, or use 0-1 BFS.",
    ),
    &Algorithm::right(
        "column-sweep",
        "visit-once, but pushes whole runs up and down",
        StepUnit::Move,
    )
    .wrong(
        "Free moves wait at the back of the queue, so a costly route can still mark a cell first.",
        "Push free moves to the front: 0-1 BFS.",
    ),
    &Algorithm::right(
        "column-window",
        "flood fill within the columns in range",
        StepUnit::Move,
    )
    .wrong(
        "It counts only the net change of column, so a zigzag costs nothing.",
        "Count the lefts and the rights along each route.",
    ),
    &Algorithm::right("swap-sides", "mixes up the two budgets", StepUnit::Move).wrong(
        "Left moves are paid from the right budget, and the reverse.",
        "The first number is left: the column falls.",
    ),
];

impl Rule {
    const ALL: [Self; 6] = [
        Self::Dominance,
        Self::ZeroOne,
        Self::VisitOnce,
        Self::ColumnSweep,
        Self::ColumnWindow,
        Self::SwapSides,
    ];

    pub fn of(algorithm: &Algorithm) -> Self {
        Self::ALL
            .into_iter()
            .find(|rule| rule.algorithm() == algorithm)
            .unwrap_or(Self::Dominance)
    }

    pub fn algorithm(self) -> &'static Algorithm {
        ALGORITHMS[self as usize]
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
