//! Shows a user's program as a run, and words what its audit has found.
//!
//! An [`AuditedProgram`] holds all that is slow to work out, so it can be made on another thread.
//! For a search, `timeline` turns the transcript into steps and into a history, which is painted
//! like any other; the words come from the transcript itself.

mod audited;
mod beside;
mod conclusion;
mod fault_words;
mod layers;
mod narration;
mod panes;
mod run;
mod search;
mod source;
mod timeline;
mod trace;

pub use audited::AuditedProgram;
pub use beside::SideBySide;
pub use conclusion::{conclusion_of, summary_of, write_answer};
pub use search::{AuditedSearch, ObservedSearch, SearchPuzzleParts};
