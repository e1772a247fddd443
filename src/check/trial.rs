//! One run of a program on one map: what it may use, and its verdict.

use std::process::ExitStatus;
use std::time::Duration;

use super::answers::is_same_output;
use crate::audit::Outcome;
use crate::os::Usage;
use crate::program::{Alarm, KeptErrors, Limits, MIB, TimeLimit};
use crate::puzzle::Draft;

/// How many bytes more than the right answer a program may print before it is stopped.
const SPARE_OUTPUT: usize = 1 << 20;
const SHORT_RUN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    EndlessOutput,
    Crashed(ExitStatus),
    TooSlow,
    OutOfMemory,
}

/// What each run may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: TimeLimit,
    /// In MiB.
    pub memory: u64,
}

impl Allowance {
    pub fn limits(self, expected: &str) -> Limits {
        Limits {
            time: self.time,
            memory: self.memory.saturating_mul(MIB),
            output: expected.len() + SPARE_OUTPUT,
            errors: KeptErrors::End,
            is_watched_closely: false,
        }
    }

    /// For a run that is made to learn something, and need not end.
    pub fn for_a_short_run(self) -> Self {
        let time = TimeLimit::Clock(self.time.duration().min(SHORT_RUN));
        Self { time, ..self }
    }
}

/// One map, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub draft: Draft,
    pub input: String,
    pub expected: String,
    pub got: String,
    /// The end of its standard error.
    pub errors: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub alarm: Option<Alarm>,
}

impl Trial {
    pub fn has_memory_fault(&self) -> bool {
        self.alarm.as_ref().is_some_and(Alarm::is_memory_fault)
    }

    /// Whether its exit status is all that is wrong, as with `void main`.
    pub fn lacks_only_success(&self) -> bool {
        matches!(self.verdict, Verdict::Crashed(status) if status.code().is_some())
            && self.errors.is_empty()
            && is_same_output(&self.expected, &self.got)
    }

    /// What follows a memory fault is chance, so then the verdict does not count.
    pub fn fails_like(&self, other: &Self) -> bool {
        match other.has_memory_fault() {
            true => self.has_memory_fault(),
            false => self.verdict == other.verdict,
        }
    }

    pub fn outcome(&self, allowance: Allowance) -> Outcome {
        match self.verdict {
            Verdict::Right | Verdict::WrongAnswer => Outcome::Printed(self.got.clone()),
            Verdict::EndlessOutput => Outcome::EndlessOutput,
            Verdict::Crashed(status) => Outcome::Crashed {
                status,
                errors: self.errors.clone(),
            },
            Verdict::TooSlow => Outcome::TooSlow(allowance.time.duration()),
            Verdict::OutOfMemory => Outcome::OutOfMemory(allowance.memory),
        }
    }
}
