//! The most that a running program has been seen to use.

use std::time::{Duration, Instant};

use super::limits::Limits;
use crate::os::{ProcessGroup, Usage};

/// The longest wait between two looks at a program.
pub const POLL_INTERVAL: Duration = Duration::from_millis(5);
const LONGEST_INTERVAL: Duration = Duration::from_millis(200);
/// Measuring takes at most one part in so many of the time, unless a program is watched closely.
const MEASURING_SHARE: u32 = 20;
/// Then it is measured each time that it has run longer by one part in so many.
const CLOSE_STEP: u32 = 8;

pub struct Meter {
    pub started: Instant,
    pub usage: Usage,
    next: Instant,
    is_close: bool,
}

impl Meter {
    pub fn start(limits: Limits) -> Self {
        let mut meter = Self {
            started: Instant::now(),
            usage: Usage::default(),
            next: Instant::now(),
            is_close: limits.is_watched_closely,
        };
        meter.plan_next(Duration::ZERO);
        meter
    }

    /// How long to wait before the next look.
    pub fn pause(&self) -> Duration {
        let until_due = self.next.saturating_duration_since(Instant::now());
        until_due.min(POLL_INTERVAL)
    }

    pub fn measure_if_due(&mut self, group: &ProcessGroup) {
        let now = Instant::now();
        if now < self.next {
            return;
        }
        // Where the system does not tell, the clock has to do.
        let by_the_clock = Usage {
            time: self.started.elapsed(),
            ..Usage::default()
        };
        self.note(group.usage().unwrap_or(by_the_clock));
        self.plan_next(now.elapsed());
    }

    pub fn note(&mut self, mut usage: Usage) {
        // A runtime's own threads, such as Java's compilers, are not the program's fault.
        usage.time = usage.time.min(self.started.elapsed());
        self.usage = self.usage.max(usage);
    }

    /// `cost` is the time that a measurement takes.
    fn plan_next(&mut self, cost: Duration) {
        let mut interval = (cost * MEASURING_SHARE).clamp(POLL_INTERVAL, LONGEST_INTERVAL);
        if self.is_close {
            interval = interval.min(self.started.elapsed() / CLOSE_STEP);
        }
        self.next = Instant::now() + interval;
    }
}
