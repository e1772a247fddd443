//! What is said of a search at a moment, and what fills its panes.

use super::inspector::Inspector;
use super::narrator::Narrator;
use super::painter::Painter;
use super::reasons::tone_of;
use super::route::Leg;
use super::run::SearchRun;
use crate::history::{Clock, EntryId, Fate, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::{
    Bullet, CodeLine, Explanation, Mark, Moment, Note, NoteList, Pane, Quiz, Recording, Selection,
    Sentence, Tone, WaitingList,
};

impl<P: Painter + Narrator> Explanation for SearchRun<P> {
    fn narrate(&self, at: Moment, selection: Selection) -> Vec<Sentence> {
        let snapshot = &self.snapshot(at);
        self.narration(snapshot, self.subject(snapshot, selection.layer))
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

    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> NoteList {
        Inspector::new(self, self.snapshot(at)).notes(selection, rows)
    }

    fn visits(&self, at: Moment, selection: Selection) -> usize {
        self.visits_at_cursor(&self.snapshot(at), selection).len()
    }

    fn code(&self, at: Moment) -> Vec<CodeLine> {
        self.code_lines(&self.snapshot(at))
    }

    fn panes(&self, has_fine_steps: bool) -> Vec<Pane> {
        let mut panes = match self.history().clock() {
            _ if has_fine_steps => vec![Pane::Moves, Pane::Code, Pane::Waiting, Pane::Layers],
            Clock::Levels => vec![Pane::Layers, Pane::Code, Pane::Waiting],
            Clock::Expansions => vec![Pane::Layers, Pane::Waiting, Pane::Moves, Pane::Code],
        };
        panes.retain(|&pane| match pane {
            Pane::Layers => self.puzzle.layering().is_some(),
            // Its first row is the next state to be expanded.
            Pane::Waiting => !self.hides_future || self.history().clock() == Clock::Levels,
            _ => true,
        });
        panes
    }

    fn quiz(&self) -> Option<&dyn Quiz> {
        Some(self)
    }

    fn waiting(&self, at: Moment, rows: usize) -> WaitingList {
        self.waiting_list(&self.snapshot(at), rows)
    }

    fn moves(&self, at: Moment) -> NoteList {
        let snapshot = &self.snapshot(at);
        let remark = |text| vec![Note::new(Tone::Faint, text)];
        let Some(popped) = snapshot.last_popped() else {
            return NoteList {
                title: words::MOVES_TITLE,
                notes: remark(words::NOTHING_POPPED_YET),
            };
        };
        NoteList {
            title: words::moves_title(&self.describe(popped)),
            notes: match self.history().fate(popped) {
                Fate::Stale => remark(words::PASSED_OVER),
                Fate::Goal => remark(words::IS_THE_GOAL),
                Fate::Expanded | Fate::Waits | Fate::Dropped => {
                    self.notes_on_moves(snapshot, popped)
                }
            },
        }
    }

    fn legs(&self, at: Moment) -> Option<NoteList> {
        let goal = self
            .snapshot(at)
            .goal()
            .filter(|_| self.has_several_waves())?;
        let route = self.stretches_to(goal)?;
        let note = |leg: Leg| {
            let text = self.leg_in_words(leg, &self.gates_on(leg, &route))?;
            Some(Note::new(Tone::Plain, text).after(Bullet::Line(leg.hue)))
        };
        let notes: Vec<Note> = self.legs_to(goal).into_iter().filter_map(note).collect();
        (notes.len() > 1).then(|| NoteList {
            title: words::legs_title(self.history().depth(goal)),
            notes,
        })
    }
}

impl<P: Painter + Narrator> SearchRun<P> {
    /// The pointer stands at the move that the current line of the pseudocode decides.
    fn notes_on_moves(&self, snapshot: &Snapshot<'_>, popped: EntryId) -> Vec<Note> {
        let entries = self.history().entries();
        let current = self
            .current_move(snapshot)
            .filter(|_| !snapshot.is_final)
            .map(|judged| judged.direction);
        let mut notes = Vec::new();
        for judged in self.moves_from(popped) {
            let arrow = judged.direction.arrow();
            let reason = self.reason(popped, judged);
            let text = match entries
                .size()
                .neighbour(entries.pos(popped), judged.direction)
            {
                Some(to) => words::move_to(arrow, to, &reason),
                None => words::move_verdict(arrow, &reason),
            };
            let bullet = if current == Some(judged.direction) {
                Bullet::Current
            } else {
                Bullet::Blank
            };
            notes.push(Note::new(tone_of(judged), text).after(bullet));
        }
        notes
    }

    /// A route that ends on picking something up has a last leg of no moves, which is not told.
    pub(super) fn leg_in_words(&self, leg: Leg, gates: &[char]) -> Option<Message> {
        let history = self.history();
        let moves = history.depth(leg.last) - history.depth(leg.first);
        let state = history.entries().state(leg.last);
        let end = match self.puzzle.mark_of(state) {
            Some(Mark::Exit) => words::THE_EXIT,
            Some(mark) => self.puzzle.name_of_mark(mark),
            None => Message::verbatim(state.pos),
        };
        (moves > 0).then(|| match gates {
            [] => words::leg(moves, &end),
            _ => words::leg_through(moves, gates, &end),
        })
    }
}
