//! Follows a user's program on one map, as the file stands, and has the puzzle audit what it does.
//!
//! A search is seen through a `probe`, once `calibration` has found the queue and the `layout` of
//! its entries; or else through the `log` that it prints. A simulation is run once for each of its
//! `steps`. What cannot be vouched for is refused, with the reason.

mod calibration;
mod decoder;
mod error;
mod follower;
mod job;
mod layout;
mod limits;
mod log;
mod loose_fields;
mod observer;
mod probe;
mod search;
mod steps;

pub use error::FollowError;
pub use follower::{Followed, follow, follow_built, run_plainly};
pub use job::FollowJob;
pub use log::has_reports;
pub use observer::{Activity, Observer};
