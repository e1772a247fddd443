//! What keeps a search from a cell: the place where it stops on the most direct way there.

use super::verdict::{Verdict, judge_moves};
use crate::grid::{Direction, Pos};
use crate::history::{Distances, EntryId, Fate, History};
use crate::search::{Move, Rules};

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

/// `distances` count every move, and only walls. `None` if they lead nowhere from `target`.
pub fn find_obstacle<R: Rules>(
    rules: &R,
    history: &History,
    distances: &Distances,
    directions: [Direction; 4],
    target: Pos,
) -> Option<Obstacle<R::Refusal>> {
    let entries = history.entries();
    let mut to = target;
    let from = loop {
        let nearer = distances.at(to)?.checked_sub(1)?;
        let mut neighbours = entries.size().neighbours(to);
        let before = neighbours.find(|&pos| distances.at(pos) == Some(nearer))?;
        if entries.first_visits().at(before).is_some() {
            break before;
        }
        to = before;
    };

    let mut refusal = None;
    for entry in entries.visits(from, entries.len()) {
        match blockage(rules, history, directions, entry, to)? {
            Blockage::Refused(reason) => refusal = Some(reason),
            // One state that the rules let through is enough to clear them of blame.
            blockage => return Some(Obstacle { from, to, blockage }),
        }
    }
    let blockage = Blockage::Refused(refusal?);
    Some(Obstacle { from, to, blockage })
}

/// Why one entry pushes nothing onto `to`.
fn blockage<R: Rules>(
    rules: &R,
    history: &History,
    directions: [Direction; 4],
    entry: EntryId,
    to: Pos,
) -> Option<Blockage<R::Refusal>> {
    let entries = history.entries();
    let from = entries.state(entry);
    let leads_there = |direction| entries.size().neighbour(from.pos, direction) == Some(to);
    let place = directions.into_iter().position(leads_there)?;
    let fate = history.fate(entry);
    if fate == Fate::Expanded {
        match judge_moves(rules, history, entry, directions)[place].verdict {
            Verdict::Refused(refusal) => return Some(Blockage::Refused(refusal)),
            Verdict::Dropped => return Some(Blockage::Dropped),
            _ => {}
        }
    }
    // The move was never tried, so the rules are asked what they would have said.
    let attempt = Move {
        from,
        direction: directions[place],
        to,
        pooled: entries.pooled(entries.len()),
    };
    Some(match (rules.try_move(attempt), fate) {
        (Err(refusal), _) => Blockage::Refused(refusal),
        (Ok(_), Fate::Expanded | Fate::Dropped) => Blockage::Dropped,
        (Ok(_), Fate::Waits | Fate::Stale | Fate::Goal) => Blockage::SearchEnds,
    })
}
