//! Walks the route of each of a program's entries by the rules, to learn what it truly holds.

use super::transcript::Transcript;
use crate::grid::{Direction, Grid, Pos, SignedPos};
use crate::history::EntryId;
use crate::search::{Move, RawState, Rules, Tag};

/// Why the rules allow no such move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence<Refusal> {
    OffTheMap,
    Wall,
    Refused(Refusal),
    /// No move leads that far.
    Leap,
}

/// A state at the end of a route.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub state: RawState,
    pub moves: u32,
}

impl Arrival {
    pub fn cost(self, rules: &impl Rules) -> u32 {
        rules.cost(self.state, self.moves)
    }

    /// Whether it makes another arrival on the same cell needless.
    pub fn covers(self, other: Self, rules: &impl Rules) -> bool {
        rules.is_as_good(self.state.tag, other.state.tag) && self.cost(rules) <= other.cost(rules)
    }
}

#[derive(Clone, Copy, Debug)]
struct Route {
    tag: Tag,
    moves: u32,
    /// The first entry on it that the rules forbid.
    first_illegal: Option<EntryId>,
}

pub struct Replay<R> {
    pub rules: R,
    pub transcript: Transcript,
    /// One for each entry.
    routes: Vec<Route>,
    /// The map's, in reading order.
    pub starts: Vec<RawState>,
    /// Whether one of them is among the entries that the program begins with.
    has_start: bool,
    /// Cells that free moves join have the same number.
    areas: Option<Grid<u32>>,
}

impl<R: Rules> Replay<R> {
    pub fn new(rules: R, transcript: Transcript) -> Self {
        let mut replay = Self {
            starts: rules.starts().collect(),
            has_start: false,
            areas: free_areas(&rules),
            routes: Vec::with_capacity(transcript.entries.len()),
            rules,
            transcript,
        };
        let entries = replay.transcript.entries.iter();
        let mut first = entries.take_while(|entry| entry.parent.is_none());
        replay.has_start = first.any(|entry| replay.start_on(entry.cell).is_some());
        for entry in replay.transcript.entry_ids() {
            let route = replay.route_to(entry);
            replay.routes.push(route);
        }
        replay
    }

    pub fn cell(&self, entry: EntryId) -> SignedPos {
        self.transcript.entry(entry).cell
    }

    /// `None` if it lies off the map.
    pub fn pos(&self, entry: EntryId) -> Option<Pos> {
        self.cell(entry).within(self.rules.walls().size())
    }

    /// For an entry off the map, that of the nearest cell on it.
    pub fn state(&self, entry: EntryId) -> RawState {
        RawState {
            pos: self.cell(entry).clamped(self.rules.walls().size()),
            tag: self.routes[entry as usize].tag,
        }
    }

    pub fn moves(&self, entry: EntryId) -> u32 {
        self.routes[entry as usize].moves
    }

    pub fn arrival(&self, entry: EntryId) -> Arrival {
        Arrival {
            state: self.state(entry),
            moves: self.moves(entry),
        }
    }

    /// The first entry on its route that the rules forbid, which may be itself.
    pub fn first_illegal(&self, entry: EntryId) -> Option<EntryId> {
        self.routes[entry as usize].first_illegal
    }

    pub fn is_legal(&self, entry: EntryId) -> bool {
        self.first_illegal(entry).is_none()
    }

    pub fn is_goal(&self, entry: EntryId) -> bool {
        self.pos(entry).is_some() && self.rules.is_goal(self.state(entry))
    }

    /// The state that an entry is pushed from: its parent's, or else a start, its own if it is one.
    pub fn origin(&self, entry: EntryId) -> RawState {
        match self.transcript.entry(entry).parent {
            Some(parent) => self.state(parent),
            None => {
                let start = self.start_on(self.cell(entry));
                start.or(self.starts.first().copied()).unwrap_or_default()
            }
        }
    }

    pub fn start_on(&self, cell: SignedPos) -> Option<RawState> {
        let pos = cell.within(self.rules.walls().size())?;
        let place = self.starts.binary_search_by_key(&pos, |start| start.pos);
        Some(self.starts[place.ok()?])
    }

    /// What is wrong with the last move of an entry's route.
    pub fn offence(&self, entry: EntryId) -> Option<Offence<R::Refusal>> {
        self.last_move(entry).err()
    }

