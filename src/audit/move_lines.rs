//! Learns which part of a program deals with which direction, by watching the moves that it does
//! push. With that, a move that it does not push can be traced to the condition that refused it.
//!
//! Mostly a direction has a turn of a loop to itself. Where the moves are written out one after
//! another, it has the conditions that always stand between its push and the push before.

use rustc_hash::{FxHashMap, FxHashSet};

use super::branches::Branches;
use super::guard::{Guard, guard_of};
use super::transcript::{Event, EventId, EventKind, Line, Place, Transcript};
use crate::grid::{Direction, SignedPos};
use crate::history::EntryId;

/// This many expansions of a transcript show all of a program's ways.
const MOST_STUDIED: usize = 5000;

#[derive(Clone, Debug, Default)]
pub struct MoveLines {
    /// For each direction pushed in or under a place, what has always come before such a push.
    guards: FxHashMap<(Place, Direction), Vec<Guard>>,
    /// The places that have pushed a cell which is no neighbour. What they test may be any cell.
    erratic: FxHashSet<Place>,
    /// For a program that pushes no move at all: the condition that turned down all four on the
    /// first map that was studied, where each was open.
    blocker: Option<Line>,
    branches: Branches,
    has_studied: bool,
}

impl MoveLines {
    /// The first transcript is to be that of a map whose start has floor all round it.
    pub fn study(&mut self, transcript: &Transcript) {
        if !std::mem::replace(&mut self.has_studied, true) {
            self.blocker = blocker_of(transcript);
        }
        for pop in transcript.pops.iter().take(MOST_STUDIED) {
            let from = transcript.entry(pop.entry).cell;
            let mut since = pop.at;
            for child in transcript.children(pop.entry) {
                let child = transcript.entry(child);
                let before = &transcript.events[since as usize..child.pushed_at as usize];
                since = child.pushed_at;
                if from.distance(child.cell) > 1 {
                    self.erratic.insert(transcript.event(child.pushed_at).place);
                }
                if let Some(direction) = from.direction_to(child.cell)
                    && transcript.has_conditions_until(child.pushed_at)
                {
                    self.branches.note(transcript, child);
                    self.note(transcript.event(child.pushed_at).place, direction, before);
                }
            }
        }
    }

    fn note(&mut self, place: Place, direction: Direction, before: &[Event]) {
        for place in place.and_outer() {
            let here = before.iter().filter(|event| event.place == place);
            let seen: Vec<Guard> = here.filter_map(guard_of).collect();
            self.guards
                .entry((place, direction))
                .and_modify(|known| known.retain(|guard| seen.contains(guard)))
                .or_insert(seen);
        }
    }

    /// The direction that a place, or one that holds it, is all about.
    pub fn direction_at(&self, place: Place) -> Option<Direction> {
        place.and_outer().find_map(|place| self.owner(place))
    }

    /// The condition that turned down a move. `None` if the move was never tried, or if that cannot
    /// be told for sure. `is_alike` knows the cells that have the tile of that move.
    pub fn refusal(
        &self,
        transcript: &Transcript,
        from: EntryId,
        direction: Direction,
        is_alike: &dyn Fn(SignedPos) -> bool,
    ) -> Option<EventId> {
        let events = transcript.expansion(from)?;
        if !transcript.has_conditions_until(events.end - 1) {
            return None;
        }
        let events: Vec<(EventId, Event)> = events.map(|id| (id, transcript.event(id))).collect();
        if self.guards.is_empty() {
            let mut ends = turn_ends(&events).into_iter();
            return ends.find_map(|(event, line)| (Some(line) == self.blocker).then_some(event));
        }
        // Of the places that push this way, only the innermost that the expansion came to count.
        let is_visited = |place| events.iter().any(|(_, event)| event.place.is_within(place));
        let places: Vec<Place> = (self.guards.keys())
            .filter(|&&(place, way)| way == direction && is_visited(place))
            .map(|&(place, _)| place)
            .collect();
        if places.is_empty() {
            return self.refusal_of_going_back(direction, &events);
        }
        let is_innermost = |&&place: &&Place| !places.iter().any(|it| it.outer() == Some(place));
        let [&place] = places.iter().filter(is_innermost).collect::<Vec<_>>()[..] else {
            return None;
        };
        if self.is_erratic(place) {
            None
        } else if self.owner(place).is_some() {
            let turn = events
                .into_iter()
                .filter(|(_, it)| it.place.is_within(place));
            let turn: Vec<_> = turn.collect();
            // If it has pushed something after all, that can only be another cell.
            if turn.iter().any(|(_, it)| it.kind == EventKind::Push) {
                return None;
            }
            self.branches.refusal(transcript, &turn, is_alike)
        } else {
            self.failed_guard(place, direction, &events)
        }
    }

