//! The panes of a program's search: its queue, the moves of a pop, and the inspector.

use super::fault_words::{quote, reason};
use super::search::AuditedSearch;
use crate::audit::{Arrival, EventId, SearchFault};
use crate::grid::{Direction, Pos};
use crate::history::EntryId;
use crate::messages::{Message, program as words, search};
use crate::scene::{
    Bullet, Column, Moment, Note, NoteList, Selection, Tone, WaitingList, notes_around,
};
use crate::search::RawState;
use crate::search_run::{Narrator, Painter};

/// Gives all the entries that ever lie on a cell, newest first.
pub type EntriesOn<'a> = &'a dyn Fn(Pos) -> Vec<EntryId>;

impl<P: Painter + Narrator> AuditedSearch<P> {
    /// In the order in which the program will pop them, which is the order of any kind of queue.
    pub(super) fn waiting(&self, events: EventId, rows: usize) -> WaitingList {
        let transcript = &self.replay.transcript;
        let pushes = transcript.pushed_before(events);
        let pops = transcript.popped_before(events);
        let discards = transcript.discards.partition_point(|it| it.at < events);
        let count = pushes - (pops + discards) as u32;
        let to_leave = transcript.pops[pops..]
            .iter()
            .chain(&transcript.discards[discards..]);
        let waiting = to_leave
            .map(|removal| removal.entry)
            .chain(self.left_over.iter().copied())
            .filter(|&entry| entry < pushes);
        let row = |entry| {
            vec![
                Message::verbatim(quote(transcript, entry)),
                Message::verbatim(self.replay.moves(entry)),
                self.truth(entry),
            ]
        };
        WaitingList {
            title: words::queue_title(count),
            columns: vec![
                Column::left(words::AS_IT_HOLDS_IT, 12),
                Column::right(words::MOVES, 5),
                Column::left(words::ROUTE_HOLDS, 0),
            ],
            rows: waiting.take(rows.min(count as usize)).map(row).collect(),
        }
    }

    fn truth(&self, entry: EntryId) -> Message {
        if self.replay.is_legal(entry) {
            self.describe(entry)
        } else {
            words::by_an_illegal_route(self.replay.cell(entry))
        }
    }

    /// At the fault's moment they follow its explanation.
    pub(super) fn moves(&self, at: Moment, entries_on: EntriesOn<'_>) -> NoteList {
        let popped = self.expanding(self.timeline.events_done(at));
        if let Some(fault) = self.finding.fault.as_ref().filter(|fault| fault.at == at) {
            let mut notes = vec![Note::new(Tone::Plain, fault.text()).after(Bullet::Blank)];
            if let Some(popped) = popped.filter(|_| fault.to.is_some()) {
                // On a small screen there may be room for one.
                let mut moves = self.notes_on_moves(popped, entries_on);
                moves.sort_by_key(|note| note.tone != Tone::Refused);
                notes.extend(moves);
            }
            let title = words::fault_title(fault.kind.is_a_move());
            return NoteList { title, notes };
        }
        match popped {
            Some(popped) => NoteList {
                title: words::moves_title(&quote(&self.replay.transcript, popped)),
                notes: self.notes_on_moves(popped, entries_on),
            },
            None => NoteList {
                title: search::MOVES_TITLE,
                notes: vec![Note::new(Tone::Faint, search::NOTHING_POPPED_YET)],
            },
        }
    }

    fn notes_on_moves(&self, from: EntryId, entries_on: EntriesOn<'_>) -> Vec<Note> {
        if self.replay.pos(from).is_none() {
            return vec![Note::new(Tone::Refused, words::IS_OFF_THE_MAP)];
        }
        let note = |direction: Direction| {
            let (tone, verdict) = self.verdict(from, direction, entries_on);
            let to = self.replay.cell(from).moved(direction);
            Note::new(tone, words::move_verdict(direction.arrow(), to, &verdict))
                .after(Bullet::Blank)
        };
        Direction::ALL.map(note).to_vec()
    }

    fn verdict(
        &self,
        from: EntryId,
        direction: Direction,
        entries_on: EntriesOn<'_>,
    ) -> (Tone, Message) {
        let replay = &self.replay;
        let to = replay.cell(from).moved(direction);
        let mut children = replay.transcript.children(from);
        let is_pushed = children.any(|child| replay.cell(child) == to);
        match (replay.step(replay.state(from), direction), is_pushed) {
            (Ok(_), true) => (Tone::Taken, words::PUSHED),
            (Err(offence), true) => {
                let is_blamed = matches!(self.fault, Some(SearchFault::IllegalMove(..)));
                let tone = if is_blamed {
                    Tone::Refused
                } else {
                    Tone::Plain
                };
                (tone, words::pushed_though(&reason(&replay.rules, offence)))
            }
            (Err(offence), false) => (Tone::Faint, reason(&replay.rules, offence)),
            _ if self.fault == Some(SearchFault::MissedMove(from, direction)) => {
                (Tone::Refused, words::WRONGLY_NOT_PUSHED)
            }
            (Ok(state), false) if self.has_as_good(from, state, entries_on) => {
                (Tone::Faint, words::RIGHTLY_NOT_PUSHED)
            }
            (Ok(_), false) => (Tone::Plain, words::NOT_PUSHED),
        }
    }

    /// Whether some entry is as good as the state that a move from `from` offers.
    fn has_as_good(&self, from: EntryId, offered: RawState, entries_on: EntriesOn<'_>) -> bool {
        let replay = &self.replay;
        let offered = Arrival {
            state: offered,
            moves: replay.moves(from) + 1,
        };
        let covers =
            |entry| replay.is_legal(entry) && replay.arrival(entry).covers(offered, &replay.rules);
        entries_on(offered.state.pos).into_iter().any(covers)
    }

    /// `visits` are those so far, newest first. It lists at most `rows` of them.
    pub(super) fn inspect(
        &self,
        selection: Selection,
        visits: &[EntryId],
        rows: usize,
        entries_on: EntriesOn<'_>,
    ) -> NoteList {
        let Some(pos) = selection.cursor else {
            return NoteList::default();
        };
        let title = search::cell_heading_of_entries(&Message::verbatim(pos), visits.len());
        let transcript = &self.replay.transcript;
        let Some(last) = visits.len().checked_sub(1) else {
            let text = match entries_on(pos).last() {
                Some(_) => words::NOT_PUSHED_YET,
                None if self.replay.rules.walls().get(pos) => search::IS_A_WALL,
                None => words::NEVER_PUSHES_THIS_CELL,
            };
            let notes = vec![Note::new(Tone::Plain, text)];
            return NoteList { title, notes };
        };
        let chosen = selection.visit.min(last);
        let mut notes = notes_around(visits, chosen, rows, |&entry| {
            words::visit(
                &quote(transcript, entry),
                &self.truth(entry),
                self.replay.moves(entry),
            )
        });
        if transcript.is_expanded(visits[chosen]) {
            notes.extend(self.notes_on_moves(visits[chosen], entries_on));
        } else {
            notes.push(Note::new(Tone::Faint, words::NEVER_EXPANDED));
        }
        NoteList { title, notes }
    }
}
