//! What one run of a program may use.

use std::time::Duration;

pub const MIB: u64 = 1 << 20;
/// In MiB. The most generous of the judges allows half as much.
pub const USUAL_MEMORY: u64 = 1024;

/// A program that only waits is stopped after this long.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// A busy machine may take this many times as long as the processor does.
const WORST_SLOWDOWN: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: TimeLimit,
    /// In bytes.
    pub memory: u64,
    /// Of standard output, in bytes.
    pub output: usize,
    pub errors: KeptErrors,
    /// Whether to measure it even if it ends within moments. That takes time of its own.
    pub is_watched_closely: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLimit {
    Clock(Duration),
    /// With a backstop by the clock.
    Processor(Duration),
}

/// How much of standard error is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptErrors {
    End,
    /// Past that many bytes, the program is stopped.
    AllUpTo(usize),
}

impl TimeLimit {
    pub fn duration(self) -> Duration {
        match self {
            Self::Clock(limit) | Self::Processor(limit) => limit,
        }
    }

    /// `used` is of the processor.
    pub(super) fn is_passed(self, elapsed: Duration, used: Duration) -> bool {
        match self {
            Self::Clock(limit) => elapsed > limit,
            Self::Processor(limit) => {
                used > limit || elapsed > LONGEST_WAIT + WORST_SLOWDOWN * used
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_machine_accuses_nobody_but_a_program_that_only_waits_is_stopped() {
        let seconds = Duration::from_secs;
        let is_passed =
            |limit: TimeLimit, elapsed, used| limit.is_passed(seconds(elapsed), seconds(used));
        let processor = TimeLimit::Processor(seconds(5));
        assert!(!is_passed(processor, 40, 4));
        assert!(is_passed(processor, 6, 6));
        assert!(is_passed(processor, 11, 0));
        assert!(is_passed(TimeLimit::Clock(seconds(5)), 6, 0));
    }
}
