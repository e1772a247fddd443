//! The seam between puzzles and everything that shows them.
//!
//! A [`Run`] says what a moment looks like in roles, marks and messages. Drawing, playback and
//! export learn about a run only from this module, and never ask which puzzle they hold.

mod cell_grid;
mod cell_view;
mod comparison;
mod figure;
mod info;
mod layers;
mod panes;
mod program;
mod progress;
mod quiz;
mod run;
mod sign;

pub use cell_grid::{CellGrid, FRAMES, RouteMove};
pub use cell_view::{CellView, Difference, Emblem, Guess, Hue, Label, Mark, Role};
pub use comparison::{Cause, Comparison, Divergence};
pub use figure::{Figure, Lettering, Shade, SpritePixel, Tint};
pub use info::{Flaw, RunInfo, StepUnit};
pub use layers::{Layer, LayerId, LayerList, LayerStatus, Layers, TintedText};
pub use panes::{
    Align, Bullet, CodeLine, Column, Cycle, CycleStep, Note, NoteList, Output, Pane, Sentence,
    Tone, WaitingList, notes_around,
};
pub use program::{Fault, FaultKind, Finding, LitLine, SourceFile, SourceView};
pub use progress::{MAX_NUMBER, Moment, Percent, Readiness, RecordingStatus, RunProgress};
pub use quiz::Quiz;
pub use run::{Explanation, Milestone, Picture, Recording, Run, Selection};
pub use sign::Sign;
