//! Records a search's steps and looks them up. The queue is the history: states are kept in
//! the order found, so a frontier is a slice and "reached by step k" is a comparison.

mod comparison;
mod earliest;
mod history;
mod inspector;
mod painter;
mod recorder;
mod replay;
mod story;
mod visits;
mod words;

pub use comparison::SearchComparison;
pub use earliest::Earliest;
pub use history::{History, StateId, Window};
pub use painter::Painter;
pub use replay::Replay;
pub use story::{Record, Story};
pub use words::{Act, Move, Verdict, Words};
