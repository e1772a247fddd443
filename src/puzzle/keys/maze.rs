//! The maze itself: its tiles, its start and its goal.

use std::sync::{Arc, OnceLock};

use super::key_set::{KeySet, door_letter, key_letter};
use crate::grid::{BitGrid, Grid, Pos, Size, Targets};
use crate::messages::{keys as words, puzzle as tiles};
use crate::puzzle::{Draft, Missing, Objective, Tile};
use crate::scene::{CellView, Emblem, Hue, Mark, Role};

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

/// What ends the search, and how its answer is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The moves to any exit.
    Exit,
    /// The cells on the way to any exit: one more than the moves.
    ExitCountingCells,
    /// The moves until every key on the map is held.
    EveryKey,
}

/// What stands on a cell, besides floor, a wall or the start. Letters are counted from `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    Exit,
    Key(u8),
    Door(u8),
}

impl Feature {
    fn of(glyph: u8) -> Option<Self> {
        match glyph {
            EXIT => Some(Self::Exit),
            b'a'..=b'z' => Some(Self::Key(glyph - b'a')),
            b'A'..=b'Z' => Some(Self::Door(glyph - b'A')),
            _ => None,
        }
    }

    pub fn mark(self) -> Mark {
        let emblem = |letter, key| Emblem {
            letter,
            hue: Hue::nth(key),
        };
        match self {
            Self::Exit => Mark::Exit,
            Self::Key(key) => Mark::Item(emblem(key_letter(key), key)),
            Self::Door(key) => Mark::Gate(emblem(door_letter(key), key)),
        }
    }
}

/// Where the exits lie, and the keys of each letter.
#[derive(Debug, Default)]
pub(super) struct Places {
    pub exits: Targets,
    pub keys: [Targets; 26],
}

/// A maze of keys and doors. [`read`](crate::read) makes one; cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Maze {
    tiles: Arc<Grid<u8>>,
    pub(super) walls: Arc<BitGrid>,
    /// The cells that have a [`Feature`].
    pub(super) features: Arc<BitGrid>,
    pub(super) start: Pos,
    pub(super) goal: Goal,
    pub(super) keys: KeySet,
    pub(super) doors: KeySet,
    /// Only a search that estimates needs them.
    places: Arc<OnceLock<Places>>,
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

    pub(super) fn has_keys(&self) -> bool {
        self.keys != KeySet::default()
    }

    pub(super) fn has_doors(&self) -> bool {
        self.doors != KeySet::default()
    }

    pub(super) fn feature(&self, pos: Pos) -> Option<Feature> {
        Feature::of(self.tiles[pos])
    }

    pub(super) fn places(&self) -> &Places {
        self.places.get_or_init(|| {
            let mut places = Places::default();
            for pos in self.features.positions() {
                match self.feature(pos) {
                    Some(Feature::Exit) => places.exits.push(pos),
                    Some(Feature::Key(key)) => places.keys[usize::from(key)].push(pos),
                    Some(Feature::Door(_)) | None => {}
                }
            }
            places
        })
    }

    pub(super) fn from_draft(draft: &Draft) -> Result<Self, Missing> {
        let start = draft.start.ok_or(Missing::Start)?;
        let goal = match draft.objective {
            Some(objective) if *objective == EVERY_KEY => Goal::EveryKey,
            Some(objective) if *objective == COUNTING_CELLS => Goal::ExitCountingCells,
            _ => Goal::Exit,
        };
        let features = BitGrid::matching(&draft.tiles, |glyph| glyph != FLOOR && glyph != WALL);
        let mut keys = KeySet::default();
        let mut doors = KeySet::default();
        let mut has_exit = false;
        for feature in features
            .positions()
            .filter_map(|pos| Feature::of(draft.tiles[pos]))
        {
            match feature {
                Feature::Key(key) => keys = keys.with(key),
                Feature::Door(key) => doors = doors.with(key),
                Feature::Exit => has_exit = true,
            }
        }
        if goal != Goal::EveryKey && !has_exit {
            return Err(Missing::Exit);
        }
        Ok(Self {
            tiles: Arc::clone(&draft.tiles),
            walls: Arc::new(BitGrid::matching(&draft.tiles, |glyph| glyph == WALL)),
            features: Arc::new(features),
            start,
            goal,
            keys,
            doors,
            places: Arc::default(),
        })
    }
}

pub(super) fn tile(glyph: u8) -> Option<Tile> {
    let (name, look) = match glyph {
        FLOOR => (tiles::FLOOR, CellView::of(Role::Floor)),
        WALL => (tiles::WALL, CellView::of(Role::Wall)),
        START => (tiles::START, CellView::marked(Mark::Start)),
        _ => {
            let feature = Feature::of(glyph)?;
            let name = match feature {
                Feature::Exit => tiles::EXIT,
                Feature::Key(_) => words::KEY,
                Feature::Door(_) => words::DOOR,
            };
            (name, CellView::marked(feature.mark()))
        }
    };
    Some(Tile { glyph, name, look })
}
