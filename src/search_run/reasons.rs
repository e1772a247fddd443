//! The words for what became of a move, which the inspector, the moves of a pop and the cause of
//! a difference all use.

use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::{JudgedMove, Verdict};
use crate::grid::Pos;
use crate::history::{Clock, EntryId};
use crate::messages::{Message, puzzle as tiles, search as words};
use crate::scene::{Mark, Role, Sign, Tone};
use crate::search::{OpenSet, Priority, RawState, Strategy};

impl<P: Painter + Narrator> SearchRun<P> {
    pub(super) fn holds(&self, entry: EntryId) -> Message {
        self.puzzle.holds(self.history().entries().state(entry))
    }

    /// Mere floor has none.
    pub(super) fn tile_name(&self, pos: Pos) -> Option<Message> {
        let puzzle = &self.puzzle;
        Some(match puzzle.mark(pos) {
            Some(mark) => puzzle.name_of_mark(mark),
            None if puzzle.drawn_walls().get(pos) => puzzle.name(Sign::Role(Role::Wall)),
            None if self.landmarks.is_start(pos) => puzzle.name(Sign::Start),
            None => tiles::cost(puzzle.ground(pos)?),
        })
    }

    pub(super) fn reason(&self, from: EntryId, judged: JudgedMove<P::Refusal>) -> Message {
        match judged.verdict {
            Verdict::Edge => words::EDGE,
            Verdict::Wall => self.puzzle.name(Sign::Role(Role::Wall)),
            Verdict::Refused(refusal) => self.puzzle.refusal(refusal),
            Verdict::Taken(child) => self.taken(from, child),
            Verdict::TakenAtOnce(_) => words::TAKEN_AT_ONCE,
            Verdict::Seen { offered, earlier } => self.seen(from, offered, earlier),
            Verdict::Dropped => words::DROPPED_BY_RESTART,
            Verdict::NotTried => words::NOT_TRIED,
        }
    }

    /// Whether a state is pushed again just when its cost is lower than before.
    fn compares_costs(&self) -> bool {
        matches!(self.strategy, Strategy::Heap(priority) if priority != Priority::Estimate)
    }

    pub(super) fn taken(&self, from: EntryId, child: EntryId) -> Message {
        let puzzle = &self.puzzle;
        let state = self.history().entries().state(child);
        let earlier = || self.latest_like(state, child);
        if self.compares_costs()
            && let Some(earlier) = earlier()
        {
            return words::taken_cheaper(self.cost(child), self.cost(earlier));
        }
        let is_reentry = self.strategy.reenters() && earlier().is_some();
        let tile = self.tile_name(state.pos).unwrap_or_default();
        match puzzle.mark(state.pos) {
            _ if is_reentry => words::taken_again(&self.holds(child)),
            Some(Mark::Item(_)) if state.tag != self.history().entries().tag(from) => {
                words::taken_with_item(&tile)
            }
            Some(Mark::Gate(_)) => words::taken_through_gate(&tile),
            _ => puzzle.taken(state),
        }
    }

    fn seen(&self, from: EntryId, offered: RawState, earlier: EntryId) -> Message {
        if self.compares_costs() {
            let moves = self.history().depth(from) as u32 + 1;
            return words::no_cheaper(self.puzzle.cost(offered, moves), self.cost(earlier));
        }
        if self.strategy.reenters() {
            return words::no_better(&self.holds(earlier));
        }
        let pushed = self.history().push_step(earlier);
        let popped = self.history().listing_step(earlier);
        // A queue marks a state when it pushes it, and a stack when it pops it.
        let when = match (self.history().clock(), self.strategy.open_set(), popped) {
            (Clock::Levels, ..) => words::at_step(pushed),
            (Clock::Expansions, OpenSet::Stack, Some(popped)) => words::popped_at_step(popped),
            (Clock::Expansions, ..) => words::pushed_at_step(pushed),
        };
        let earlier = self.history().entries().state(earlier);
        self.puzzle.seen(offered, earlier, &when)
    }
}

pub fn tone_of<Refusal>(judged: JudgedMove<Refusal>) -> Tone {
    match judged.verdict {
        Verdict::Taken(_) | Verdict::TakenAtOnce(_) => Tone::Taken,
        Verdict::Edge | Verdict::Wall | Verdict::Seen { .. } => Tone::Faint,
        Verdict::Refused(_) | Verdict::Dropped | Verdict::NotTried => Tone::Refused,
    }
}
