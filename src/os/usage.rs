//! What a program has used.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Of the processor.
    pub time: Duration,
    /// At its peak, in bytes.
    pub memory: u64,
    /// Whether its stack has been seen to take most of what it may.
    pub has_deep_stack: bool,
}

impl Usage {
    /// The greater of each.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            has_deep_stack: self.has_deep_stack || other.has_deep_stack,
        }
    }
}
