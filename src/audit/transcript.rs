//! All that a program was seen to do in its search, in order.

use std::num::NonZeroU16;
use std::ops::Range;

use crate::grid::{Direction, SignedPos};
use crate::history::EntryId;

/// A line of the source, counted from 1.
pub type Line = NonZeroU16;

/// An event's place in the transcript.
pub type EventId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Push,
    Pop,
    /// Entries are taken out of the queue, and not expanded.
    Discard,
    /// A condition, and whether it holds.
    Test(bool),
    /// A `break`, a `return` or an exit.
    Jump,
}

/// One turn of a loop that runs during an expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The loop's.
    pub line: Line,
    /// How often that loop has run before in this expansion.
    pub run: u8,
    pub key: TurnKey,
}

/// What tells a turn from the others of its loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurnKey {
    /// Counted from 1. It is 0 until the first turn begins.
    Number(u8),
    /// A loop over a list of neighbours may leave some out, so its turns go by where they lead.
    Toward(Direction),
}

/// Where the program is when an event happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Before an expansion or after it.
    Outside,
    /// In an expansion, and in the turns of its two outermost loops, as far as it has any.
    Inside(Option<Turn>, Option<Turn>),
}

impl Place {
    /// In an expansion, and in none of its loops.
    pub const TOP: Self = Self::Inside(None, None);

    /// The place that holds this one.
    pub fn outer(self) -> Option<Self> {
        match self {
            Self::Inside(outer, Some(_)) => Some(Self::Inside(outer, None)),
            Self::Inside(Some(_), None) => Some(Self::TOP),
            Self::Inside(None, None) | Self::Outside => None,
        }
    }

    /// This place, and those that hold it.
    pub fn and_outer(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |place| place.outer())
    }

    pub fn is_within(self, other: Self) -> bool {
        self.and_outer().any(|place| place == other)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: EventKind,
    /// A log has none.
    pub line: Option<Line>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub cell: SignedPos,
    /// The entry that was being expanded. One that is pushed before any pop has none.
    pub parent: Option<EntryId>,
    pub pushed_at: EventId,
    /// The event that pops or discards it.
    pub left_at: Option<EventId>,
    /// Where its text ends in the transcript's.
    pub(super) text_end: u32,
}

/// An entry leaves the queue.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    pub entry: EntryId,
    pub at: EventId,
}

#[derive(Debug, Default)]
pub struct Transcript {
    pub events: Vec<Event>,
    /// In the order pushed.
    pub entries: Vec<Entry>,
    /// Those that begin an expansion.
    pub pops: Vec<Removal>,
    pub discards: Vec<Removal>,
    pub(super) texts: String,
    /// The jump, or the failed condition of a loop, by which the program left its search.
    pub exit: Option<EventId>,
    /// From this event on, only pushes and pops were recorded.
    pub conditions_end: Option<EventId>,
    /// Whether the program went on where the transcript ends.
    pub is_cut: bool,
    /// An entry that this line reads at each turn of the search, and that is never popped.
    pub stuck_on: Option<(EntryId, Line)>,
    /// Where the program crashed, if its language tells.
    pub crash_line: Option<Line>,
}

impl Transcript {
    pub fn entry_ids(&self) -> Range<EntryId> {
        0..self.entries.len() as EntryId
    }

    pub fn entry(&self, entry: EntryId) -> &Entry {
        &self.entries[entry as usize]
    }

    pub fn event(&self, event: EventId) -> Event {
        self.events[event as usize]
    }

    pub fn last_event(&self) -> EventId {
        self.events.len().saturating_sub(1) as EventId
    }

    /// The entry as the program holds it. It is the program's text, and not yet safe to print.
    pub fn text(&self, entry: EntryId) -> &str {
        let before = entry.checked_sub(1);
        let start = before.map_or(0, |before| self.entry(before).text_end);
        &self.texts[start as usize..self.entry(entry).text_end as usize]
    }

    pub fn push_line(&self, entry: EntryId) -> Option<Line> {
        self.event(self.entry(entry).pushed_at).line
    }

    /// How many entries have been pushed before that event.
    pub fn pushed_before(&self, event: EventId) -> EntryId {
        self.entries
            .partition_point(|entry| entry.pushed_at < event) as EntryId
    }

    /// How many expansions have begun before that event.
    pub fn popped_before(&self, event: EventId) -> usize {
        self.pops.partition_point(|pop| pop.at < event)
    }

    /// The events from an entry's pop up to the next pop; `None` if it is never expanded.
    pub fn expansion(&self, entry: EntryId) -> Option<Range<EventId>> {
        let start = self.entry(entry).left_at?;
        let next = self.pops.get(self.popped_before(start) + 1);
        let end = next.map_or(self.events.len() as EventId, |pop| pop.at);
        (self.event(start).kind == EventKind::Pop).then_some(start..end)
    }

    pub fn is_expanded(&self, entry: EntryId) -> bool {
        let left_at = self.entry(entry).left_at;
        left_at.is_some_and(|event| self.event(event).kind == EventKind::Pop)
    }

    pub fn children(&self, entry: EntryId) -> Range<EntryId> {
        let events = self.expansion(entry).unwrap_or_default();
        self.pushed_before(events.start)..self.pushed_before(events.end)
    }

    pub fn last_popped(&self) -> Option<EntryId> {
        self.pops.last().map(|pop| pop.entry)
    }

    /// Whether the conditions were recorded up to that event.
    pub fn has_conditions_until(&self, event: EventId) -> bool {
        self.conditions_end.is_none_or(|end| event < end)
    }
}
