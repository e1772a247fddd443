//! Why a search has given no answer: it has crashed, or it does not end.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::auditor::Auditor;
use super::blame::MaybeFault;
use super::fault::{SearchFault, Unfinished};
use crate::search::Rules;

/// A program that marks a state when it pops it may push it once from each side. Twice that is
/// no longer a matter of style.
const MOST_FAIR_PUSHES: u32 = 8;

impl<R: Rules> Auditor<'_, R> {
    pub(super) fn crash(&self) -> MaybeFault<R> {
        let transcript = &self.replay.transcript;
        let last = transcript.last_popped()?;
        let newest_child = transcript.children(last).last();
        let newest_child = newest_child.filter(|_| !self.replay.tests_when_popping());
        let mut suspects = [Some(last), newest_child].into_iter().flatten();
        let is_in_the_search = transcript.exit.is_none() && transcript.conditions_end.is_none();
        suspects
            .find_map(|entry| self.illegal_move(entry))
            .or(is_in_the_search.then_some(SearchFault::StoppedEarly(last, Unfinished::Crashed)))
    }

    /// A search that does not end either goes round in circles, or has left the map.
    pub(super) fn runaway(&self) -> MaybeFault<R> {
        let replay = self.replay;
        if let Some((entry, line)) = replay.transcript.stuck_on {
            return Some(SearchFault::NeverPops(entry, line));
        }
        let identity = |entry| {
            (
                replay.cell(entry),
                replay.rules.class(replay.state(entry).tag),
            )
        };
        let legal = || self.entries().filter(|&entry| replay.is_legal(entry));
        let mut pushes = FxHashMap::default();
        for entry in legal() {
            pushes
                .entry(identity(entry))
                .or_insert((0, Reverse(entry)))
                .0 += 1;
        }
        let most_pushed = pushes.iter().max_by_key(|&(_, count)| count);
        match most_pushed {
            Some((&state, &(times, _)))
                if times > MOST_FAIR_PUSHES && legal().count() > 2 * pushes.len() =>
            {
                let entry = legal().filter(|&entry| identity(entry) == state).nth(1)?;
                Some(SearchFault::RepeatedWork { entry, times })
            }
            _ => {
                let last = replay.transcript.last_popped()?;
                self.illegal_move(last)
                    .filter(|_| replay.pos(last).is_none() && !replay.tests_when_popping())
            }
        }
    }
}
