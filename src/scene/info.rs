//! How a run introduces itself.

use crate::messages::{Message, puzzle as words};

/// What one step of a run stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepUnit {
    Move,
    SidewaysMove,
    /// One state taken and expanded.
    Expansion,
    Second,
}

impl StepUnit {
    /// The word in the status line.
    pub fn name(self) -> Message {
        match self {
            Self::Move | Self::SidewaysMove | Self::Expansion => words::STEP,
            Self::Second => words::SECOND,
        }
    }

    /// Such as `a sideways move`.
    pub fn meaning(self) -> Message {
        match self {
            Self::Move => words::A_MOVE,
            Self::SidewaysMove => words::A_SIDEWAYS_MOVE,
            Self::Expansion => words::AN_EXPANSION,
            Self::Second => words::A_SECOND,
        }
    }
}

/// What is wrong with a classic mistake. Both are whole sentences.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub why: Message,
    pub fix: Message,
}

impl Flaw {
    pub const fn new(why: Message, fix: Message) -> Self {
        Self { why, fix }
    }
}

/// A run owns its name, so it need not be one of the built-in algorithms.
#[derive(Clone, Debug)]
pub struct RunInfo {
    pub name: String,
    pub step_unit: StepUnit,
    pub flaw: Option<Flaw>,
    /// For an algorithm that is no mistake, why its answer may still not be the judge's.
    pub caveat: Option<Message>,
}

impl RunInfo {
    /// The sentences that go wherever its answer shows, if that cannot be trusted.
    pub fn warning(&self) -> Option<Message> {
        match &self.flaw {
            Some(flaw) => Some(words::is_wrong(&self.name, &flaw.why, &flaw.fix)),
            None => self.caveat.clone(),
        }
    }
}
