//! Finds the obstacle on the way to a cell, a slice at a time.

use super::obstacle::{Blockage, Obstacle, ObstacleSearch};
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::Verdict;
use crate::grid::Pos;
use crate::history::{Distances, EntryId, Fate};
use crate::scene::Percent;
use crate::search::Move;

/// Asking about one entry's move takes as long as recording this many states.
const WORK_PER_ENTRY: usize = 64;
/// What a frame does by itself. A longer search goes on between frames.
const WORK_AT_ONCE: usize = 1 << 14;

impl<P: Painter> SearchRun<P> {
    /// For a run that is done, what keeps it from a cell that it never reaches, once that is found.
    pub fn obstacle(&self, target: Pos) -> Option<Obstacle<P::Refusal>> {
        self.seek_obstacle(target, WORK_AT_ONCE);
        match self.latest_obstacle.get()? {
            (_, ObstacleSearch::Ended(obstacle)) => obstacle,
            _ => None,
        }
    }

    /// Goes on with the search for that. Tells how far it has got, unless it is done.
    pub(super) fn seek_obstacle(&self, target: Pos, mut work: usize) -> Option<Percent> {
        let distances = self.recorder.distances()?;
        let known = self.latest_obstacle.get().filter(|&(pos, _)| pos == target);
        let mut search = known.map_or(ObstacleSearch::Walking(target), |(_, search)| search);
        let unfinished = loop {
            let (next, cost) = match search {
                ObstacleSearch::Ended(_) => break None,
                ObstacleSearch::Walking(to) | ObstacleSearch::Asking { to, .. } if work == 0 => {
                    break Some(to);
                }
                ObstacleSearch::Walking(to) => (self.walk_on(distances, to), 1),
                ObstacleSearch::Asking {
                    from,
                    to,
                    asked,
                    refusal,
                } => (self.ask_next(from, to, asked, refusal), WORK_PER_ENTRY),
            };
            search = next.unwrap_or(ObstacleSearch::Ended(None));
            work = work.saturating_sub(cost);
        };
        self.latest_obstacle.set(Some((target, search)));
        let whole = distances.at(target)?;
        Some(Percent::of(whole - distances.at(unfinished?)?, whole))
    }

    fn walk_on(&self, distances: &Distances, to: Pos) -> Option<ObstacleSearch<P::Refusal>> {
        let entries = self.history().entries();
        let nearer = distances.at(to)?.checked_sub(1)?;
        let mut neighbours = entries.size().neighbours(to);
        let from = neighbours.find(|&pos| distances.at(pos) == Some(nearer))?;
        if !entries.reached().get(from) {
            return Some(ObstacleSearch::Walking(from));
        }
        Some(ObstacleSearch::Asking {
            from,
            to,
            asked: entries.len(),
            refusal: None,
        })
    }

    fn ask_next(
        &self,
        from: Pos,
        to: Pos,
        asked: EntryId,
        refusal: Option<P::Refusal>,
    ) -> Option<ObstacleSearch<P::Refusal>> {
        let found = |blockage| ObstacleSearch::Ended(Some(Obstacle { from, to, blockage }));
        let Some(entry) = self.history().entries().visits(from, asked).next() else {
            return Some(found(Blockage::Refused(refusal?)));
        };
        Some(match self.blockage(entry, to)? {
            Blockage::Refused(refusal) => ObstacleSearch::Asking {
                from,
                to,
                asked: entry,
                refusal: Some(refusal),
            },
            // One state that the rules let through is enough to clear them of blame.
            blockage => found(blockage),
        })
    }

    /// Why one entry pushes nothing onto `to`.
    fn blockage(&self, entry: EntryId, to: Pos) -> Option<Blockage<P::Refusal>> {
        let history = self.history();
        let entries = history.entries();
        let from = entries.state(entry);
        let directions = self.order.directions();
        let leads_there = |direction| entries.size().neighbour(from.pos, direction) == Some(to);
        let place = directions.into_iter().position(leads_there)?;
        let fate = history.fate(entry);
        if fate == Fate::Expanded {
            match self.moves_from(entry)[place].verdict {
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
            pooled: entries.tags().pooled(entries.len()),
        };
        Some(match (self.puzzle.try_move(attempt), fate) {
            (Err(refusal), _) => Blockage::Refused(refusal),
            (Ok(_), Fate::Expanded | Fate::Dropped) => Blockage::Dropped,
            (Ok(_), Fate::Waits | Fate::Stale | Fate::Goal) => Blockage::SearchEnds,
        })
    }
}
