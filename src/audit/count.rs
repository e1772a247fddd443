//! Why a search for the most cells has printed the wrong count.

use rustc_hash::FxHashSet;

use super::arrivals::Arrivals;
use super::auditor::Auditor;
use super::blame::MaybeFault;
use super::fault::SearchFault;
use super::replay::Arrival;
use crate::history::EntryId;
use crate::search::Rules;

impl<R: Rules> Auditor<'_, R> {
    pub(super) fn wrong_count(&self, printed: Option<i64>) -> MaybeFault<R> {
        let reached = Arrivals::of_program(self.replay);
        let counted = self.answer_of_cells(reached.cells());
        let surplus = printed.map_or(0, |printed| printed.saturating_sub(counted));
        let illegal = || self.entry_out_of_reach(surplus);
        if printed.is_some_and(|printed| printed > self.expected)
            && let Some(fault) = illegal().and_then(|entry| self.illegal_move(entry))
        {
            return Some(fault);
        }
        if counted == self.expected {
            let uncounted = self.never_expanded().filter(|_| surplus < 0);
            return uncounted.or(Some(SearchFault::WrongReport));
        }
        self.first_omission(u32::MAX, |arrival| !reached.has_any_on(arrival.state.pos))
    }

    /// A program that counts a cell when it pops it has missed one whose entries all still wait.
    fn never_expanded(&self) -> MaybeFault<R> {
        let replay = self.replay;
        let expanded: FxHashSet<_> = self.expanded().map(|entry| replay.cell(entry)).collect();
        let is_missed =
            |&entry: &EntryId| replay.is_legal(entry) && !expanded.contains(&replay.cell(entry));
        let entry = self.entries().find(is_missed)?;
        Some(SearchFault::StoppedEarly(entry, self.unfinished(entry)?))
    }

    /// The first entry on a cell that no legal route reaches, if the program has enough illegal
    /// entries to account for a count that is `surplus` too high.
    fn entry_out_of_reach(&self, surplus: i64) -> Option<EntryId> {
        let replay = self.replay;
        let illegal = || self.entries().filter(|&entry| !replay.is_legal(entry));
        if replay.tests_when_popping() && self.any_illegal_move().is_none() {
            // It drops them as it should, unless it counts each one first.
            return illegal()
                .next()
                .filter(|_| illegal().count() as i64 == surplus);
        }
        illegal().nth(usize::try_from(surplus).ok()?.checked_sub(1)?)?;
        let mut within_reach = Arrivals::none(replay);
        for &state in &replay.starts {
            let start = Arrival { state, moves: 0 };
            within_reach.add(start);
            within_reach.spread(start, u32::MAX, |_| false);
        }
        let is_within_reach = |entry| {
            replay
                .pos(entry)
                .is_some_and(|pos| within_reach.has_any_on(pos))
        };
        illegal().find(|&entry| !is_within_reach(entry))
    }
}
