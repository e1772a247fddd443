//! The maze itself: its tiles, its start and its goal.

use std::sync::Arc;

use super::KeySet;
use crate::grid::{BitGrid, Grid, Pos, Size};
use crate::messages::{keys as words, puzzle as tiles};
use crate::puzzle::{Draft, Missing, Objective, Puzzle, Tile};
use crate::scene::{self, CellView, Emblem, Hue, Role};

pub(super) const FLOOR: u8 = b'.';
pub(super) const WALL: u8 = b'#';
pub(super) const START: u8 = b'0';
pub(super) const EXIT: u8 = b'1';

pub(crate) static EVERY_KEY: Objective = Objective {
    name: "every-key",
    goal: words::GOAL_EVERY_KEY,
    has_exit: false,
};

pub(crate) static COUNTING_CELLS: Objective = Objective {
    name: "counting-cells",
    goal: words::GOAL_COUNTING_CELLS,
    has_exit: true,
};

/// What stands on a cell that is neither floor nor wall. Keys and doors are counted from `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Start,
    Exit,
    Key(u8),
    Door(u8),
}

impl Mark {
    pub fn look(self) -> scene::Mark {
        let emblem = |first: u8, key: u8| Emblem {
            letter: char::from(first + key),
            hue: Hue::Series(key),
        };
        match self {
            Self::Start => scene::Mark::Start,
            Self::Exit => scene::Mark::Exit,
            Self::Key(key) => scene::Mark::Item(emblem(b'a', key)),
            Self::Door(key) => scene::Mark::Gate(emblem(b'A', key)),
        }
    }
}

/// What ends the search, and how its answer is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The moves to any exit.
    Exit,
    /// The cells on the way to any exit: one more than the moves.
    ExitCountingCells,
    /// The moves until every key on the map is held.
    EveryKey,
}

/// A maze of keys and doors. [`read`](crate::read) makes one; cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Maze {
    tiles: Arc<Grid<u8>>,
    pub(super) walls: Arc<BitGrid>,
    /// The cells that hold a key, a door or an exit.
    pub(super) landmarks: Arc<BitGrid>,
    pub(super) start: Pos,
    pub(super) goal: Goal,
    pub(super) keys: KeySet,
    pub(super) doors: KeySet,
}

impl Maze {
    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// Where the search begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Its cells as BOJ 1194 writes them, without the start: `.`, `#`, `1`, keys and doors.
    pub fn tiles(&self) -> &Grid<u8> {
        &self.tiles
    }

    pub(super) fn mark(&self, pos: Pos) -> Option<Mark> {
        mark(self.tiles[pos])
    }

    /// Whether a state on `pos` that holds `keys` ends the search.
    pub(super) fn is_goal(&self, pos: Pos, keys: KeySet) -> bool {
        match self.goal {
            Goal::Exit | Goal::ExitCountingCells => self.tiles[pos] == EXIT,
            Goal::EveryKey => keys == self.keys,
        }
    }

    /// The same walls and start, with nothing else on the floor.
    pub(super) fn bare(&self) -> Self {
        Self {
            tiles: Arc::new(Grid::filled(self.size(), FLOOR)),
            landmarks: Arc::new(BitGrid::empty(self.size())),
            goal: Goal::Exit,
            ..self.clone()
        }
    }
}

fn mark(glyph: u8) -> Option<Mark> {
    match glyph {
        START => Some(Mark::Start),
        EXIT => Some(Mark::Exit),
        b'a'..=b'z' => Some(Mark::Key(glyph - b'a')),
        b'A'..=b'Z' => Some(Mark::Door(glyph - b'A')),
        _ => None,
    }
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    let (name, look) = match (glyph, mark(glyph)) {
        (FLOOR, _) => (tiles::FLOOR, CellView::of(Role::Floor)),
        (WALL, _) => (tiles::WALL, CellView::of(Role::Wall)),
        (_, Some(mark @ Mark::Start)) => (tiles::START, CellView::marked(mark.look())),
        (_, Some(mark @ Mark::Exit)) => (tiles::EXIT, CellView::marked(mark.look())),
        (_, Some(mark @ Mark::Key(_))) => (words::KEY, CellView::marked(mark.look())),
        (_, Some(mark @ Mark::Door(_))) => (words::DOOR, CellView::marked(mark.look())),
        (_, None) => return None,
    };
    Some(Tile { glyph, name, look })
}

pub(super) fn build(draft: &Draft) -> Result<Puzzle, Missing> {
    let start = draft.start.ok_or(Missing::Start)?;
    let landmarks = BitGrid::matching(&draft.tiles, |glyph| glyph != FLOOR && glyph != WALL);
    let (mut keys, mut doors, mut has_exit) = (KeySet::default(), KeySet::default(), false);
    for pos in landmarks.positions() {
        match mark(draft.tiles[pos]) {
            Some(Mark::Key(key)) => keys = keys.with(key),
            Some(Mark::Door(key)) => doors = doors.with(key),
            _ => has_exit = true,
        }
    }
    let goal = match draft.objective {
        Some(objective) if *objective == EVERY_KEY => Goal::EveryKey,
        Some(objective) if *objective == COUNTING_CELLS => Goal::ExitCountingCells,
        _ => Goal::Exit,
    };
    if goal != Goal::EveryKey && !has_exit {
        return Err(Missing::Exit);
    }
    Ok(Puzzle::Keys(Maze {
        tiles: Arc::clone(&draft.tiles),
        walls: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == WALL)),
        landmarks: Arc::new(landmarks),
        start,
        goal,
        keys,
        doors,
    }))
}
