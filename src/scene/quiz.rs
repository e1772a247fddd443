//! What a run asks of someone who predicts its next step.

use crate::grid::{BitGrid, Pos};
use crate::messages::Message;

/// A step that is asked about must be recorded, but for [`Quiz::question`].
pub trait Quiz {
    /// The step to predict while `step` is on show, unless the run ends there.
    fn step_asked(&self, step: u64) -> Option<u64>;
    /// What to mark.
    fn question(&self, asked: u64) -> Message;
    /// The right cells.
    fn cells(&self, asked: u64) -> BitGrid;
    /// Why a cell is one of those, or why it is not.
    fn why(&self, asked: u64, pos: Pos) -> Message;
    /// Whether only the order of ties has kept a cell from being the right one.
    fn is_as_good(&self, _asked: u64, _pos: Pos) -> bool {
        false
    }
    /// The first recorded step from `step` on at which more happens than usual.
    fn interesting_from(&self, step: u64) -> Option<u64>;
}
