//! Says where two searches first differ, and finds what has led to that.

use super::differences::Unmatched;
use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::Verdict;
use crate::history::{Clock, EntryId, Fate};
use crate::messages::search as words;
use crate::scene::{Cause, Divergence, Recording, RecordingStatus, Sentence};

/// Looking for one entry's counterpart takes as long as recording this many states.
const WORK_PER_ENTRY: usize = 16;

/// The walk back along the route to a first difference, for as long as the other side lacks its states.
#[derive(Clone, Copy)]
pub struct CauseSearch {
    difference: Unmatched,
    /// The next entry to look at, until the walk has ended.
    next: Option<EntryId>,
    earliest_lacking: Option<EntryId>,
}

impl CauseSearch {
    pub fn of(difference: Unmatched) -> Self {
        Self {
            difference,
            next: Some(difference.entry),
            earliest_lacking: None,
        }
    }

    pub fn is_done(self) -> bool {
        self.next.is_none()
    }
}

pub struct Explainer<'a, P: Painter> {
    pub sides: &'a [SearchRun<P>; 2],
}

impl<P: Painter + Narrator> Explainer<'_, P> {
    /// One side reaches a cell that the other has not.
    pub fn by_cell(&self, search: CauseSearch) -> Divergence {
        let unmatched = search.difference;
        let Unmatched { side, entry, step } = unmatched;
        let [leader, other] = self.leader_and_other(side);
        let [leader_name, other_name] = [leader, other].map(|run| run.info().name.as_str());
        let theirs = other.history();
        let pos = leader.history().entries().pos(entry);

        let first_listed = other.first_listed().at(pos);
        let arrival =
            first_listed.and_then(|number| theirs.listing_step(theirs.listed_entry(number)));
        let text = match (arrival, other.progress().status) {
            (Some(later), _) => words::reaches_earlier(leader_name, pos, other_name, later),
            (None, RecordingStatus::Done) => words::reaches_alone(leader_name, pos, other_name),
            (None, _) => words::reaches_so_far_alone(leader_name, pos, other_name),
        };
        let mut explanation = vec![Sentence::about([pos], text)];
        explanation.extend(self.same_move_in_the_other(unmatched));
        Divergence::At {
            step,
            pos: Some(pos),
            explanation,
            cause: search
                .earliest_lacking
                .and_then(|entry| self.cause(unmatched, entry)),
        }
    }

    /// Both reach the same cells at every step, but not in the same states.
    pub fn by_state(&self, unmatched: Unmatched) -> Divergence {
        let Unmatched { side, entry, step } = unmatched;
        let leader = &self.sides[side];
        let pos = leader.history().entries().pos(entry);
        let sentence = match leader.history().clock() {
            Clock::Levels => words::pushes_alone,
            Clock::Expansions => words::expands_alone,
        };
        let mut explanation = vec![Sentence::about(
            [pos],
            sentence(&leader.info().name, &leader.describe(entry)),
        )];
        explanation.extend(self.same_move_in_the_other(unmatched));
        explanation.push(words::CELLS_NEVER_DIFFER.into());
        Divergence::At {
            step,
            pos: Some(pos),
            explanation,
            cause: None,
        }
    }

    pub fn seek_cause(&self, search: &mut CauseSearch, work: usize) {
        let history = self.sides[search.difference.side].history();
        for _ in 0..work.div_ceil(WORK_PER_ENTRY) {
            let Some(entry) = search.next.take() else {
                break;
            };
            if self
                .counterpart(Unmatched {
                    entry,
                    ..search.difference
                })
                .is_none()
            {
                search.earliest_lacking = Some(entry);
                search.next = history.parent(entry);
            }
        }
    }

    fn leader_and_other(&self, side: usize) -> [&SearchRun<P>; 2] {
        [&self.sides[side], &self.sides[1 - side]]
    }

    /// The other side's entry for the same state, if it has listed one by that step.
    fn counterpart(&self, Unmatched { side, entry, step }: Unmatched) -> Option<EntryId> {
        let [leader, other] = self.leader_and_other(side);
        let theirs = other.history();
        let pos = leader.history().entries().pos(entry);
        let state = leader.spell_out(entry);
        theirs
            .entries()
            .visits(pos, theirs.pushes_of(step).end)
            .find(|&visit| {
                other.spell_out(visit) == state
                    && theirs
                        .listing_step(visit)
                        .is_some_and(|listed| listed <= step)
            })
    }

    /// `entry` is the earliest on the route to `unmatched` whose state the other side lacks by then.
    fn cause(&self, unmatched: Unmatched, entry: EntryId) -> Option<Cause> {
        let leader = &self.sides[unmatched.side];
        let ours = leader.history();
        // Two runs that differ from their very start have no step to point at.
        let step = ours
            .listing_step(entry)
            .filter(|step| (1..unmatched.step).contains(step))?;
        let pos = ours.entries().pos(entry);
        let text = words::the_cause(&leader.info().name, &leader.describe(entry));
        let mut explanation = vec![Sentence::about([pos], text)];
        explanation.extend(self.same_move_in_the_other(Unmatched {
            entry,
            step,
            ..unmatched
        }));
        Some(Cause {
            step,
            pos,
            explanation,
        })
    }

    /// What the other side has made of the move that pushed the entry, if it came to try it.
    fn same_move_in_the_other(&self, unmatched: Unmatched) -> Option<Sentence> {
        let [leader, other] = self.leader_and_other(unmatched.side);
        let ours = leader.history();
        let to = ours.entries().pos(unmatched.entry);
        let parent = self.counterpart(Unmatched {
            entry: ours.parent(unmatched.entry)?,
            step: unmatched.step.checked_sub(1)?,
            ..unmatched
        })?;
        let verdict = match other.history().fate(parent) {
            Fate::Dropped => words::DROPPED_BY_RESTART,
            Fate::Expanded => {
                let mut moves = other.moves_from(parent).into_iter();
                let judged =
                    moves.find(|judged| judged.attempt.is_some_and(|attempt| attempt.to == to))?;
                if matches!(judged.verdict, Verdict::Taken(_) | Verdict::TakenAtOnce(_)) {
                    return None;
                }
                other.reason(parent, judged)
            }
            Fate::Waits | Fate::Stale | Fate::Goal => return None,
        };
        Some(words::that_move_in(&other.info().name, &verdict).into())
    }
}
