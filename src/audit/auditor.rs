//! A replayed search beside its outcome and the right answer, and the answers that its entries give.

use rustc_hash::FxHashSet;

use super::arrivals::Arrivals;
use super::move_lines::MoveLines;
use super::outcome::Outcome;
use super::replay::{Arrival, Replay};
use crate::grid::Direction;
use crate::history::EntryId;
use crate::search::{Aim, Rules, Summary};

/// How judges write that there is no answer.
pub const NO_ANSWER: i64 = -1;

pub struct Auditor<'a, R> {
    pub replay: &'a Replay<R>,
    pub move_lines: &'a MoveLines,
    pub outcome: &'a Outcome,
    /// The right answer.
    pub expected: i64,
}

impl<R: Rules> Auditor<'_, R> {
    /// Whether its legal entries hold the right answer. If not, and it prints that answer all the
    /// same, then it does work that the transcript does not show.
    pub fn is_search_complete(&self) -> bool {
        match R::AIM {
            Aim::Goal => {
                self.expected == NO_ANSWER
                    || self.best_goal().is_some()
                    || self.sightings().any(|(_, answer)| answer == self.expected)
            }
            Aim::MostCells => {
                self.answer_of_cells(Arrivals::of_program(self.replay).cells()) == self.expected
            }
            Aim::EveryCell => {
                self.time_of_flood(|entry| self.replay.is_legal(entry)) == self.expected
            }
        }
    }

    /// The entry whose route gives the answer that the program printed, if any does.
    pub fn answering_entry(&self) -> Option<EntryId> {
        let unknown = || (*self.outcome == Outcome::Unknown).then(|| self.implied_answer());
        let answer = self.outcome.number().or_else(unknown)?;
        let goals = self.goals().filter(|&goal| self.answer_of(goal) == answer);
        goals.min_by_key(|&goal| !self.replay.is_legal(goal))
    }

    /// What a program that made this search would print.
    pub(super) fn implied_answer(&self) -> i64 {
        let tests_late = self.replay.tests_when_popping();
        let counts = |&entry: &EntryId| self.replay.is_legal(entry) || !tests_late;
        if R::AIM == Aim::EveryCell {
            return self.time_of_flood(|entry| counts(&entry));
        }
        if R::AIM == Aim::MostCells {
            let entries = self.entries().filter(counts);
            let cells: FxHashSet<_> = entries.map(|entry| self.replay.cell(entry)).collect();
            return self.answer_of_cells(cells.len());
        }
        let reached = self.goals().filter(counts).map(|goal| self.answer_of(goal));
        let seen = || self.sightings().map(|(_, answer)| answer).min();
        let has_stopped_at_sight = self
            .replay
            .transcript
            .last_popped()
            .is_some_and(|last| self.sightings().any(|(entry, _)| entry == last));
        let seen = || seen().filter(|_| has_stopped_at_sight);
        reached.min().or_else(seen).unwrap_or(NO_ANSWER)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = EntryId> + use<R> {
        self.replay.transcript.entry_ids()
    }

    /// In the order popped. A goal is not expanded.
    pub(super) fn expanded(&self) -> impl Iterator<Item = EntryId> {
        let popped = self.replay.transcript.pops.iter().map(|pop| pop.entry);
        popped.filter(|&entry| !self.replay.is_goal(entry))
    }

    pub(super) fn goals(&self) -> impl Iterator<Item = EntryId> {
        self.entries().filter(|&entry| self.replay.is_goal(entry))
    }

    /// A legal goal that gives the right answer; if there is a choice, one that was popped.
    pub(super) fn best_goal(&self) -> Option<EntryId> {
        let is_best =
            |&goal: &EntryId| self.replay.is_legal(goal) && self.answer_of(goal) == self.expected;
        let is_unpopped = |&goal: &EntryId| !self.replay.transcript.is_expanded(goal);
        self.goals().filter(is_best).min_by_key(is_unpopped)
    }

    /// Each expanded entry that is one move from a goal, with the answer that this move gives.
    pub(super) fn sightings(&self) -> impl Iterator<Item = (EntryId, i64)> {
        let replay = self.replay;
        let sighting = move |from: EntryId| {
            replay.pos(from)?;
            let mut next = Direction::ALL
                .into_iter()
                .filter_map(|direction| replay.step(replay.state(from), direction).ok());
            let state = next.find(|&state| replay.rules.is_goal(state))?;
            let moves = replay.moves(from) + 1;
            Some((from, self.answer_after(Arrival { state, moves })))
        };
        self.expanded().filter_map(sighting)
    }

    pub(super) fn answer_of(&self, goal: EntryId) -> i64 {
        self.answer_after(self.replay.arrival(goal))
    }

    pub(super) fn answer_after(&self, arrival: Arrival) -> i64 {
        self.answer(Summary {
            cost_to_goal: Some(arrival.cost(&self.replay.rules).into()),
            ..Summary::default()
        })
    }

    pub(super) fn answer_of_cells(&self, cells: usize) -> i64 {
        self.answer(Summary {
            distinct_states: cells as u64,
            ..Summary::default()
        })
    }

    pub(super) fn answer(&self, summary: Summary) -> i64 {
        let answer = self.replay.rules.answer(summary);
        answer.map_or(NO_ANSWER, |answer| answer as i64)
    }
}
