//! Runs the app on a real terminal, and gives the terminal back whatever happens.
//!
//! The [`Driver`] turns events into actions and the app into frames, and touches no terminal. It
//! carries out each effect as an errand on another thread, and holds events back meanwhile (`waiting`).
//! The event loop feeds it, and `run` stands guard round the loop.

mod backend;
mod burst;
mod driver;
mod effects;
mod ending;
mod errand;
mod error;
mod event_loop;
mod following;
mod modes;
mod recovery;
mod run;
mod signals;
mod typed_path;
mod waiting;
mod wakeup;
mod watch;

pub use backend::SynchronizedBackend;
pub use driver::{Driver, Flow};
pub use error::TerminalError;
pub use event_loop::SLICE;
pub use recovery::Recovery;
pub use run::{Settings, guarded, is_dumb, require_terminal, run};
