//! Which lines of a program's source are lit at a moment.

use super::search::AuditedSearch;
use crate::audit::{EventId, EventKind, Place};
use crate::messages::{Message, program as words};
use crate::scene::{LitLine, Moment, SourceView};
use crate::search_run::{Narrator, Painter};

/// An expansion that sweeps a long column has more events than need be looked at for a frame.
const MOST_EVENTS: EventId = 4096;

impl<P: Painter + Narrator> AuditedSearch<P> {
    pub(super) fn source_view(&self, at: Moment) -> SourceView<'_> {
        let done = self.timeline.events_done(at);
        let current = done.checked_sub(1).filter(|_| at.part.is_some());
        let mut lit = current.map_or(Vec::new(), |event| self.lit_lines(event));
        let fault = self.finding.fault.as_ref().filter(|fault| fault.at == at);
        let blamed = fault.and_then(|fault| fault.line);
        // The line of a crash has no event of its own.
        if let Some(number) = blamed.filter(|&it| lit.last().is_none_or(|last| last.number != it)) {
            lit.retain(|line| line.number != number);
            let holds = None;
            lit.push(LitLine { number, holds });
        }
        SourceView {
            file: &self.file,
            whereabouts: current.and_then(|event| self.whereabouts(event)),
            search: self.search_lines.clone(),
            lit,
            is_at_fault: blamed.is_some(),
        }
    }

    /// The way by which the program has come to an event: its pop, and then what has run in the
    /// same turn of each loop.
    fn lit_lines(&self, current: EventId) -> Vec<LitLine> {
        let transcript = &self.replay.transcript;
        let pop = self.expanding(current + 1);
        let popped_at = pop.and_then(|entry| transcript.entry(entry).left_at);
        let first = popped_at
            .unwrap_or(0)
            .max(current.saturating_sub(MOST_EVENTS));
        let here = transcript.event(current).place;
        let is_on_the_way = |place: Place| match (place, here) {
            (Place::Inside(turn, _), Place::Inside(this_turn, None)) if turn.is_some() => {
                turn == this_turn
            }
            _ => here.is_within(place),
        };
        let mut lit: Vec<LitLine> = Vec::new();
        for event in (first..=current).map(|event| transcript.event(event)) {
            let Some(line) = event.line.filter(|_| is_on_the_way(event.place)) else {
                continue;
            };
            let number = line.get().into();
            // What follows a condition on its own line leaves the outcome standing.
            let before = lit.last().filter(|last| last.number == number);
            let holds = match event.kind {
                EventKind::Test(holds) => Some(holds),
                _ => before.and_then(|last| last.holds),
            };
            lit.retain(|line| line.number != number);
            lit.push(LitLine { number, holds });
        }
        lit
    }

    fn whereabouts(&self, current: EventId) -> Option<Message> {
        let transcript = &self.replay.transcript;
        let place = transcript.event(current).place;
        let pop = transcript.popped_before(current + 1);
        (place != Place::Outside).then(|| match self.move_lines.direction_at(place) {
            Some(direction) => words::at_pop_and_move(pop, direction),
            None => words::at_pop(pop),
        })
    }
}
