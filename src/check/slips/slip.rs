//! The slips that we can name.

use std::ops::RangeInclusive;

use crate::program::SourceLine;

/// Of the maps that bear one out.
pub const SIDES: RangeInclusive<usize> = 4..=11;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    NeverReads,
    /// In place of its standard input.
    ReadsAFile(SourceLine),
    /// In place of its standard output.
    WritesAFile(Option<SourceLine>),
    Spacing,
    ZeroForLetterO,
    /// By how much its answers are too great.
    OffBy(i64),
    /// By how many seconds its grids are too late.
    WrongSecond(i64),
    StrayOutput(AnswerPlace),
    OnlyOblong,
}

/// Where the answer stands among other output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPlace {
    /// With so many numbers before it.
    FromStart(usize),
    FromEnd(usize),
    OwnLine,
    /// Only a grid is so long that it cannot be there by chance.
    Anywhere,
}
