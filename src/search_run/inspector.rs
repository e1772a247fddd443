//! What there is to know about the cell under the cursor: its visits, what became of each move
//! out of one, and why it is not entered.

use super::narrator::{Narrator, Unreached};
use super::obstacle::{Blockage, Obstacle};
use super::painter::Painter;
use super::reasons::tone_of;
use super::run::SearchRun;
use super::verdict::{JudgedMove, Verdict};
use crate::grid::Pos;
use crate::history::{Clock, EntryId, Fate, History, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::{Note, NoteList, Recording, Selection, Tone, notes_around};
use crate::search::{OpenSet, Priority};

pub struct Inspector<'a, P: Painter> {
    run: &'a SearchRun<P>,
    history: &'a History,
    snapshot: Snapshot<'a>,
    notes: Vec<Note>,
}

impl<'a, P: Painter + Narrator> Inspector<'a, P> {
    pub fn new(run: &'a SearchRun<P>, snapshot: Snapshot<'a>) -> Self {
        Self {
            run,
            history: run.history(),
            snapshot,
            notes: Vec::new(),
        }
    }

    /// It lists at most `rows` visits.
    pub fn notes(mut self, selection: Selection, rows: usize) -> NoteList {
        let Some(pos) = selection.cursor else {
            return NoteList::default();
        };
        let visits = self.run.visits_at_cursor(&self.snapshot, selection);
        // Where steps count expansions, an entry that is pushed has not visited its cell yet.
        let heading = match self.history.clock() {
            Clock::Levels => words::cell_heading,
            Clock::Expansions => words::cell_heading_of_entries,
        };
        let cell = match self.run.tile_name(pos) {
            Some(tile) => words::cell_with(pos, &tile),
            None => Message::verbatim(pos),
        };
        let title = heading(&cell, visits.len());
        if visits.is_empty() {
            self.say(Tone::Plain, self.why_no_visit(pos));
        } else {
            let chosen = selection.visit.min(visits.len() - 1);
            self.notes = notes_around(&visits, chosen, rows, |&entry| self.visit_in_words(entry));
            self.tell_fate(visits[chosen]);
        }
        self.list_attempts_to_enter(pos);
        NoteList {
            title,
            notes: self.notes,
        }
    }

    fn say(&mut self, tone: Tone, text: Message) {
        self.notes.push(Note::new(tone, text));
    }

    fn visit_in_words(&self, entry: EntryId) -> Message {
        let mut when = self.when(entry);
        if self.run.puzzle.has_holdings() {
            when = words::when_and_what(&when, &self.run.holds(entry));
        }
        match self.history.came_from(entry) {
            Some(pos) => words::visit(&when, pos),
            None => words::visit_at_start(&when),
        }
    }

    /// The step that has listed the entry, or else how it stands.
    fn when(&self, entry: EntryId) -> Message {
        let is_listed = self.history.clock() == Clock::Levels || !self.snapshot.is_waiting(entry);
        match self.history.listing_step(entry) {
            Some(step) if is_listed => words::at_step(step),
            _ if self.run.overtaken_at(&self.snapshot, entry).is_some() => words::STALE,
            _ if self.snapshot.is_waiting(entry) => words::WAITING,
            _ => words::DROPPED,
        }
    }

    fn tell_fate(&mut self, entry: EntryId) {
        if let OpenSet::Heap(Priority::CostPlusEstimate | Priority::Estimate) =
            self.run.strategy.open_set()
        {
            let (cost, estimate) = (self.run.cost(entry), self.run.estimate(entry));
            self.say(Tone::Plain, words::cost_and_estimate(cost, estimate));
        }
        let is_done = self.run.progress().last.is_some();
        let is_hidden = self.run.hides_future && self.snapshot.is_waiting(entry);
        let fate = if is_hidden {
            Fate::Waits
        } else {
            self.history.fate(entry)
        };
        let remark = match fate {
            Fate::Expanded => return self.list_moves(entry),
            Fate::Waits if is_done && !is_hidden => words::NEVER_POPPED,
            Fate::Waits => match self.run.strategy.open_set() {
                OpenSet::Queue => words::WAITS_IN_QUEUE,
                OpenSet::Stack => words::WAITS_ON_STACK,
                OpenSet::Heap(_) => words::WAITS_IN_HEAP,
            },
            Fate::Stale => words::PASSED_OVER,
            Fate::Dropped => words::DROPPED_UNPOPPED,
            Fate::Goal => words::IS_THE_GOAL,
        };
        self.say(Tone::Faint, remark);
    }

