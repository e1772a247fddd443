//! What a search puzzle must tell so that its history can be put into words.

use super::{History, Record, StateId, Window};
use crate::grid::{Direction, Pos};

/// What became of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Taken(StateId),
    Edge,
    Wall,
    /// A rule of the puzzle forbids it: a door, or an empty budget.
    Barred,
    /// The algorithm had been there before.
    Seen,
    /// The algorithm threw the state away.
    Dropped,
}

/// A move out of a popped state.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub from: StateId,
    pub direction: Direction,
    pub to: Pos,
    /// One past the last state pushed before this move was tried.
    pub tried_at: StateId,
}

/// What a line of pseudocode does, so that it can light up when that happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Start,
    Pop,
    Wall,
    Barred,
    /// The state's tag changes: a key is taken, or a move is paid for.
    Change,
    Seen,
    Push,
    Finish,
}

pub trait Words {
    /// A sentence on the most notable of the states just pushed, if any is.
    fn highlight(&self, history: &History, window: &Window) -> Option<String>;
    /// A sentence on an ordinary step.
    fn narrate(&self, history: &History, step: u64) -> String;
    /// A sentence on the last step.
    fn conclude(&self, record: &Record) -> String;

    /// What a state holds, such as `keys ab`.
    fn holds(&self, history: &History, state: StateId) -> String;
    fn queue_heading(&self) -> String;
    fn queue_row(&self, history: &History, state: StateId) -> String;
    /// Each line, what it does, and whether it is the mistake.
    fn code(&self) -> Vec<(&'static str, Act, bool)>;

    /// What stands on a cell, such as `door B`.
    fn tile_name(&self, pos: Pos) -> String;
    /// Why a move onto a cell that is no wall pushed nothing.
    fn refusal(&self, history: &History, attempt: Move) -> Verdict;
    /// The same in words, and any working to show on a line below.
    fn explain(
        &self,
        history: &History,
        attempt: Move,
        verdict: Verdict,
    ) -> (String, Option<String>);
    /// Why a cell that is `survey_step` steps away, but for the rules, is never reached.
    fn why_unreached(&self, record: &Record, pos: Pos, survey_step: u32) -> String;
}
