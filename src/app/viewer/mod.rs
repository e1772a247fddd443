//! The viewer: one map being watched, with one run on it or two.

mod action;
mod breakpoints;
mod dialogs;
mod look;
mod playback;
mod runs;
mod seeking;
mod state;
mod update;

pub use action::ViewerAction;
pub use look::{Look, LookError};
pub use runs::Runs;
pub use state::{OpenError, SidePanes, Viewer};
