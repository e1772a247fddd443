//! The audit of a search that is to reach every cell, from all its starts at once.

use rustc_hash::FxHashMap;

use super::arrivals::Arrivals;
use super::auditor::Auditor;
use super::blame::MaybeFault;
use super::fault::SearchFault;
use super::replay::Arrival;
use crate::grid::SignedPos;
use crate::history::EntryId;
use crate::search::{Rules, Summary};

impl<R: Rules> Auditor<'_, R> {
    /// The answer that those of its entries give which count. A start needs none.
    pub(super) fn time_of_flood(&self, counts: impl Fn(EntryId) -> bool) -> i64 {
        let replay = self.replay;
        let starts = replay.starts.iter();
        let mut soonest: FxHashMap<SignedPos, u32> = starts.map(|it| (it.pos.into(), 0)).collect();
        for entry in self.entries().filter(|&entry| counts(entry)) {
            let moves = soonest.entry(replay.cell(entry)).or_insert(u32::MAX);
            *moves = replay.moves(entry).min(*moves);
        }
        let walls = replay.rules.walls();
        let is_open =
            |cell: &&SignedPos| cell.within(walls.size()).is_some_and(|it| !walls.get(it));
        self.answer(Summary {
            distinct_states: soonest.keys().filter(is_open).count() as u64,
            farthest: soonest.into_values().max().unwrap_or(0).into(),
            ..Summary::default()
        })
    }

    pub(super) fn wrong_time(&self) -> MaybeFault<R> {
        let replay = self.replay;
        if self.implied_answer() == self.expected {
            return Some(SearchFault::WrongReport);
        }
        if !replay.tests_when_popping()
            && let Some(fault) = self.entries().find_map(|entry| self.illegal_move(entry))
        {
            return Some(fault);
        }
        // Legal moves never fill a map that cannot be filled.
        let last = u32::try_from(self.expected).ok()?;
        let reached = Arrivals::of_program(replay);
        let is_wanted = |arrival: Arrival| {
            let is_late = reached
                .moves_to(arrival.state.pos)
                .is_none_or(|it| it > last);
            is_late && arrival.moves <= last && replay.start_on(arrival.state.pos.into()).is_none()
        };
        let mut arrivals = Arrivals::of_program(replay);
        for &state in &replay.starts {
            let start = Arrival { state, moves: 0 };
            if arrivals.add(start) && arrivals.spread(start, last, is_wanted) {
                return Some(SearchFault::MissedStart(state.pos));
            }
        }
        self.first_omission(last, is_wanted)
    }
}
