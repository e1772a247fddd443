//! The seam between puzzles and everything that shows them.
//!
//! A [`Run`] says what a moment looks like in roles, marks and messages. Drawing, playback and
//! export learn about a run only from this module, and never ask which puzzle they hold.

mod cell_grid;
mod cell_view;
mod comparison;
mod info;
mod layers;
mod panes;
mod progress;
mod run;

pub use cell_grid::{CellGrid, Labels};
pub use cell_view::{CellView, Emblem, Hue, Label, LegendEntry, Mark, Role, Shade};
pub use comparison::{Comparison, Divergence};
pub use info::{Flaw, RunInfo, StepUnit};
pub use layers::{Layer, LayerId, Layers, THUMBNAIL_SIDE, TintedText};
pub use panes::{Align, CodeLine, Column, Note, Tone, WaitingList};
pub use progress::{MAX_NUMBER, Moment, RecordingStatus, RunProgress};
pub use run::{Explanation, Milestone, Picture, Recording, Run, Selection};
