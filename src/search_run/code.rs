//! The pseudocode: a strategy's lines, with the puzzle's own in their places. One line is current.

use super::happenings::Happening;
use super::narrator::{Act, CodeText, Narrator};
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::{JudgedMove, Verdict};
use crate::history::{Clock, EntryId, Fate, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::CodeLine;
use crate::search::{Priority, Strategy, Tag};

const QUEUE: &[(Act, Message)] = &[
    (Act::Start, words::CODE_START),
    (Act::Pop, words::CODE_POP),
    (Act::Wall, words::CODE_WALL),
    (Act::Refuse, words::CODE_REFUSE),
    (Act::Change, words::CODE_CHANGE),
    (Act::Seen, words::CODE_SEEN),
    (Act::Push, words::CODE_MARK_AND_PUSH),
    (Act::Finish, words::CODE_FINISH),
    (Act::GiveUp, words::CODE_EMPTY),
];

const DEQUE: &[(Act, Message)] = &[
    (Act::Start, words::CODE_START_ON_DEQUE),
    (Act::Pop, words::CODE_POP_FRONT),
    (Act::Wall, words::CODE_WALL),
    (Act::Refuse, words::CODE_REFUSE),
    (Act::Seen, words::CODE_SEEN_OR_MARK),
    (Act::Push, words::CODE_PUSH_BACK),
    (Act::PushFree, words::CODE_PUSH_FREE),
    (Act::Remark, words::CODE_AS_IF_IN_FRONT),
    (Act::Finish, words::CODE_FINISH),
    (Act::GiveUp, words::CODE_EMPTY),
];

const STACK: &[(Act, Message)] = &[
    (Act::Start, words::CODE_START),
    (Act::Pop, words::CODE_POP_NEWEST),
    (Act::Take, words::CODE_TAKE),
    (Act::Wall, words::CODE_WALL),
    (Act::Refuse, words::CODE_REFUSE),
    (Act::Change, words::CODE_CHANGE),
    (Act::Seen, words::CODE_SEEN),
    (Act::Push, words::CODE_PUSH),
    (Act::GiveUp, words::CODE_EMPTY),
];

/// The three that keep a heap differ in what they pop, and in what they take for seen.
fn heap(priority: Priority) -> [(Act, Message); 9] {
    let (pop, seen, push) = match priority {
        Priority::Estimate => (
            words::CODE_POP_NEAREST,
            words::CODE_SEEN,
            words::CODE_MARK_AND_PUSH,
        ),
        Priority::Cost => (
            words::CODE_POP_CHEAPEST,
            words::CODE_NO_CHEAPER,
            words::CODE_PUSH_CHEAPER,
        ),
        Priority::CostPlusEstimate => (
            words::CODE_POP_LEAST_SUM,
            words::CODE_NO_CHEAPER,
            words::CODE_PUSH_CHEAPER,
        ),
    };
    [
        (Act::Start, words::CODE_START),
        (Act::Pop, pop),
        (Act::Take, words::CODE_CLOSE),
        (Act::Wall, words::CODE_WALL),
        (Act::Refuse, words::CODE_REFUSE),
        (Act::Change, words::CODE_CHANGE),
        (Act::Seen, seen),
        (Act::Push, push),
        (Act::GiveUp, words::CODE_EMPTY),
    ]
}

/// Of the four moves of a pop, the one whose act comes first here stands for them all.
const MOST_TELLING_FIRST: [Act; 7] = [
    Act::Finish,
    Act::Refuse,
    Act::Change,
    Act::Push,
    Act::PushFree,
    Act::Seen,
    Act::Wall,
];

impl<P: Painter + Narrator> SearchRun<P> {
    pub(super) fn code_lines(&self, snapshot: &Snapshot<'_>) -> Vec<CodeLine> {
        let current = self.current_act(snapshot);
        let usual = match self.strategy {
            Strategy::ZeroOne => DEQUE,
            Strategy::Stack => STACK,
            Strategy::Heap(priority) => &heap(priority),
            _ => QUEUE,
        };
        let mut lines = Vec::new();
        for (act, usual) in usual {
            let own = self.puzzle.code(self.strategy, *act);
            let CodeText { text, is_mistake } = own.unwrap_or(CodeText::right(usual.clone()));
            if !is_mistake && !self.puzzle.can_happen(*act) {
                continue;
            }
            lines.push(CodeLine {
                job: *act as u8,
                text,
                is_current: *act == current,
                is_mistake,
            });
        }
        lines
    }

    fn current_act(&self, snapshot: &Snapshot<'_>) -> Act {
        let tests_when_taking = self.strategy.takes_one_state_at_a_time();
        if snapshot.is_final {
            return match snapshot.goal() {
                Some(_) if tests_when_taking => Act::Take,
                Some(_) => Act::Finish,
                None => Act::GiveUp,
            };
        }
        let Some(popped) = snapshot.last_popped() else {
            return Act::Start;
        };
        if !snapshot.shows_popped() {
            let happenings = self.happenings(snapshot, self.subject(snapshot, None));
            return happenings.first().map_or(Act::Push, act_of_happening);
        }
        match self.current_move(snapshot) {
            Some(judged) => self.act_of(popped, judged).unwrap_or(Act::Pop),
            None if tests_when_taking && self.history().fate(popped) != Fate::Stale => Act::Take,
            None => Act::Pop,
        }
    }

    /// The move of the entry just popped that the current line of the pseudocode decides.
    pub(super) fn current_move(&self, snapshot: &Snapshot<'_>) -> Option<JudgedMove<P::Refusal>> {
        let history = self.history();
        let popped = snapshot.last_popped()?;
        if history.fate(popped) != Fate::Expanded {
            return None;
        }
        let mut moves = self.moves_from(popped).into_iter();
        if history.clock() == Clock::Expansions && snapshot.is_fine_step() {
            // Here a fine step is a single pop or push.
            let pushed = snapshot.just_pushed.clone().next()?;
            return moves.find(|judged| judged.verdict == Verdict::Taken(pushed));
        }
        let rank = |judged: &JudgedMove<P::Refusal>| {
            let act = self.act_of(popped, *judged);
            let place = MOST_TELLING_FIRST
                .iter()
                .position(|&other| Some(other) == act);
            place.unwrap_or(MOST_TELLING_FIRST.len())
        };
        moves.rev().min_by_key(rank)
    }

    /// The line that settles a move, if the search gets as far as trying it.
    fn act_of(&self, from: EntryId, judged: JudgedMove<P::Refusal>) -> Option<Act> {
        let entries = self.history().entries();
        let has_deque = self.strategy == Strategy::ZeroOne;
        let is_free = self.puzzle.is_free(judged.direction);
        Some(match judged.verdict {
            Verdict::Edge | Verdict::Wall => Act::Wall,
            Verdict::Refused(_) => Act::Refuse,
            Verdict::Taken(_) | Verdict::TakenAtOnce(_) if has_deque && is_free => Act::PushFree,
            Verdict::Seen { .. } | Verdict::TakenAtOnce(_) => Act::Seen,
            Verdict::Taken(_) if has_deque => Act::Push,
            Verdict::Taken(child)
                if !self.strategy.takes_one_state_at_a_time()
                    && self.history().goal() == Some(child) =>
            {
                Act::Finish
            }
            Verdict::Taken(child) if self.has_changed(entries.tag(from), entries.tag(child)) => {
                Act::Change
            }
            Verdict::Taken(_) => Act::Push,
            Verdict::Dropped | Verdict::NotTried => return None,
        })
    }

    /// A cost changes with nearly every move, and beside a stack or a heap the push is the news.
    fn has_changed(&self, before: Tag, after: Tag) -> bool {
        if self.strategy.takes_one_state_at_a_time() {
            self.puzzle.class(before) != self.puzzle.class(after)
        } else {
            before != after
        }
    }
}

/// A whole level runs through every line, so the one that is lit is that of its news.
fn act_of_happening<Refusal>(happening: &Happening<Refusal>) -> Act {
    match happening {
        Happening::Arrivals(arrivals)
            if arrivals.iter().all(|arrival| arrival.mark.item().is_none()) =>
        {
            Act::Refuse
        }
        Happening::Arrivals(_) | Happening::TrailTurns(_) | Happening::LayersOpen(..) => {
            Act::Change
        }
        Happening::Reentries(..) => Act::Push,
        Happening::Blocked(..) => Act::Refuse,
        Happening::WaveEnds(_) => Act::Seen,
        Happening::DeadEnd(_) => Act::Wall,
    }
}