    fn list_moves(&mut self, from: EntryId) {
        if self.snapshot.is_waiting(from) {
            self.say(
                Tone::Faint,
                match self.run.strategy.open_set() {
                    OpenSet::Queue => words::WHEN_POPPED_FROM_QUEUE,
                    OpenSet::Stack => words::WHEN_POPPED_FROM_STACK,
                    OpenSet::Heap(_) => words::WHEN_POPPED_FROM_HEAP,
                },
            );
        }
        for judged in self.run.moves_from(from) {
            let line =
                words::move_verdict(judged.direction.arrow(), &self.run.reason(from, judged));
            self.say(tone_of(judged), line);
            self.show_working(judged);
        }
    }

    /// The latest try from each side that did not get in, or that has working to show.
    fn list_attempts_to_enter(&mut self, pos: Pos) {
        let entries = self.history.entries();
        let is_unvisited = entries.visits(pos, self.snapshot.end()).next().is_none();
        for neighbour in entries.size().neighbours(pos) {
            // In a queue, the newest visits all wait.
            let end = self
                .snapshot
                .waiting_range()
                .map_or(self.snapshot.end(), |waiting| waiting.start);
            let mut visits = entries.visits(neighbour, end);
            let Some(from) = visits.find(|&entry| self.snapshot.has_expanded(entry)) else {
                continue;
            };
            for judged in self.run.moves_from(from) {
                let Some(attempt) = judged.attempt.filter(|attempt| attempt.to == pos) else {
                    continue;
                };
                let is_telling = !matches!(judged.verdict, Verdict::Seen { .. })
                    && self.run.puzzle.working(attempt).is_some();
                if is_unvisited || is_telling {
                    let line = words::attempt_from(neighbour, &self.run.reason(from, judged));
                    self.say(tone_of(judged), line);
                    self.show_working(judged);
                }
            }
        }
    }

    fn show_working(&mut self, judged: JudgedMove<P::Refusal>) {
        if let Some(working) = judged
            .attempt
            .and_then(|attempt| self.run.puzzle.working(attempt))
        {
            self.say(Tone::Plain, words::indented(&working));
        }
    }

    fn why_no_visit(&self, pos: Pos) -> Message {
        if self.run.puzzle.walls().get(pos) {
            return self.run.puzzle.why_walled_off(pos);
        }
        let first = self.history.entries().first_visits().at(pos);
        let is_reached = first.is_some_and(|first| first < self.snapshot.end());
        if self.run.hides_future && !is_reached && !self.snapshot.is_final {
            return words::NOT_REACHED_YET;
        }
        if let Some(first) = first {
            return match self.history.clock() {
                _ if is_reached => words::NOT_IN_THIS_LAYER,
                Clock::Levels => words::reached_later(self.history.push_step(first)),
                Clock::Expansions => words::pushed_later(self.history.push_step(first)),
            };
        }
        match self.run.distance(pos) {
            Some(distance) => self.why_never_reached(pos, distance),
            None if self.run.progress().last.is_some() => self.run.puzzle.why_walled_off(pos),
            None => words::NOT_REACHED_SO_FAR,
        }
    }

    fn why_never_reached(&self, pos: Pos, distance: u32) -> Message {
        let last_step = self.history.step_count() - 1;
        let has_goal = self.history.goal().is_some();
        if has_goal && self.history.clock() == Clock::Levels && u64::from(distance) > last_step {
            return words::too_far(distance, last_step);
        }
        let info = self.run.info();
        let obstacle = self.run.obstacle(pos);
        let cell = Unreached {
            pos,
            distance,
            algorithm: &info.name,
            is_mistake: info.flaw.is_some(),
            is_exhausted: !has_goal,
            refused: obstacle.and_then(Obstacle::refused),
        };
        if let Some(own_words) = self.run.puzzle.why_unreached(&cell) {
            return own_words;
        }
        let Some(Obstacle { from, to, blockage }) = obstacle else {
            return words::NEVER_REACHED;
        };
        match blockage {
            Blockage::Refused(refusal) => {
                let refusal = self.run.puzzle.refusal(refusal);
                if has_goal {
                    words::way_is_refused_until_the_end(to, &refusal, last_step)
                } else {
                    words::way_is_refused(to, &refusal, &info.name)
                }
            }
            Blockage::Dropped => words::way_is_dropped(from),
            Blockage::SearchEnds => words::way_is_unfinished(from, last_step),
        }
    }
}
