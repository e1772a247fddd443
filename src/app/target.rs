//! A place on the timeline, by what it means.

use crate::grid::Pos;
use crate::scene::Moment;

/// A place that the user wants to be, which may not be recorded yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    /// A fine step.
    Moment(Moment),
    End,
    /// The step that first reaches that cell.
    Cell(Pos),
    /// What leads to the first difference, if that comes before it; or else the difference.
    Cause,
    /// Where the two runs of a comparison first differ.
    Difference,
}
