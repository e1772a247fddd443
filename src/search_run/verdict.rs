//! What became of a move. It is worked out from the history, by asking the very rules that the
//! search asked, so nothing is kept for each move and the two cannot disagree.

use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::Direction;
use crate::history::EntryId;
use crate::search::{Move, RawState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<Refusal> {
    Edge,
    Wall,
    Refused(Refusal),
    /// It pushed this entry.
    Taken(EntryId),
    /// It is free, so the pop that pushed this state made it too, and pushed that entry.
    TakenAtOnce(EntryId),
    /// It offered a state that the search takes for the same as an earlier entry's.
    Seen {
        offered: RawState,
        earlier: EntryId,
    },
    /// The state that it leads to was thrown away by a restart.
    Dropped,
    /// The search restarted before it came to this move.
    NotTried,
}

#[derive(Clone, Copy, Debug)]
pub struct JudgedMove<Refusal> {
    pub direction: Direction,
    /// `None` where the rules have no say.
    pub attempt: Option<Move>,
    pub verdict: Verdict<Refusal>,
}

impl<P: Painter> SearchRun<P> {
    /// Each move out of an expanded entry, in the order tried.
    pub fn moves_from(&self, from: EntryId) -> [JudgedMove<P::Refusal>; 4] {
        let (rules, history) = (&self.puzzle, self.history());
        let entries = history.entries();
        let pushed = history.pushed_by(from);
        let causes_restart = history.causes_restart(from);
        // One past the last entry pushed before the move at hand was tried.
        let mut tried_at = pushed.start;

        self.order.directions().map(|direction| {
            let without_rules = |verdict| JudgedMove {
                direction,
                attempt: None,
                verdict,
            };
            let Some(to) = entries.size().neighbour(entries.pos(from), direction) else {
                return without_rules(Verdict::Edge);
            };
            if rules.walls().get(to) {
                return without_rules(Verdict::Wall);
            }
            if causes_restart && tried_at == pushed.end {
                return without_rules(Verdict::NotTried);
            }
            let attempt = Move {
                from: entries.state(from),
                direction,
                to,
                pooled: entries.tags().pooled(tried_at),
            };
            let newest = entries.visits(to, pushed.end).next();
            let child = newest.filter(|&entry| history.parent(entry) == Some(from));
            let verdict = match (child, rules.try_move(attempt)) {
                // A start is the parent of what its free moves push, though it has not been popped.
                (Some(child), _) if child < pushed.start => Verdict::TakenAtOnce(child),
                (Some(child), _) => {
                    tried_at = tried_at.max(child + 1);
                    Verdict::Taken(child)
                }
                (None, Err(refusal)) => Verdict::Refused(refusal),
                (None, Ok(tag)) => {
                    let offered = RawState { pos: to, tag };
                    match self.latest_like(offered, pushed.end) {
                        Some(earlier)
                            if history.came_from(earlier) == Some(attempt.from.pos)
                                && history.parent(earlier) == history.parent(from) =>
                        {
                            Verdict::TakenAtOnce(earlier)
                        }
                        Some(earlier) => Verdict::Seen { offered, earlier },
                        None => Verdict::Dropped,
                    }
                }
            };
            JudgedMove {
                direction,
                attempt: Some(attempt),
                verdict,
            }
        })
    }
}
