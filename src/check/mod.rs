//! Finds a small map on which a user's program is wrong, and the name of its mistake.
//!
//! `session` runs it all. `plan` chooses the maps, `runner` and `batch` try them, and `sanitize`
//! tries some again. After a failure, `shrink` makes the map small. Then `investigate` has `slips`
//! and `diagnose` look for a cause, and follows the program on that map.

mod answers;
mod axis;
mod batch;
mod cuts;
mod diagnose;
mod error;
mod investigate;
mod plan;
mod report;
mod runner;
mod sampler;
mod sanitize;
mod session;
mod shrink;
mod slips;
mod trial;
mod vary;

pub use error::CheckError;
pub use report::{Activity, Failure, Report};
pub use session::{Settings, Subject, check};
pub use slips::Slip;
pub use trial::{Trial, Verdict};
