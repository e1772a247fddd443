//! Makes a transcript of what a probe or a log reports: finds the entry that each pop takes, and
//! the turn of the loop in which each event happens.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::exits::{Exit, Exits};
use super::setting::Setting;
use super::transcript::{
    Entry, Event, EventId, EventKind, Line, Place, Removal, Transcript, Turn, TurnKey,
};
use crate::grid::{Direction, SignedPos};
use crate::history::EntryId;

/// A pop is compared with at most this many of the entries that wait on its cell, from each end.
const MOST_COMPARED: usize = 256;

/// A program that reads one entry in more turns than this has forgotten to pop it.
const MOST_LOOKS: u32 = 100;

/// What goes into a queue, or comes out of it.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub cell: SignedPos,
    pub text: &'a str,
    pub line: Option<Line>,
}

#[derive(Clone, Copy, Debug)]
pub enum Report<'a> {
    Push(Item<'a>),
    Pop(Item<'a>),
    /// The program reads an entry, as `front` does. It may pop it later, or never.
    Look(Item<'a>),
    /// It empties its queue.
    Clear(Line),
    Test(Line, bool),
    /// It leaves the innermost loop.
    Break(Line),
    /// It may leave several.
    Jump(Line),
    LoopBegins(Line),
    Turn,
    /// A turn of a loop over the neighbouring cells.
    TurnTo(SignedPos),
    /// A turn of a loop over the moves.
    TurnBy(Direction),
    LoopEnds,
    Crash(Line),
    /// From here on, only pushes and pops are reported.
    ConditionsEnd,
    /// The program goes on, and nothing more is reported.
    Cut,
}

/// Why the reports are not those of one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TranscribeError {
    /// A pop takes what no push has put there.
    NeverPushed(SignedPos, Option<Line>),
    /// A push lies far from the last pop, and outside its expansion, so its route is unknown.
    NewSearch(Option<Line>),
}

pub struct Transcriber {
    transcript: Transcript,
    /// The map's starts that have had no entry yet.
    unused_starts: FxHashSet<SignedPos>,
    has_several_starts: bool,
    has_costs: bool,
    /// The entries on each cell that have not left the queue, oldest first.
    waiting: FxHashMap<SignedPos, VecDeque<EntryId>>,
    /// No entry before this one waits.
    oldest: EntryId,
    /// Whether the entry being expanded has only been looked at, so that its pop is still to come.
    is_pop_due: bool,
    /// How often it has been looked at again, in later turns of the search.
    looks_again: u32,
    /// The loops that have begun since the last pop and not ended, the outermost first.
    loops: Vec<Turn>,
    /// The lines of all loops that have begun since the last pop.
    begun: Vec<Line>,
    /// Whether a loop that holds the last pop has turned or ended.
    is_outside: bool,
    exits: Exits,
}

impl Transcriber {
    pub fn new(setting: &Setting) -> Self {
        Self {
            transcript: Transcript::default(),
            unused_starts: setting.starts.iter().map(|&pos| pos.into()).collect(),
            has_several_starts: setting.starts.len() > 1,
            has_costs: setting.has_costs,
            waiting: FxHashMap::default(),
            oldest: 0,
            is_pop_due: false,
            looks_again: 0,
            loops: Vec::new(),
            begun: Vec::new(),
            is_outside: true,
            exits: Exits::default(),
        }
    }

    pub fn add(&mut self, report: Report<'_>) -> Result<(), TranscribeError> {
        match report {
            Report::Push(item) => return self.push(item),
            Report::Pop(item) => return self.pop(item),
            Report::Look(item) => self.look(item),
            Report::Crash(line) => self.transcript.crash_line = Some(line),
            Report::Cut => self.transcript.is_cut = true,
            Report::ConditionsEnd => {
                self.transcript.conditions_end = Some(self.next_event());
                self.begin_expansion();
            }
            // What comes before the search is no part of it.
            _ if self.transcript.pops.is_empty() => {}
            Report::Clear(line) => self.clear(line),
            Report::Test(line, holds) => {
                let event = self.record(EventKind::Test(holds), Some(line));
                self.exits.latest = (self.is_outside && !holds).then_some(Exit::Condition(event));
            }
            Report::Break(line) => {
                self.exits.latest = Some(Exit::Break(self.record(EventKind::Jump, Some(line))));
            }
            Report::Jump(line) => {
                self.exits.latest = Some(Exit::Jump(self.record(EventKind::Jump, Some(line))));
            }
            Report::LoopBegins(line) => self.begin_loop(line),
            Report::Turn => self.turn(None),
            Report::TurnBy(direction) => self.turn(Some(direction)),
            Report::TurnTo(cell) => {
                let popped = self.transcript.last_popped();
                let from = popped.map(|entry| self.transcript.entry(entry).cell);
                self.turn(from.and_then(|from| from.direction_to(cell)));
            }
            Report::LoopEnds => self.end_loop(),
        }
        Ok(())
    }

    pub fn so_far(&self) -> &Transcript {
        &self.transcript
    }

    pub fn finish(mut self) -> Transcript {
        let has_parent = |pop: &Removal| self.transcript.entry(pop.entry).parent.is_some();
        let is_past_the_start = self.transcript.pops.iter().any(has_parent);
        self.transcript.exit = self.exits.of_the_search(is_past_the_start);
        // What comes after the search is no part of it either.
        let last_push = self.transcript.entries.last().map(|entry| entry.pushed_at);
        let last_discard = self.transcript.discards.last().map(|discard| discard.at);
        if let Some(exit) = self.transcript.exit {
            let last_pop = self.transcript.pops.last().map_or(0, |pop| pop.at);
            let last = exit
                .max(last_pop)
                .max(last_push.max(last_discard).unwrap_or(0));
            self.transcript.events.truncate(last as usize + 1);
        }
        self.transcript
    }

    fn push(&mut self, item: Item<'_>) -> Result<(), TranscribeError> {
        let parent = self
            .transcript
            .last_popped()
            .filter(|&last| !self.begins_anew(item, last));
        if let Some(parent) = parent.filter(|_| self.is_outside) {
            if self.find(item).is_some() {
                // It moves from one queue to another, as between two levels.
                return Ok(());
            }
            if self.transcript.entry(parent).cell.distance(item.cell) > 1 {
                return Err(TranscribeError::NewSearch(item.line));
            }
        }
        self.add_entry(item, parent);
        Ok(())
    }

    /// Of several starts, a program may take up one after it has finished with another.
    fn begins_anew(&self, item: Item<'_>, last_popped: EntryId) -> bool {
        let is_far = self.transcript.entry(last_popped).cell.distance(item.cell) > 1;
        self.has_several_starts
            && self.unused_starts.contains(&item.cell)
            && (self.is_outside || is_far)
    }

    fn add_entry(&mut self, item: Item<'_>, parent: Option<EntryId>) -> EntryId {
        let entry = self.transcript.entries.len() as EntryId;
        let pushed_at = self.record(EventKind::Push, item.line);
        self.unused_starts.remove(&item.cell);
        self.transcript.texts.push_str(item.text);
        self.transcript.entries.push(Entry {
            cell: item.cell,
            parent,
            pushed_at,
            left_at: None,
            text_end: self.transcript.texts.len() as u32,
        });
        self.waiting.entry(item.cell).or_default().push_back(entry);
        entry
    }

    fn pop(&mut self, item: Item<'_>) -> Result<(), TranscribeError> {
        if self.is_pop_due && self.is_being_expanded(item) {
            self.is_pop_due = false;
            let has_children = |entry| !self.transcript.children(entry).is_empty();
            if self.is_outside && !self.transcript.last_popped().is_some_and(has_children) {
                // The look was only a loop's condition.
                self.begin_expansion();
            }
            return Ok(());
        }
        // A program may change an entry that waits, and a log may leave out its text.
        let on_the_cell = || self.waiting.get(&item.cell)?.front().copied();
        let found = self.find(item).or_else(on_the_cell);
        let entry = found.or_else(|| self.unreported_start(item));
        let entry = entry.ok_or(TranscribeError::NeverPushed(item.cell, item.line))?;
        if self.is_in_a_loop() {
            let last_pop = self.transcript.pops.last();
            if last_pop.is_some_and(|pop| self.transcript.event(pop.at).line == item.line) {
                // Only a search that calls itself comes to its own pop in the middle of a move.
                return Err(TranscribeError::NewSearch(item.line));
            }
            let at = self.record(EventKind::Discard, item.line);
            self.discard(entry, at);
        } else {
            self.expand(entry, item.line);
        }
        Ok(())
    }

    fn look(&mut self, item: Item<'_>) {
        let is_the_same = self.is_pop_due && !self.is_outside && self.is_being_expanded(item);
        if self.is_in_a_loop() || is_the_same {
            return;
        }
        if let Some(entry) = self.find(item).or_else(|| self.unreported_start(item)) {
            self.expand(entry, item.line);
            self.is_pop_due = true;
        } else if self.is_pop_due && self.is_being_expanded(item) {
            self.looks_again += 1;
            let stuck_on = self.transcript.last_popped().zip(item.line);
            self.transcript.stuck_on = stuck_on.filter(|_| self.looks_again > MOST_LOOKS);
        }
    }

    /// A start may be given to the queue's constructor, where no probe sees it.
    fn unreported_start(&mut self, item: Item<'_>) -> Option<EntryId> {
        let may_be_next = self.transcript.pops.is_empty() || self.has_several_starts;
        let is_start = may_be_next && self.unused_starts.contains(&item.cell);
        is_start.then(|| self.add_entry(Item { line: None, ..item }, None))
    }

    fn is_being_expanded(&self, item: Item<'_>) -> bool {
        let current = self.transcript.last_popped();
        current.is_some_and(|entry| self.transcript.text(entry) == item.text)
    }

    /// The waiting entry that has the item's cell and text. Of several, a queue takes the oldest
    /// of all, and a stack the newest.
    fn find(&self, item: Item<'_>) -> Option<EntryId> {
        let on_the_cell = self.waiting.get(&item.cell)?.iter().copied();
        let is_alike = |&entry: &EntryId| self.transcript.text(entry) == item.text;
        let from_the_front = on_the_cell.clone().take(MOST_COMPARED).find(is_alike);
        if from_the_front == Some(self.oldest) && !self.has_costs {
            return from_the_front;
        }
        let from_the_back = on_the_cell.rev().take(MOST_COMPARED).find(is_alike);
        from_the_back.or(from_the_front)
    }

    fn expand(&mut self, entry: EntryId, line: Option<Line>) {
        self.begin_expansion();
        self.is_pop_due = false;
        self.looks_again = 0;
        self.transcript.stuck_on = None;
        let at = self.record(EventKind::Pop, line);
        self.transcript.pops.push(Removal { entry, at });
        self.remove(entry, at);
    }

    fn begin_expansion(&mut self) {
        self.loops.clear();
        self.begun.clear();
        self.is_outside = false;
        self.exits.search_goes_on();
    }

    /// Between two levels, a program empties a list whose entries it has copied. Only in the middle
    /// of an expansion are they lost.
    fn clear(&mut self, line: Line) {
        let mut entries: Vec<EntryId> = Vec::new();
        if self.is_in_a_loop() {
            entries.extend(self.waiting.values().flatten());
            entries.sort_unstable();
        }
        if !entries.is_empty() {
            let at = self.record(EventKind::Discard, Some(line));
            for entry in entries {
                self.discard(entry, at);
            }
        }
    }

    fn discard(&mut self, entry: EntryId, at: EventId) {
        self.transcript.discards.push(Removal { entry, at });
        self.remove(entry, at);
    }

    fn remove(&mut self, entry: EntryId, at: EventId) {
        let entries = &mut self.transcript.entries;
        entries[entry as usize].left_at = Some(at);
        let cell = entries[entry as usize].cell;
        if let Some(on_the_cell) = self.waiting.get_mut(&cell) {
            if let Ok(place) = on_the_cell.binary_search(&entry) {
                on_the_cell.remove(place);
            }
            if on_the_cell.is_empty() {
                self.waiting.remove(&cell);
            }
        }
        let has_left = |entry: &Entry| entry.left_at.is_some();
        while entries.get(self.oldest as usize).is_some_and(has_left) {
            self.oldest += 1;
        }
    }

    fn is_in_a_loop(&self) -> bool {
        !self.is_outside && !self.loops.is_empty()
    }

    fn begin_loop(&mut self, line: Line) {
        let earlier = self.begun.iter().filter(|&&other| other == line).count();
        // Inner loops are told apart by the turn of the outer one.
        if self.loops.is_empty() && self.begun.len() < u8::MAX.into() {
            self.begun.push(line);
        }
        self.loops.push(Turn {
            line,
            run: earlier as u8,
            key: TurnKey::Number(0),
        });
        self.exits.latest = None;
    }

    fn turn(&mut self, direction: Option<Direction>) {
        match self.loops.last_mut() {
            Some(turn) => {
                turn.key = match (direction, turn.key) {
                    (Some(direction), _) => TurnKey::Toward(direction),
                    (None, TurnKey::Number(number)) => TurnKey::Number(number.saturating_add(1)),
                    (None, TurnKey::Toward(_)) => TurnKey::Number(u8::MAX),
                };
            }
            None => self.is_outside = true,
        }
        self.exits.latest = None;
    }

    fn end_loop(&mut self) {
        let holds_the_pop = self.loops.pop().is_none();
        self.is_outside |= holds_the_pop;
        self.exits.loop_ends(holds_the_pop);
    }

    fn next_event(&self) -> EventId {
        self.transcript.events.len() as EventId
    }

    fn record(&mut self, kind: EventKind, line: Option<Line>) -> EventId {
        let place = if self.is_outside {
            Place::Outside
        } else {
            Place::Inside(self.loops.first().copied(), self.loops.get(1).copied())
        };
        self.transcript.events.push(Event { kind, line, place });
        self.next_event() - 1
    }
}
