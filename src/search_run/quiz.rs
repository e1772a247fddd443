//! Predicting a search: the cells of its next frontier, or the one that it expands next.

use super::happenings::Happening;
use super::layers::Subject;
use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::Verdict;
use crate::grid::{BitGrid, Pos};
use crate::history::{Clock, EntryId, Fate};
use crate::messages::{Message, predict as words, search};
use crate::scene::{Moment, Quiz, Recording};
use crate::search::{OpenSet, Priority};

/// This many steps are searched for something that is no milestone, since a key must not wait.
const STEPS_SEARCHED: usize = 64;

/// Looking up the visits to one cell takes as long as going through this many entries.
const ENTRIES_PER_LOOKUP: usize = 32;

impl<P: Painter + Narrator> Quiz for SearchRun<P> {
    fn step_asked(&self, step: u64) -> Option<u64> {
        let has_ended = self.progress().last.is_some_and(|last| step >= last);
        (!has_ended).then_some(step + 1)
    }

    fn question(&self, asked: u64) -> Message {
        match self.history().clock() {
            Clock::Levels => words::mark_the_frontier(asked),
            Clock::Expansions => words::mark_the_next_pop(asked),
        }
    }

    fn cells(&self, asked: u64) -> BitGrid {
        let history = self.history();
        let mut cells = BitGrid::empty(history.entries().size());
        let listed = history.listed_by(asked);
        if listed.len() / ENTRIES_PER_LOOKUP > cells.size().cells() {
            for pos in cells.size().positions() {
                cells.set(pos, self.listed_at(asked, pos).next().is_some());
            }
        } else {
            listed.for_each(|entry| cells.set(history.entries().pos(entry), true));
        }
        cells
    }

    fn why(&self, asked: u64, pos: Pos) -> Message {
        if self.puzzle.walls().get(pos) {
            return self.puzzle.why_walled_off(pos);
        }
        match (self.history().clock(), self.listed_at(asked, pos).last()) {
            (Clock::Levels, Some(entry)) => self.why_entered(entry),
            (Clock::Levels, None) => self.why_not_entered(asked, pos),
            (Clock::Expansions, Some(entry)) => self.why_popped(entry),
            (Clock::Expansions, None) => self.why_not_popped(asked, pos),
        }
    }

    fn is_as_good(&self, asked: u64, pos: Pos) -> bool {
        let OpenSet::Heap(priority) = self.strategy.open_set() else {
            return false;
        };
        let rank = |entry| self.rank(entry, priority).0;
        self.open_before(asked, pos).map(rank) == Some(rank(self.popped_at(asked)))
    }

    fn interesting_from(&self, step: u64) -> Option<u64> {
        let progress = self.progress();
        let milestone = self.milestone_from(step).map(|milestone| milestone.step);
        let known = milestone.or(progress.last).filter(|&known| known >= step);
        let mut before = (step..=known.unwrap_or(progress.recorded)).take(STEPS_SEARCHED);
        before.find(|&step| self.is_interesting(step)).or(known)
    }
}

impl<P: Painter + Narrator> SearchRun<P> {
    fn is_interesting(&self, step: u64) -> bool {
        let happenings = self.happenings(&self.snapshot(Moment::at(step)), Subject::AllWaves);
        happenings
            .iter()
            .any(|happening| !matches!(happening, Happening::DeadEnd(_)))
    }

    /// The entries on a cell that a step lists, newest first.
    fn listed_at(&self, step: u64, pos: Pos) -> impl Iterator<Item = EntryId> {
        self.history().visits_listed(pos, step..=step)
    }

    fn why_entered(&self, entry: EntryId) -> Message {
        let history = self.history();
        let entries = history.entries();
        let Some((parent, from)) = history.parent(entry).zip(history.came_from(entry)) else {
            return words::IS_A_START;
        };
        let holds = self.holds(entry);
        if entries.is_revisit(entry) && self.strategy.reenters() && self.tag_layers.is_none() {
            words::entered_with_more(from, &holds)
        } else if entries.is_revisit(entry) {
            words::entered_as_a_new_state(from, &holds)
        } else if entries.pos(parent) != from {
            words::entered_for_free(from)
        } else if self.tile_name(entries.pos(entry)).is_some() {
            // On a door or a wall, the puzzle's own rule is the reason.
            words::tried_from(from, &self.taken(parent, entry))
        } else {
            words::entered_first(from)
        }
    }

