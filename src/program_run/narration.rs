//! The sentence on a moment of a program's search.

use super::fault_words::quote;
use super::search::AuditedSearch;
use crate::audit::{EventId, EventKind};
use crate::history::{Clock, EntryId};
use crate::messages::{Message, program as words};
use crate::scene::{Moment, Sentence};
use crate::search_run::{Narrator, Painter};

impl<P: Painter + Narrator> AuditedSearch<P> {
    /// The entry that was popped last, after that many events.
    pub(super) fn expanding(&self, events: EventId) -> Option<EntryId> {
        let transcript = &self.replay.transcript;
        let latest = transcript.popped_before(events).checked_sub(1)?;
        Some(transcript.pops[latest].entry)
    }

    pub(super) fn narrate(&self, at: Moment) -> Sentence {
        let transcript = &self.replay.transcript;
        let done = self.timeline.events_done(at);
        let Some(popped) = self.expanding(done) else {
            return match transcript.pushed_before(done) {
                0 => words::PUSHES_NOTHING.into(),
                1 => self.about(0, words::begins_with),
                count => words::begins_with_several(count).into(),
            };
        };
        if at.part.is_some() {
            return self.narrate_event(done - 1, popped);
        }
        let before = match at.step {
            0 => 0,
            step => self.timeline.events_done(Moment::at(step - 1)),
        };
        let pushes = transcript.pushed_before(done) - transcript.pushed_before(before);
        match self.timeline.clock {
            Clock::Levels => {
                let pops = transcript.popped_before(done) - transcript.popped_before(before);
                words::pops_and_pushes(pops, pushes).into()
            }
            Clock::Expansions => {
                let pushes = transcript.children(popped).len();
                self.about(popped, |text, state| words::expands(text, state, pushes))
            }
        }
    }

    fn narrate_event(&self, id: EventId, popped: EntryId) -> Sentence {
        let transcript = &self.replay.transcript;
        let event = transcript.event(id);
        let Some(line) = event.line else {
            return match event.kind {
                EventKind::Push => self.about(transcript.pushed_before(id), words::it_pushes),
                _ => self.about(popped, words::it_pops),
            };
        };
        match event.kind {
            EventKind::Push => self.about(transcript.pushed_before(id), |text, state| {
                words::line_pushes(line, text, state)
            }),
            EventKind::Pop => self.about(popped, |text, state| words::line_pops(line, text, state)),
            EventKind::Discard => words::line_discards(line).into(),
            EventKind::Jump => words::line_jumps(line).into(),
            EventKind::Test(holds) => {
                let outcome = words::outcome(holds);
                let Some(direction) = self.move_lines.direction_at(event.place) else {
                    return words::line_tests(line, &outcome).into();
                };
                let from = self.replay.cell(popped);
                let to = from
                    .moved(direction)
                    .within(self.replay.rules.walls().size());
                Sentence::about(to, words::line_tests_move(line, direction, from, &outcome))
            }
        }
    }

    /// A sentence from an entry's own text, and from what its route truly holds.
    fn about(&self, entry: EntryId, text: impl Fn(&str, &Message) -> Message) -> Sentence {
        let own_text = quote(&self.replay.transcript, entry);
        Sentence::about(
            self.replay.pos(entry),
            text(&own_text, &self.describe(entry)),
        )
    }
}
