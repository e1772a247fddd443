//! Holds the search of a user's program to the rules of its puzzle.
//!
//! ```text
//! reports ─ Transcriber ─▶ Transcript ─ Replay ─▶ what each route truly holds ─ find_fault
//! ```
//!
//! Nothing here knows what the program keeps in an entry besides its cell. A push's parent is the
//! entry being expanded, so each entry has a route, and the rules say what that route holds.

mod arrivals;
mod auditor;
mod blame;
mod branches;
mod breakdown;
mod count;
mod distance;
mod exits;
mod fault;
mod flood;
mod guard;
mod move_lines;
mod outcome;
mod replay;
mod setting;
mod transcriber;
mod transcript;

pub use auditor::{Auditor, NO_ANSWER};
pub use fault::{SearchFault, Unfinished};
pub use move_lines::MoveLines;
pub use outcome::Outcome;
pub use replay::{Arrival, Offence, Replay};
pub use setting::Setting;
pub use transcriber::{Item, Report, TranscribeError, Transcriber};
pub use transcript::{EventId, EventKind, Line, Place, Transcript};
