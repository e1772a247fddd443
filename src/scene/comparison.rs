//! Two runs on one map and one timeline.

use super::cell_grid::CellGrid;
use super::panes::{Note, Sentence};
use super::progress::RunProgress;
use super::run::Run;
use crate::grid::Pos;

/// Where two runs first differ.
#[derive(Clone, Debug)]
pub enum Divergence {
    /// Not in what has been recorded so far.
    Unknown,
    /// Not up to the last step; a simulation may differ `later`.
    Never { later: Option<u64> },
    At {
        step: u64,
        pos: Option<Pos>,
        explanation: Vec<Sentence>,
        cause: Option<Cause>,
    },
}

/// What leads to the first difference, where that happens at an earlier step.
#[derive(Clone, Debug)]
pub struct Cause {
    pub step: u64,
    pub pos: Pos,
    pub explanation: Vec<Sentence>,
}

pub trait Comparison {
    fn sides(&self) -> [&dyn Run; 2];
    fn sides_mut(&mut self) -> [&mut dyn Run; 2];
    fn record(&mut self, work: usize);
    fn progress(&self) -> RunProgress;
    /// How many cells differ at `step`; `None` where the two steps cannot be compared.
    fn differing(&self, step: u64) -> Option<u64>;
    /// How the two stand at `step`, in a few words.
    fn summary(&self, step: u64) -> Option<Note>;
    /// Flags the views of the second run's picture that hold a cell that differs.
    fn mark(&self, step: u64, cell_grid: &mut CellGrid);
    /// Takes out of either picture what would look like a difference, and is none.
    fn even_out(&self, _step: u64, _cell_grid: &mut CellGrid) {}
    fn divergence(&self) -> Divergence;
}
