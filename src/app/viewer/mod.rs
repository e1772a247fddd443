//! The viewer: one map being watched, with one run on it or two.

mod action;
mod breakpoints;
mod dialogs;
mod look;
mod own_program;
mod playback;
mod predicting;
mod prediction;
mod programs;
mod runs;
mod seeking;
mod state;
mod update;

pub use action::ViewerAction;
pub use dialogs::program_prompt;
pub use look::LookError;
pub use own_program::OwnProgram;
pub use prediction::{Prediction, Reveal, Tally};
pub use runs::Runs;
pub use state::{OpenError, SidePanes, Viewer};
