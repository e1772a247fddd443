//! Tells which line ended a search, from how the loops round its pop come to their ends.

use super::transcript::EventId;

/// An event that can end a loop.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    /// The loop's own condition fails.
    Condition(EventId),
    Break(EventId),
    Jump(EventId),
}

#[derive(Default)]
pub struct Exits {
    /// The latest event, if it is one.
    pub latest: Option<Exit>,
    /// How the loops that hold the last pop have ended, from the inside out. A loop over a range
    /// or a list ends with no event.
    ended: Vec<Option<Exit>>,
    /// The most of them that have ended with the search still going on, as a loop over one level does.
    inner_loops: usize,
}

impl Exits {
    pub fn search_goes_on(&mut self) {
        self.inner_loops = self.inner_loops.max(self.ended.len());
        self.ended.clear();
        self.latest = None;
    }

    pub fn loop_ends(&mut self, holds_the_pop: bool) {
        if holds_the_pop {
            self.ended.push(self.latest);
        }
        // Only a jump can end more loops than one.
        self.latest = self.latest.filter(|exit| matches!(exit, Exit::Jump(_)));
    }

    /// The first jump out of the search's own loops, or else the condition of the outermost. Loops
    /// further out are the caller's.
    pub fn of_the_search(&self, is_past_the_start: bool) -> Option<EventId> {
        // A loop over a list ends quietly only when the list does, so the next loop is the search's.
        let has_ended_a_level = !is_past_the_start && matches!(self.ended[..], [None, Some(_), ..]);
        let inner_loops = self.inner_loops.max(has_ended_a_level.into());
        let own = &self.ended[..self.ended.len().min(inner_loops + 1)];
        // A call of `exit` ends no loop first.
        let unfinished = self.latest.filter(|_| self.ended.is_empty());
        let jump = own.iter().chain([&unfinished]).find_map(|exit| match exit {
            Some(Exit::Break(event) | Exit::Jump(event)) => Some(*event),
            Some(Exit::Condition(_)) | None => None,
        });
        // Before a second level, a loop over one level cannot be told from the search's own.
        let is_unsure = !is_past_the_start && self.ended.len() > own.len();
        match own.last() {
            Some(Some(Exit::Condition(event))) if !is_unsure => jump.or(Some(*event)),
            _ => jump,
        }
    }
}
