//! How long a followed program may run, and how much of it is recorded. docs/programs.md says
//! the same to users.

use std::time::Duration;

use crate::audit::Outcome;
use crate::grid::Size;
use crate::program::{Ending, Execution, KeptErrors, Limits, MIB, TimeLimit};

const MILLION: f64 = 1e6;
const MOST_QUEUE_EVENTS: u64 = 8_000_000;
const MOST_CONDITIONS: u64 = 8_000_000;
/// In bytes. A queue event and a condition together take at most half of this, which leaves as much
/// for another run.
const MEMORY_PER_EVENT: usize = 128;
/// In MiB. It is more than `check` allows, since a map here may be larger than any judge's.
pub const MEMORY: u64 = 4096;
/// A search prints one number, and perhaps some lines of its own.
const MOST_OUTPUT: usize = 64 << 20;

#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    pub time: Duration,
    /// Pushes, pops and looks.
    pub queue_events: u64,
    /// Conditions, turns and jumps. Past it, the queue alone is recorded.
    pub conditions: u64,
}

impl RunLimits {
    pub const CALIBRATION: Self = Self {
        time: Duration::from_secs(5),
        queue_events: 6000,
        conditions: 60_000,
    };

    /// On a small map, a search that goes round in circles is stopped in a moment.
    pub fn on(map: Size) -> Self {
        let cells = map.cells() as u64;
        let queue_events = (100_000 + 3000 * cells).min(MOST_QUEUE_EVENTS);
        Self {
            time: Duration::from_secs_f64((10.0 + 50.0 * cells as f64 / MILLION).min(60.0).round()),
            queue_events,
            conditions: (10 * queue_events).min(MOST_CONDITIONS),
        }
    }

    /// Fewer events, if they would not fit in that many bytes.
    pub fn within(self, memory: usize) -> Self {
        let most = (memory / MEMORY_PER_EVENT) as u64;
        Self {
            queue_events: self.queue_events.min(most),
            conditions: self.conditions.min(most),
            ..self
        }
    }

    /// A program that has flooded its queue could fill the memory in the usual time.
    pub fn after_too_many_events(self) -> Self {
        let time = self.time / 5;
        Self { time, ..self }
    }

    pub fn of_process(self) -> Limits {
        Limits {
            time: TimeLimit::Clock(self.time),
            memory: MEMORY * MIB,
            output: MOST_OUTPUT,
            errors: KeptErrors::End,
            is_watched_closely: false,
        }
    }
}

/// `None` if the run was cancelled.
pub fn outcome_of(run: Execution, time_limit: Duration) -> Option<Outcome> {
    Some(match run.ending {
        Ending::Cancelled => return None,
        Ending::OutOfTime => Outcome::TooSlow(time_limit),
        Ending::OutOfMemory => Outcome::OutOfMemory(MEMORY),
        Ending::TooMuchOutput => Outcome::EndlessOutput,
        Ending::Exited(status) if status.success() => Outcome::Printed(run.output),
        Ending::Exited(status) => Outcome::Crashed {
            status,
            errors: run.errors,
        },
    })
}