    /// A program may begin with the start and more besides; but not with another cell in its place.
    fn last_move(&self, entry: EntryId) -> Result<Tag, Offence<R::Refusal>> {
        if self.transcript.entry(entry).parent.is_none() && !self.has_start {
            return Err(Offence::Leap);
        }
        self.tag_after_push(self.origin(entry), self.cell(entry))
    }

    /// The state that one move leads to.
    pub fn step(
        &self,
        from: RawState,
        direction: Direction,
    ) -> Result<RawState, Offence<R::Refusal>> {
        let walls = self.rules.walls();
        let to = walls.size().neighbour(from.pos, direction);
        let to = to.ok_or(Offence::OffTheMap)?;
        if walls.get(to) {
            return Err(Offence::Wall);
        }
        let attempt = Move {
            from,
            direction,
            to,
            pooled: from.tag,
        };
        let tag = self.rules.try_move(attempt).map_err(Offence::Refused)?;
        Ok(RawState { pos: to, tag })
    }

    /// Whether it pushes every neighbour unseen, and tests an entry only when it pops it. Such
    /// a program does no wrong by pushing a wall.
    pub fn tests_when_popping(&self) -> bool {
        let transcript = &self.transcript;
        let mut is_any_expanded = false;
        for pop in &transcript.pops {
            let children = transcript.children(pop.entry);
            let is_last = transcript.last_popped() == Some(pop.entry);
            if children.is_empty() || is_last {
                continue;
            }
            if !self.is_legal(pop.entry) || children.len() < Direction::ALL.len() {
                return false;
            }
            is_any_expanded = true;
        }
        is_any_expanded
    }

    fn route_to(&self, entry: EntryId) -> Route {
        let parent = self.transcript.entry(entry).parent;
        let from = self.origin(entry);
        let to = self.cell(entry);
        let is_coming_back = parent.is_some_and(|parent| self.pos(parent).is_none());
        let distance = if is_coming_back {
            1
        } else {
            to.distance(from.pos.into())
        };
        let moves_before = parent.map_or(0, |parent| self.moves(parent));
        let earlier_illegal = parent.and_then(|parent| self.first_illegal(parent));
        match self.last_move(entry) {
            Ok(tag) => Route {
                tag,
                moves: moves_before.saturating_add(distance),
                first_illegal: earlier_illegal,
            },
            Err(_) => Route {
                tag: self
                    .rules
                    .trespass(from, to.clamped(self.rules.walls().size())),
                moves: moves_before.saturating_add(1),
                first_illegal: earlier_illegal.or(Some(entry)),
            },
        }
    }

    /// One push may stand for a move with free moves before or after it, as when a program pushes
    /// a whole column. It may also put a state back as it is.
    fn tag_after_push(&self, from: RawState, to: SignedPos) -> Result<Tag, Offence<R::Refusal>> {
        let walls = self.rules.walls();
        let to = to.within(walls.size()).ok_or(Offence::OffTheMap)?;
        if walls.get(to) {
            return Err(Offence::Wall);
        }
        if self.are_joined(from.pos, to) {
            return Ok(from.tag);
        }
        for direction in Direction::ALL {
            let ahead = walls.size().neighbour(from.pos, direction);
            if ahead.is_some_and(|ahead| self.are_joined(ahead, to)) {
                return self.step(from, direction).map(|state| state.tag);
            }
            let behind = walls.size().neighbour(to, direction.opposite());
            if let Some(pos) = behind.filter(|&behind| self.are_joined(from.pos, behind)) {
                let state = self.step(RawState { pos, ..from }, direction)?;
                return Ok(state.tag);
            }
        }
        Err(Offence::Leap)
    }

    fn are_joined(&self, a: Pos, b: Pos) -> bool {
        let areas = self.areas.as_ref();
        a == b || areas.is_some_and(|areas| areas[a] == areas[b])
    }
}

/// `None` where no move is free. Each wall is an area of its own.
fn free_areas(rules: &impl Rules) -> Option<Grid<u32>> {
    let walls = rules.walls();
    let size = walls.size();
    // In reading order, the cell above and the cell to the left have their numbers already.
    let back = [Direction::Up, Direction::Left]
        .into_iter()
        .find(|&direction| rules.is_free(direction))?;
    let mut areas = Grid::filled(size, 0);
    for pos in size.positions() {
        let before = size.neighbour(pos, back);
        areas[pos] = match before.filter(|&before| !walls.get(before) && !walls.get(pos)) {
            Some(before) => areas[before],
            None => size.index(pos) as u32,
        };
    }
    Some(areas)
}
