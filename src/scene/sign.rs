//! The things in a picture that a legend explains.

use super::cell_view::{Difference, Guess, Hue, Mark, Role};
use crate::messages::{Message, predict, puzzle as tiles, search as words};

/// Drawing notes each of these that it draws, and the run says what they mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Difference(Difference),
    Breakpoint,
    Route,
    /// The cells that one wave has reached, whatever their age.
    Wave(Hue),
    Heat,
    /// Ground of any cost.
    Ground {
        is_reached: bool,
    },
    Role(Role),
    Start,
    Exit,
    Item,
    Gate,
    Numbers,
}

impl Sign {
    pub fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::Start => Self::Start,
            Mark::Exit => Self::Exit,
            Mark::Item(_) => Self::Item,
            Mark::Gate(_) => Self::Gate,
        }
    }

    /// What it means unless a run says otherwise.
    pub fn usual_meaning(self) -> Message {
        match self {
            Self::Difference(Difference::Extra) => words::ONLY_HERE,
            Self::Difference(Difference::Missing) => words::MISSING_HERE,
            Self::Breakpoint => words::BREAKPOINT,
            Self::Route => words::ROUTE,
            Self::Wave(_) | Self::Role(Role::Reached { .. } | Role::Quiet) => words::REACHED,
            Self::Heat | Self::Role(Role::Heat(_)) => words::NONE_TO_ALL,
            Self::Role(Role::Floor) | Self::Item | Self::Gate => tiles::FLOOR,
            Self::Ground { is_reached } | Self::Role(Role::Ground { is_reached, .. }) => {
                if is_reached {
                    words::REACHED
                } else {
                    words::LOW_TO_HIGH_COST
                }
            }
            Self::Role(Role::Wall) => tiles::WALL,
            Self::Role(Role::Frontier) => words::FRONTIER,
            Self::Role(Role::Reentered) => words::ENTERED_AGAIN,
            Self::Role(Role::Popped) => words::POPPED,
            Self::Role(Role::CutOff) => words::CUT_OFF,
            Self::Role(Role::Missed) => words::MISSED,
            Self::Role(Role::Figure(figure)) => figure.name.clone(),
            Self::Role(Role::Guess(Guess::Marked)) => predict::MARKED,
            Self::Role(Role::Guess(Guess::Hit)) => predict::HIT,
            Self::Role(Role::Guess(Guess::Missed)) => predict::MISSED,
            Self::Role(Role::Guess(Guess::Wrong)) => predict::WRONG,
            Self::Start => tiles::START,
            Self::Exit => tiles::EXIT,
            Self::Numbers => words::NUMBERS_ARE_MOVES,
        }
    }
}
