//! What an audit can find, as facts. `program_run` words them.

use super::replay::Offence;
use super::transcript::Line;
use crate::grid::{Direction, Pos};
use crate::history::EntryId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchFault<Refusal> {
    /// It pushed an entry that the rules forbid on that route.
    IllegalMove(EntryId, Offence<Refusal>),
    /// A legal move from an expanded entry was not pushed, and nothing as good gets there.
    MissedMove(EntryId, Direction),
    /// It never pushed this start, from which some cell is reached in time.
    MissedStart(Pos),
    /// It ended while that entry, which leads to the right answer, had not had its turn.
    StoppedEarly(EntryId, Unfinished),
    /// It is too slow, and pushes one state `times` times. The entry is the second of them.
    RepeatedWork { entry: EntryId, times: u32 },
    /// It is too slow, because that line reads the entry again and again, and nothing pops it.
    NeverPops(EntryId, Line),
    /// Its search is right, but it prints something else.
    WrongReport,
}

/// What became of an entry that the search did not finish with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    Waits,
    Discarded,
    /// The program crashed while it was expanding it.
    Crashed,
}
