//! The table of what waits: the queue, the stack or the heap, with the next to go first.

use std::cmp::Reverse;

use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use crate::history::{EntryId, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::{Column, WaitingList};
use crate::search::{OpenSet, Priority, Strategy};

/// A larger heap is not sorted for a frame.
const MOST_RANKED: u32 = 1 << 15;

/// A number by which a strategy chooses, or that shows what its choice comes to.
#[derive(Clone, Copy)]
enum Measure {
    Cost,
    Estimate,
    Sum,
}

impl Measure {
    fn all_of(open_set: OpenSet) -> &'static [Self] {
        match open_set {
            OpenSet::Queue => &[],
            OpenSet::Stack | OpenSet::Heap(Priority::Cost) => &[Self::Cost],
            OpenSet::Heap(Priority::Estimate) => &[Self::Cost, Self::Estimate],
            OpenSet::Heap(Priority::CostPlusEstimate) => &[Self::Cost, Self::Estimate, Self::Sum],
        }
    }

    fn column(self) -> Column {
        let heading = match self {
            Self::Cost => words::COST,
            Self::Estimate => words::ESTIMATE,
            Self::Sum => words::SUM,
        };
        Column::right(heading, 0)
    }
}

impl<P: Painter + Narrator> SearchRun<P> {
    pub(super) fn waiting_list(&self, snapshot: &Snapshot<'_>, rows: usize) -> WaitingList {
        let mut columns = Column::of_position().to_vec();
        columns.extend(self.measures().iter().map(|measure| measure.column()));
        if self.puzzle.has_holdings() {
            columns.extend(self.puzzle.columns(self.strategy));
        }
        columns.push(Column::left(Message::default(), 0));
        let title = match self.strategy {
            Strategy::Stack => words::stack_title,
            Strategy::Heap(_) => words::heap_title,
            Strategy::ZeroOne => words::deque_title,
            _ => words::queue_title,
        };
        let entries = self.next_to_go(snapshot, rows).into_iter();
        WaitingList {
            title: title(snapshot.waiting_count()),
            columns,
            rows: entries
                .map(|entry| self.waiting_row(snapshot, entry))
                .collect(),
        }
    }

    fn measures(&self) -> &'static [Measure] {
        Measure::all_of(self.strategy.open_set())
    }

    /// At most `count` of the entries that wait, in the order in which they would be popped.
    fn next_to_go(&self, snapshot: &Snapshot<'_>, count: usize) -> Vec<EntryId> {
        let priority = match self.strategy.open_set() {
            OpenSet::Queue => return snapshot.waiting().take(count).collect(),
            OpenSet::Stack => return snapshot.waiting().rev().take(count).collect(),
            OpenSet::Heap(priority) => priority,
        };
        if snapshot.waiting_count() > MOST_RANKED {
            // A heap pops those that wait now in their order, whatever comes between them.
            let later = snapshot.popped_later().take(MOST_RANKED as usize);
            return later
                .filter(|&entry| entry < snapshot.end())
                .take(count)
                .collect();
        }
        let history = self.history();
        let ranked = |entry| {
            let (state, moves) = (history.entries().state(entry), history.depth(entry) as u32);
            Reverse((priority.rank(&self.puzzle, state, moves, entry), entry))
        };
        let mut entries: Vec<_> = snapshot.waiting().map(ranked).collect();
        if count < entries.len() {
            entries.select_nth_unstable(count);
            entries.truncate(count);
        }
        entries.sort_unstable();
        entries
            .into_iter()
            .map(|Reverse((_, entry))| entry)
            .collect()
    }

    fn waiting_row(&self, snapshot: &Snapshot<'_>, entry: EntryId) -> Vec<Message> {
        let entries = self.history().entries();
        let state = entries.state(entry);
        let mut row = vec![
            Message::verbatim(state.pos.row),
            Message::verbatim(state.pos.col),
        ];
        for measure in self.measures() {
            row.push(Message::verbatim(match measure {
                Measure::Cost => self.cost(entry),
                Measure::Estimate => self.estimate(entry),
                Measure::Sum => self.cost(entry) + self.estimate(entry),
            }));
        }
        if self.puzzle.has_holdings() {
            row.extend(self.puzzle.row(self.strategy, state));
        }
        row.push(if self.strategy.reenters() && entries.is_revisit(entry) {
            words::AGAIN
        } else if self.overtaken_at(snapshot, entry).is_some() {
            words::STALE
        } else if snapshot.shows_popped() && snapshot.just_pushed.contains(&entry) {
            words::NEW
        } else {
            Message::default()
        });
        row
    }
}
