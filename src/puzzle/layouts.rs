//! Random layouts of walls, for the generators of the search puzzles. `true` is a wall.

use std::collections::VecDeque;

use crate::grid::{Grid, Pos, Size};
use crate::random::Random;

pub const UNREACHED: u32 = u32::MAX;

/// Winding corridors between rooms on even rows and columns. `loops` is the percentage of the
/// remaining walls between two rooms that are knocked through.
pub fn maze(size: Size, loops: usize, random: &mut Random) -> Grid<bool> {
    let mut walls = Grid::filled(size, true);
    let rooms = size.in_blocks(2);
    let cell = |room: Pos| Pos::new(room.row * 2, room.col * 2);
    let mut trail = vec![random.pos(rooms)];
    walls[cell(trail[0])] = false;
    while let Some(&room) = trail.last() {
        let closed: Vec<Pos> = rooms
            .neighbours(room)
            .filter(|&next| walls[cell(next)])
            .collect();
        if closed.is_empty() {
            trail.pop();
            continue;
        }
        let next = random.pick(&closed);
        walls[cell(next)] = false;
        walls[Pos::new(room.row + next.row, room.col + next.col)] = false;
        trail.push(next);
    }
    for pos in size.positions().filter(|pos| (pos.row + pos.col) % 2 == 1) {
        walls[pos] &= !random.chance(loops);
    }
    walls
}

/// Halls split again and again by a wall with a gap. Walls lie on odd lines and gaps on even
/// ones, so no later wall blocks an earlier gap.
pub fn rooms(size: Size, random: &mut Random) -> Grid<bool> {
    const SMALLEST_SPLIT: usize = 7;
    let mut walls = Grid::filled(size, false);
    let mut halls = vec![[0..size.rows, 0..size.cols]];
    while let Some(hall) = halls.pop() {
        let axis = usize::from(hall[1].len() > hall[0].len());
        let long = hall[axis].clone();
        let short = hall[1 - axis].clone();
        if long.len() < SMALLEST_SPLIT {
            continue;
        }
        let line = long.start + 3 + 2 * random.below((long.len() - 5) / 2);
        let gap = short.start + 2 * random.below(short.len().div_ceil(2));
        for along in short.filter(|&along| along != gap) {
            walls[if axis == 0 {
                Pos::new(line, along)
            } else {
                Pos::new(along, line)
            }] = true;
        }
        for half in [long.start..line, line + 1..long.end] {
            let mut smaller = hall.clone();
            smaller[axis] = half;
            halls.push(smaller);
        }
    }
    walls
}

pub fn scatter(size: Size, percent: usize, random: &mut Random) -> Grid<bool> {
    Grid::from_fn(size, |_| random.chance(percent))
}

/// The moves from `start` to each cell that `blocked` lets a route enter, or [`UNREACHED`].
pub fn distances(size: Size, start: Pos, blocked: impl Fn(Pos) -> bool) -> Grid<u32> {
    let mut distances = Grid::filled(size, UNREACHED);
    distances[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(pos) = queue.pop_front() {
        for next in size.neighbours(pos) {
            if distances[next] == UNREACHED && !blocked(next) {
                distances[next] = distances[pos] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// An open cell from which most open cells can be reached, and the moves from it. If a few
/// tries find none, the walls are too dense to be of use, and they come down.
pub fn roomy_start(walls: &mut Grid<bool>, random: &mut Random) -> (Pos, Grid<u32>) {
    let size = walls.size();
    for tries in 0.. {
        if tries == 8 {
            walls.cells_mut().fill(false);
        }
        let start = std::iter::repeat_with(|| random.pos(size))
            .take(64)
            .find(|&pos| !walls[pos]);
        if let Some(start) = start {
            let distances = distances(size, start, |pos| walls[pos]);
            if 3 * distances
                .cells()
                .iter()
                .filter(|&&moves| moves != UNREACHED)
                .count()
                >= size.cells()
            {
                return (start, distances);
            }
        }
    }
    unreachable!("every cell of an open floor reaches all the others")
}

/// The cells of one corridor that winds along every other row, from the top left.
pub fn snake(size: Size) -> Vec<Pos> {
    let along = |row: usize| {
        let is_turn = row % 2 == 1;
        let is_back = row / 2 % 2 == 1;
        let steps = if is_turn {
            size.cols - 1..size.cols
        } else {
            0..size.cols
        };
        steps.map(move |step| Pos::new(row, if is_back { size.cols - 1 - step } else { step }))
    };
    (0..size.rows).flat_map(along).collect()
}

/// The cells of one way from the top left to the bottom right, that goes only right and down.
pub fn staircase(size: Size, random: &mut Random) -> Vec<Pos> {
    let mut moves = [vec![(1, 0); size.rows - 1], vec![(0, 1); size.cols - 1]].concat();
    random.shuffle(&mut moves);
    let mut way = vec![Pos::default()];
    for (down, right) in moves {
        let last = way[way.len() - 1];
        way.push(Pos::new(last.row + down, last.col + right));
    }
    way
}

/// Walls everywhere but along the way.
pub fn corridor(size: Size, way: &[Pos]) -> Grid<bool> {
    let mut walls = Grid::filled(size, true);
    for &pos in way {
        walls[pos] = false;
    }
    walls
}
