//! What keeps a search from a cell: the place where it stops on the most direct way there.

use crate::grid::Pos;
use crate::history::EntryId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockage<Refusal> {
    /// The rules refuse the move to every state that gets this far.
    Refused(Refusal),
    /// Some state could go on, but a restart drops it.
    Dropped,
    /// Some state could go on, but the search ends first.
    SearchEnds,
}

/// The search reaches `from`, and never `to`, which is next on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle<Refusal> {
    pub from: Pos,
    pub to: Pos,
    pub blockage: Blockage<Refusal>,
}

impl<Refusal> Obstacle<Refusal> {
    /// The cell that the rules keep the search from, and why, if they are what stops it.
    pub fn refused(self) -> Option<(Pos, Refusal)> {
        match self.blockage {
            Blockage::Refused(refusal) => Some((self.to, refusal)),
            Blockage::Dropped | Blockage::SearchEnds => None,
        }
    }
}

/// How far the search for one has got.
#[derive(Clone, Copy)]
pub enum ObstacleSearch<Refusal> {
    /// It goes towards the start, and has come to this cell, which is never reached.
    Walking(Pos),
    /// The entries on `from`, from `asked` on, are all refused the move.
    Asking {
        from: Pos,
        to: Pos,
        asked: EntryId,
        refusal: Option<Refusal>,
    },
    /// There is none if walls cut the cell off.
    Ended(Option<Obstacle<Refusal>>),
}
