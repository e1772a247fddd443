//! The ways in which a map can break a judge's limits and promises.

use std::ops::RangeInclusive;

use super::draft::Missing;
use super::parameter::{Objective, Parameter};
use crate::grid::Size;
use crate::messages::{Message, puzzle as words};

/// Why a judge would never send a map.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum Objection {
    OtherPuzzle {
        found: &'static str,
        expected: &'static str,
    },
    OtherGoal {
        found: Option<&'static Objective>,
        expected: Option<&'static Objective>,
    },
    TooLarge {
        size: Size,
        side: usize,
    },
    TooSmall {
        size: Size,
        side: usize,
    },
    /// The judge's format could not even say where they are.
    EndsNotInCorners,
    CornerIsFilled,
    BrokenPromise(Message),
    Incomplete(Missing),
    ForeignTile {
        glyph: u8,
        palette: &'static [u8],
    },
    StartOnATile,
    OutOfRange {
        parameter: &'static Parameter,
        value: u64,
        range: RangeInclusive<u64>,
    },
}

impl Objection {
    pub fn message(&self) -> Message {
        match self {
            Self::OtherPuzzle { found, expected } => words::other_puzzle(found, expected),
            Self::OtherGoal { found, expected } => {
                words::other_goal(&goal(*found), &goal(*expected))
            }
            Self::TooSmall { size, side } => words::too_small(*size, *side),
            Self::EndsNotInCorners => words::ENDS_NOT_IN_CORNERS,
            Self::BrokenPromise(message) => message.clone(),
            Self::TooLarge { size, side } => words::too_large(*size, *side),
            Self::Incomplete(part) => {
                words::incomplete(&part.name(), &part.flag().unwrap_or_default())
            }
            Self::CornerIsFilled => words::CORNER_IS_FILLED,
            Self::ForeignTile { glyph, palette } => {
                words::foreign_tile(char::from(*glyph), &String::from_utf8_lossy(palette))
            }
            Self::StartOnATile => words::START_ON_A_TILE,
            Self::OutOfRange {
                parameter,
                value,
                range,
            } if range.start() == range.end() => {
                words::not_the_number(&parameter.meaning, *value, *range.start())
            }
            Self::OutOfRange {
                parameter,
                value,
                range,
            } => words::out_of_range(&parameter.meaning, *value, *range.start(), *range.end()),
        }
    }
}

fn goal(objective: Option<&Objective>) -> Message {
    objective.map_or(words::GOAL_EXIT, |objective| objective.goal.clone())
}
