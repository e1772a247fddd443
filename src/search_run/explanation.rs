//! What is said of a search at a moment: the narration, the answer and the list of what waits.

use std::ops::Range;

use super::inspector::Inspector;
use super::milestones::FirstArrival;
use super::narrator::{Ending, Narrator};
use super::painter::Painter;
use super::run::SearchRun;
use super::tag_layers::Opening;
use super::verdict::{Verdict, latest_like};
use crate::history::{Clock, EntryId, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::{
    CodeLine, Column, Explanation, Moment, Note, Recording, Selection, WaitingList,
};
use crate::search::{OpenSet, Strategy};

impl<P: Painter + Narrator> Explanation for SearchRun<P> {
    fn narrate(&self, at: Moment) -> Message {
        let snapshot = self.snapshot(at);
        if snapshot.is_final {
            return self.conclusion();
        }
        match self.history().clock() {
            Clock::Levels => self.narrate_level(&snapshot),
            Clock::Expansions => self.narrate_expansion(&snapshot),
        }
    }

    fn part_name(&self, at: Moment) -> Message {
        match self.history().clock() {
            _ if self.progress().last == Some(at.step) => words::DONE,
            Clock::Levels if at.step == self.progress().recorded => words::WHOLE_STEP,
            Clock::Levels => words::pops_done(at.parts_done(), self.parts(at.step)),
            Clock::Expansions if at.parts_done() == 0 => words::WHOLE_STEP,
            Clock::Expansions => words::parts_done(at.parts_done(), self.parts(at.step)),
        }
    }

    fn answer(&self, at: Moment) -> Option<Message> {
        let answer = self.recorder.answer();
        let answer = answer.map_or(Message::verbatim(-1), Message::verbatim);
        (self.progress().last == Some(at.step)).then_some(answer)
    }

    fn work(&self, at: Moment) -> Option<Message> {
        Some(match self.history().clock() {
            Clock::Levels => self.puzzle.entries(self.snapshot(at).end().into()),
            Clock::Expansions => words::expanded_so_far(at.step + 1),
        })
    }

    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> Vec<Note> {
        Inspector::new(self, self.snapshot(at)).notes(selection, rows)
    }

    fn visits(&self, at: Moment, selection: Selection) -> usize {
        self.visits_at_cursor(&self.snapshot(at), selection).count()
    }

    fn waiting(&self, at: Moment, rows: usize) -> WaitingList {
        let snapshot = self.snapshot(at);
        let count = snapshot.waiting_count();
        let mut columns = Column::of_position().to_vec();
        columns.extend(self.puzzle.columns());
        columns.push(Column::left(Message::default(), 0));
        let row = |entry| self.waiting_row(&snapshot, entry);
        let waiting = snapshot.waiting();
        let (title, rows) = match self.strategy.open_set() {
            OpenSet::Queue if self.strategy == Strategy::ZeroOne => (
                words::deque_title(count),
                waiting.take(rows).map(row).collect(),
            ),
            OpenSet::Queue => (
                words::queue_title(count),
                waiting.take(rows).map(row).collect(),
            ),
            OpenSet::Stack => (
                words::stack_title(count),
                waiting.rev().take(rows).map(row).collect(),
            ),
        };
        WaitingList {
            title,
            columns,
            rows,
        }
    }

    fn code(&self, at: Moment) -> Vec<CodeLine> {
        self.code_lines(&self.snapshot(at))
    }
}

impl<P: Painter + Narrator> SearchRun<P> {
    fn waiting_row(&self, snapshot: &Snapshot<'_>, entry: EntryId) -> Vec<Message> {
        let entries = self.history().entries();
        let state = entries.state(entry);
        let mut row = vec![
            Message::verbatim(state.pos.row),
            Message::verbatim(state.pos.col),
        ];
        row.extend(self.puzzle.row(state));
        row.push(if self.strategy.reenters() && entries.is_revisit(entry) {
            words::AGAIN
        } else if self.overtaken_at(snapshot, entry).is_some() {
            words::STALE
        } else {
            Message::default()
        });
        row
    }

    fn conclusion(&self) -> Message {
        let history = self.history();
        let entries = history.entries();
        let steps = history.step_count();
        let goal = history.goal();
        match (goal, history.clock()) {
            (None, Clock::Expansions) => match self.strategy.open_set() {
                OpenSet::Queue => words::queue_is_empty(steps),
                OpenSet::Stack => words::stack_is_empty(steps),
            },
            _ => self.puzzle.conclusion(Ending {
                goal: goal.map(|goal| entries.state(goal)),
                moves: goal.map_or(steps - 1, |goal| history.depth(goal)),
                entries: entries.len().into(),
                answer: self.recorder.answer(),
            }),
        }
    }

    fn narrate_level(&self, snapshot: &Snapshot<'_>) -> Message {
        let step = snapshot.at.step;
        if snapshot.newest_step() > 0 {
            let pushed = || snapshot.just_pushed.clone();
            let highlight = self
                .landmarks_reached(pushed())
                .or_else(|| self.layers_opened(pushed()))
                .or_else(|| self.reentries(pushed()));
            if let Some(highlight) = highlight {
                return highlight;
            }
        }
        match snapshot.last_popped().filter(|_| snapshot.is_fine_step()) {
            Some(popped) => self.narrate_pop(popped),
            None => {
                let level = self.history().listing(step);
                let first = self.history().entries().state(level.start);
                self.puzzle
                    .level(self.strategy, step, first, level.len() as u64)
            }
        }
    }

    fn narrate_expansion(&self, snapshot: &Snapshot<'_>) -> Message {
        let history = self.history();
        let Some(popped) = snapshot.last_popped() else {
            return Message::default();
        };
        let state = history.entries().state(popped);
        let holds = self.puzzle.holds(state);
        if !snapshot.is_fine_step() {
            let highlight = self.landmarks_reached(popped..popped + 1);
            return highlight.unwrap_or_else(|| self.narrate_pop(popped));
        }
        if let Some(pushed) = snapshot.just_pushed.clone().next() {
            let child = history.entries().state(pushed);
            return words::pushed(child.pos, &self.puzzle.holds(child), state.pos);
        }
        match self.overtaken_at(snapshot, popped) {
            Some(step) => words::popped_stale(state.pos, &holds, step),
            None => words::popped_to_expand(state.pos, &holds, history.depth(popped)),
        }
    }

    /// A sentence on one pop, and all that it pushes.
    fn narrate_pop(&self, popped: EntryId) -> Message {
        let history = self.history();
        let state = history.entries().state(popped);
        let holds = self.puzzle.holds(state);
        let pushed = history.pushed_by(popped);
        let mut directions = Vec::new();
        for judged in self.moves(popped) {
            if matches!(judged.verdict, Verdict::Taken(child) if pushed.contains(&child)) {
                directions.push(judged.direction);
            }
        }
        match pushed.len() {
            0 => words::popped_in_vain(state.pos, &holds),
            count => words::popped(
                state.pos,
                &holds,
                &self.puzzle.entries(count as u64),
                &directions,
            ),
        }
    }

    fn landmarks_reached(&self, listed: Range<EntryId>) -> Option<Message> {
        let sentence = |arrival: FirstArrival| {
            let state = self.history().entries().state(arrival.entry);
            self.puzzle.landmark(self.strategy, arrival.mark, state)
        };
        let sentences: Vec<Message> = self
            .milestones
            .arrivals_among(listed)
            .filter_map(sentence)
            .collect();
        (!sentences.is_empty()).then(|| Message::sentences(sentences))
    }

    fn layers_opened(&self, pushed: Range<EntryId>) -> Option<Message> {
        match self.tag_layers.as_ref()?.opened_by(pushed) {
            [] => None,
            [Opening { entry, .. }] => {
                let state = self.history().entries().state(*entry);
                Some(words::layer_opens(state.pos, &self.puzzle.holds(state)))
            }
            several => Some(self.puzzle.layers_open(several.len())),
        }
    }

    fn reentries(&self, pushed: Range<EntryId>) -> Option<Message> {
        if !self.strategy.reenters() {
            return None;
        }
        let entries = self.history().entries();
        let mut reentries = pushed.filter(|&entry| entries.is_revisit(entry));
        let entry = reentries.next()?;
        let state = entries.state(entry);
        let earlier = latest_like(&self.puzzle, self.history(), state, entry)?;
        let has = self.puzzle.holds(state);
        let had = self.puzzle.holds(entries.state(earlier));
        Some(match reentries.count() {
            0 => words::entered_again(state.pos, &has, &had),
            others => words::entered_again_with_others(state.pos, &has, &had, others),
        })
    }
}