    /// What became of each move that the frontier made towards the cell.
    fn why_not_entered(&self, asked: u64, pos: Pos) -> Message {
        let history = self.history();
        let size = history.entries().size();
        let mut verdicts = Vec::new();
        for neighbour in size.neighbours(pos) {
            // Of the states on one cell, the newest speaks for all.
            let Some(from) = self.listed_at(asked - 1, neighbour).next() else {
                continue;
            };
            let is_towards_it = |way| size.neighbour(neighbour, way) == Some(pos);
            let judged = (history.fate(from) == Fate::Expanded).then(|| self.moves_from(from));
            let judged = judged
                .into_iter()
                .flatten()
                .find(|it| is_towards_it(it.direction));
            let verdict = match judged {
                Some(judged) if !matches!(judged.verdict, Verdict::Taken(_)) => {
                    self.reason(from, judged)
                }
                _ => search::DROPPED_BY_RESTART,
            };
            verdicts.push(words::tried_from(neighbour, &verdict));
        }
        if !verdicts.is_empty() {
            Message::sentences(verdicts)
        } else if self.listed_at(asked - 1, pos).next().is_some() {
            words::WAS_IN_THE_FRONTIER
        } else {
            words::NOT_NEXT_TO_THE_FRONTIER
        }
    }

    fn why_popped(&self, entry: EntryId) -> Message {
        match self.strategy.open_set() {
            OpenSet::Queue => words::IS_THE_OLDEST,
            OpenSet::Stack => words::IS_THE_NEWEST,
            OpenSet::Heap(priority) => words::is_the_least(&self.rank(entry, priority).1),
        }
    }

    fn why_not_popped(&self, asked: u64, pos: Pos) -> Message {
        let history = self.history();
        let Some(entry) = self.open_before(asked, pos) else {
            let end = self.snapshot(Moment::at(asked - 1)).end();
            return match history.entries().visits(pos, end).next() {
                Some(_) => words::IS_CLOSED,
                None => words::NOT_PUSHED_YET,
            };
        };
        let popped = self.popped_at(asked);
        let other = history.entries().pos(popped);
        match self.strategy.open_set() {
            OpenSet::Queue => words::waits_behind_an_older(other),
            OpenSet::Stack => words::waits_under_a_newer(other),
            OpenSet::Heap(priority) => {
                let (own, own_words) = self.rank(entry, priority);
                let (least, least_words) = self.rank(popped, priority);
                if own > least {
                    words::waits_behind_a_lesser(&own_words, other, &least_words)
                } else if self.cost(entry) < self.cost(popped)
                    && priority == Priority::CostPlusEstimate
                {
                    words::ties_with_a_costlier(&own_words, other)
                } else {
                    words::ties_with_a_newer(&own_words, other)
                }
            }
        }
    }

    fn popped_at(&self, step: u64) -> EntryId {
        self.history().listed_by(step).start
    }

    /// Of the entries on a cell that could be popped at a step, the one that would be first.
    fn open_before(&self, step: u64, pos: Pos) -> Option<EntryId> {
        let before = self.snapshot(Moment::at(step - 1));
        let visits = self.history().entries().visits(pos, before.end());
        let mut open = visits.filter(|&entry| {
            before.is_waiting(entry) && self.overtaken_at(&before, entry).is_none()
        });
        match self.strategy.open_set() {
            OpenSet::Heap(priority) => open.min_by_key(|&entry| self.rank(entry, priority).0),
            OpenSet::Queue | OpenSet::Stack => open.next(),
        }
    }

    /// What a heap sorts an entry by, and that in words.
    fn rank(&self, entry: EntryId, priority: Priority) -> (u32, Message) {
        let (cost, estimate) = (self.cost(entry), self.estimate(entry));
        match priority {
            Priority::Cost => (cost, words::cost(cost)),
            Priority::Estimate => (estimate, words::estimate(estimate)),
            Priority::CostPlusEstimate => (cost + estimate, words::sum(cost, estimate)),
        }
    }
}
