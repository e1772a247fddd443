//! A condition of a program's, as it came out.

use super::transcript::{Event, EventKind, Line};

/// A condition, and the outcome that leads on to a push.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    pub line: Line,
    pub holds: bool,
}

impl Guard {
    pub fn opposite(self) -> Self {
        let holds = !self.holds;
        Self { holds, ..self }
    }
}

pub fn guard_of(event: &Event) -> Option<Guard> {
    match (event.kind, event.line) {
        (EventKind::Test(holds), Some(line)) => Some(Guard { line, holds }),
        _ => None,
    }
}
