//! The limit on a search's memory.

use crate::messages::{Message, search as words};

pub const MIB: usize = 1 << 20;
pub const DEFAULT_MEMORY: usize = 1024 * MIB;

/// Whoever keeps every state numbers them in 32 bits, which this many bytes cannot overflow.
const ADDRESSABLE: u64 = 1 << 34;

/// A search needed more memory than it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct OutOfMemory {
    pub(crate) limit: usize,
}

impl OutOfMemory {
    pub(crate) fn message(self) -> Message {
        match self.limit / MIB {
            0 => words::out_of_bytes(self.limit),
            mib => words::out_of_memory(mib),
        }
    }
}

/// A limit, and how much of it others have taken.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    limit: usize,
    taken: usize,
}

impl Allowance {
    pub const UNLIMITED: Self = Self::of(usize::MAX);

    pub const fn of(limit: usize) -> Self {
        Self { limit, taken: 0 }
    }

    /// For someone who keeps every state.
    pub fn for_keeping_states(limit: usize) -> Self {
        Self::of((limit as u64).min(ADDRESSABLE) as usize)
    }

    /// What is left once that many more bytes are taken.
    pub fn less(self, bytes: usize) -> Self {
        Self {
            taken: self.taken.saturating_add(bytes),
            ..self
        }
    }

    pub fn check(self, bytes: usize) -> Result<(), OutOfMemory> {
        if self.less(bytes).taken <= self.limit {
            Ok(())
        } else {
            Err(OutOfMemory { limit: self.limit })
        }
    }
}
