//! Many programs have a branch for each kind of tile: `if floor and not seen`, `elif wall and ...`.
//! A move onto floor fails them all, but only the first has turned it down.

use rustc_hash::FxHashSet;

use super::guard::{Guard, guard_of};
use super::transcript::{Entry, Event, EventId, Transcript};
use crate::grid::SignedPos;

#[derive(Clone, Debug, Default)]
pub struct Branches {
    /// Each condition that has been the last before a push.
    known: FxHashSet<Guard>,
}

impl Branches {
    pub fn note(&mut self, transcript: &Transcript, pushed: &Entry) {
        self.known.extend(branch_of(transcript, pushed));
    }

    /// Of the events of a turn that has pushed nothing, the test that turned its move down. `None`
    /// if that cannot be told. `is_alike` knows the cells that have the tile of that move.
    pub fn refusal(
        &self,
        transcript: &Transcript,
        turn: &[(EventId, Event)],
        is_alike: &dyn Fn(SignedPos) -> bool,
    ) -> Option<EventId> {
        let tests = turn.iter();
        let tests = tests.filter_map(|(id, event)| Some((*id, guard_of(event)?.opposite())));
        let (last, _) = tests.clone().next_back()?;
        let not_entered: Vec<_> = tests.filter(|(_, it)| self.known.contains(it)).collect();
        let has_pushed = |branch: Guard, alike: bool| {
            let mut entries = transcript.entries.iter();
            entries
                .any(|it| branch_of(transcript, it) == Some(branch) && is_alike(it.cell) == alike)
        };
        if let Some(&(own, _)) = not_entered.iter().rfind(|it| has_pushed(it.1, true)) {
            return Some(own);
        }
        match not_entered[..] {
            [(first, one), (_, other)] if has_pushed(other, false) => {
                (!has_pushed(one, false)).then_some(first)
            }
            [_, _, .., (_, other)] if has_pushed(other, false) => None,
            _ => Some(last),
        }
    }
}

fn branch_of(transcript: &Transcript, pushed: &Entry) -> Option<Guard> {
    pushed.parent?;
    guard_of(&transcript.event(pushed.pushed_at.checked_sub(1)?))
}
