//! What a strategy does: it turns one step's states into the next step's.

use super::memory::{Allowance, OutOfMemory};
use super::rules::Tag;

/// In bytes of tables. To fill them takes as long as to expand thousands of states.
pub const MOST_GROWTH_AT_ONCE: usize = 1 << 18;

/// A state as a strategy keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    /// Its place in the [`PaddedIndex`](super::padded::PaddedIndex).
    pub cell: u32,
    pub tag: Tag,
    /// The state that pushed it, counted over all steps. The count wraps, but whoever reads it
    /// back keeps every state, and runs out of memory long before.
    pub parent: u32,
    /// The table of visited cells for its class, which saves looking that up at every move.
    pub table: u32,
}

impl Node {
    /// The parent of a start.
    pub const NO_PARENT: u32 = u32::MAX;
}

/// States of the step before.
#[derive(Clone, Copy)]
pub struct Previous<'a> {
    pub nodes: &'a [Node],
    /// The number of the first, counted over all steps.
    pub first: u32,
}

impl<'a> Previous<'a> {
    /// Each state with its number.
    pub fn numbered(self) -> impl Iterator<Item = (u32, &'a Node)> {
        let numbered = move |(n, node)| (self.first.wrapping_add(n as u32), node);
        self.nodes.iter().enumerate().map(numbered)
    }
}

/// What happened in a step, besides the states that it lists.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepReport {
    /// The place among them of the first goal. It makes this step the last.
    pub goal: Option<usize>,
    /// Whether the search dropped all that waited, to start again from this step's one state.
    pub has_restarted: bool,
}

/// A strategy at work on one map.
pub trait Stepper: Send + Sync {
    /// What takes the place of [`Self::expand`] in step 0.
    fn start(&mut self, out: &mut Vec<Node>, report: &mut StepReport);

    /// Adds to `out` what a part of the step before leads to. The parts come in order.
    /// Tells how many of its states it has expanded: it stops early at [`MOST_GROWTH_AT_ONCE`].
    fn expand(
        &mut self,
        part: Previous<'_>,
        out: &mut Vec<Node>,
        report: &mut StepReport,
        memory: Allowance,
    ) -> Result<usize, OutOfMemory>;

    /// All parts are done, and have given these states: none, when nothing waits any more.
    fn end_step(&mut self, _nodes: &[Node], _report: &mut StepReport) {}

    /// The answer of a search that has ended.
    fn answer(&self) -> Option<u64>;

    /// The size of its tables.
    fn bytes(&self) -> usize;
}
