//! Whoever waits for a program to be followed: they hear of progress, and may give up.

use crate::messages::{Message, follow as words};
use crate::program::IsCancelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Building,
    Calibrating,
    Running,
    RunningSteps { done: usize, total: usize },
    Auditing,
}

impl Activity {
    pub fn message(self, program: &str) -> Message {
        match self {
            Self::Building => words::building(program),
            Self::Calibrating => words::calibrating(program),
            Self::Running => words::running(program),
            Self::RunningSteps { done, total } => words::running_steps(program, done, total),
            Self::Auditing => words::auditing(program),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Observer<'a> {
    pub is_cancelled: IsCancelled<'a>,
    pub on_activity: &'a (dyn Fn(Activity) + Sync),
}

impl Observer<'_> {
    /// For work that is over in a moment.
    pub const NONE: Self = Self {
        is_cancelled: &|| false,
        on_activity: &|_| {},
    };
}
