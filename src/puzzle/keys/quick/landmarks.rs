//! The cells that matter to a route, and the moves between them.

use crate::grid::Pos;
use crate::puzzle::bordered::Bordered;
use crate::puzzle::keys::key_set::KeySet;
use crate::puzzle::keys::maze::{Feature, Goal, Maze, WALL};

/// The number of the start.
pub const START: u8 = 0;
// A flood's grid holds a landmark's number, or one of these.
const OPEN: u8 = u8::MAX - 1;
const CLOSED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    pub pos: Pos,
    /// `None` for the start. What lies under it is another landmark.
    pub feature: Option<Feature>,
}

/// The shortest way to a landmark that passes no other.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: u8,
    pub moves: u32,
}

pub struct Landmarks {
    pub all: Vec<Landmark>,
    /// Any exit is as good as another, so all have this one number.
    exit: Option<u8>,
}

impl Landmarks {
    /// `None` if there are more than a byte can number.
    pub fn of(maze: &Maze) -> Option<Self> {
        let start = Landmark {
            pos: maze.start,
            feature: None,
        };
        // On the way to an exit, a key that opens nothing is as good as floor.
        let useful_keys = match maze.goal {
            Goal::EveryKey => maze.keys,
            Goal::Exit | Goal::ExitCountingCells => KeySet(maze.keys.bits() & maze.doors.bits()),
        };
        let mut all = vec![start];
        let mut exit = None;
        for pos in maze.features.positions() {
            let number = all.len() as u8;
            let feature = maze.feature(pos);
            match feature {
                Some(Feature::Key(key) | Feature::Door(key)) if useful_keys.has(key) => {}
                Some(Feature::Exit) if maze.goal != Goal::EveryKey && exit.is_none() => {
                    exit = Some(number);
                }
                _ => continue,
            }
            if number == OPEN {
                return None;
            }
            all.push(Landmark { pos, feature });
        }
        Some(Self { all, exit })
    }

    /// The links from each landmark. `on_flood` hears that the work goes on.
    pub fn links(&self, maze: &Maze, on_flood: &mut dyn FnMut()) -> Vec<Vec<Link>> {
        let grid = self.grid(maze);
        let links_from = |landmark: &Landmark| {
            on_flood();
            match landmark.feature {
                Some(Feature::Exit) => Vec::new(),
                _ => self.flood(grid.clone(), landmark.pos),
            }
        };
        self.all.iter().map(links_from).collect()
    }

    fn grid(&self, maze: &Maze) -> Bordered<u8> {
        let mut grid = Bordered::new(maze.size(), CLOSED, |row| {
            let tiles = maze.tiles().row(row).iter();
            tiles.map(|&tile| if tile == WALL { CLOSED } else { OPEN })
        });
        for pos in maze.features.positions() {
            let cell = grid.cell(pos);
            grid.cells[cell] = match maze.feature(pos) {
                Some(Feature::Exit) => self.exit.unwrap_or(OPEN),
                // A door that has a key gets its number below.
                Some(Feature::Door(_)) => CLOSED,
                Some(Feature::Key(_)) | None => OPEN,
            };
        }
        for (number, landmark) in self.all.iter().enumerate().skip(1) {
            let cell = grid.cell(landmark.pos);
            grid.cells[cell] = number as u8;
        }
        grid
    }

    /// A breadth-first search that stops at each landmark.
    fn flood(&self, mut grid: Bordered<u8>, from: Pos) -> Vec<Link> {
        let from = grid.cell(from);
        grid.cells[from] = CLOSED;
        let mut links = Vec::new();
        let mut level = vec![from];
        let mut next_level = Vec::new();
        let mut moves = 0;
        while !level.is_empty() {
            moves += 1;
            for here in level.drain(..) {
                for cell in grid.neighbours(here) {
                    match std::mem::replace(&mut grid.cells[cell], CLOSED) {
                        CLOSED => {}
                        OPEN => next_level.push(cell),
                        to => {
                            links.push(Link { to, moves });
                            // Nothing that is farther than an exit can be of use.
                            if Some(to) == self.exit {
                                return links;
                            }
                        }
                    }
                }
            }
            std::mem::swap(&mut level, &mut next_level);
        }
        links
    }
}