    /// From the top left of a map with no walls, a search by levels never pushes a move up or left.
    /// The two other turns of its loop are those moves, so a line that ends them both is sure.
    fn refusal_of_going_back(
        &self,
        direction: Direction,
        events: &[(EventId, Event)],
    ) -> Option<EventId> {
        let is_back = |way| matches!(way, Direction::Up | Direction::Left);
        let turns = turn_ends(events);
        let owner = |event: EventId| {
            let (_, event) = events.iter().find(|&&(id, _)| id == event)?;
            self.direction_at(event.place)
        };
        // A loop that counts has one turn more, in which its own condition fails.
        let has_four_moves = matches!(turns.len(), 4 | 5);
        let unknown: Vec<_> = turns
            .iter()
            .take(Direction::ALL.len())
            .filter(|&&(event, _)| owner(event).is_none())
            .collect();
        let is_unseen = is_back(direction) && !self.guards.keys().any(|&(_, way)| is_back(way));
        match unknown[..] {
            [&(event, line), &(_, other)] if is_unseen && has_four_moves && line == other => {
                Some(event)
            }
            _ => None,
        }
    }

    /// Whether the code at a place is known to push cells that are no neighbours.
    pub fn is_erratic(&self, place: Place) -> bool {
        self.erratic.contains(&place)
    }

    /// The one direction that a turn of a loop pushes.
    fn owner(&self, place: Place) -> Option<Direction> {
        let is_pushed = |&direction: &Direction| self.guards.contains_key(&(place, direction));
        let mut pushed = Direction::ALL.into_iter().filter(is_pushed);
        let first = pushed.next()?;
        (pushed.next().is_none() && place != Place::TOP).then_some(first)
    }

    /// In a place that several directions share, the last of this direction's own conditions that
    /// was tested, if it came out otherwise than it does for a push.
    fn failed_guard(
        &self,
        place: Place,
        direction: Direction,
        events: &[(EventId, Event)],
    ) -> Option<EventId> {
        let is_guard_of = |way: Direction, line: Line| {
            let guards = self.guards.get(&(place, way));
            guards.is_some_and(|guards| guards.iter().any(|guard| guard.line == line))
        };
        let is_its_own = |line| {
            Direction::ALL
                .into_iter()
                .all(|way| is_guard_of(way, line) == (way == direction))
        };
        let here = events.iter().filter(|(_, event)| event.place == place);
        let mut tests = here.filter_map(|(id, event)| Some((*id, guard_of(event)?)));
        let (event, tested) = tests.rfind(|(_, tested)| is_its_own(tested.line))?;
        let is_tested_once = !tests.any(|(_, earlier)| earlier.line == tested.line);
        let has_failed = !self.guards[&(place, direction)].contains(&tested);
        // A test that comes before all moves, and ends the expansion, is not about this one.
        let is_about_another = |event: &Event| {
            let mut others = Direction::ALL.into_iter().filter(|&way| way != direction);
            let guards_another = |line| others.any(|way| is_guard_of(way, line));
            let is_elsewhere = self
                .direction_at(event.place)
                .is_some_and(|way| way != direction);
            is_elsewhere || (event.place == place && event.line.is_some_and(guards_another))
        };
        let has_tried_another = events.iter().any(|(_, event)| is_about_another(event));
        (has_failed && is_tested_once && has_tried_another).then_some(event)
    }
}

fn blocker_of(transcript: &Transcript) -> Option<Line> {
    let start = transcript.pops.first()?.entry;
    let events = transcript
        .expansion(start)
        .filter(|_| transcript.children(start).is_empty())?;
    let events: Vec<_> = events.map(|id| (id, transcript.event(id))).collect();
    let ends = turn_ends(&events);
    let &(_, line) = ends.first()?;
    let ending_there = ends.iter().filter(|&&(_, other)| other == line);
    (ending_there.count() == Direction::ALL.len()).then_some(line)
}

/// The last condition of each turn of an expansion's outermost loops.
fn turn_ends(events: &[(EventId, Event)]) -> Vec<(EventId, Line)> {
    let turn_of = |event: &Event| match event.place {
        Place::Inside(turn, _) => turn,
        Place::Outside => None,
    };
    let turns = events.chunk_by(|(_, a), (_, b)| turn_of(a) == turn_of(b));
    let last_test = |turn: &[(EventId, Event)]| {
        let (id, event) = turn.iter().rfind(|(_, event)| guard_of(event).is_some())?;
        turn_of(event).and(Some((*id, event.line?)))
    };
    turns.filter_map(last_test).collect()
}
