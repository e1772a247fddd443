//! Where a route's line runs, in pixels. Each leg keeps to one lane, and legs that share a cell
//! get different lanes, so a way that is walked twice shows as two lines.

use std::collections::HashMap;

use crate::grid::Pos;
use crate::scene::{CellGrid, Hue, RouteMove};

/// A pixel, counted from the picture's top left. A route may come from beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: isize,
    pub y: isize,
}

/// A straight piece, both ends included. Its thickness lies below and to the right.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub hue: Hue,
}

pub struct RouteLine {
    /// In the order walked.
    pub strokes: Vec<Stroke>,
    pub thickness: usize,
}

impl RouteLine {
    pub fn of(cells: &CellGrid) -> Self {
        let side = cells.side();
        let lanes = choose_lanes(&cells.route);
        let count = (lanes.iter().max().unwrap_or(&0) + 1).min(side);
        let thickness = (side / (2 * count + 2)).max(1);
        let gap = usize::from(count * (thickness + 1) < side);
        let pitch = thickness + gap;
        let margin = (side + gap - count * pitch) / 2;

        let first = cells.region().from;
        let point = |pos: Pos, leg: usize| {
            let offset = margin + lanes[leg] % count * pitch;
            let along = |cell: usize, first: usize| {
                (cell as isize - first as isize) * side as isize + offset as isize
            };
            Point {
                x: along(pos.col, first.col),
                y: along(pos.row, first.row),
            }
        };
        let mut strokes = Vec::new();
        let mut previous: Option<RouteMove> = None;
        for &step in cells.route.iter().rev() {
            let hue = step.hue;
            let from = point(step.from, step.leg);
            if let Some(before) =
                previous.filter(|before| before.to == step.from && before.leg != step.leg)
            {
                let end = point(before.to, before.leg);
                let corner = Point {
                    x: from.x,
                    y: end.y,
                };
                strokes.push(Stroke {
                    from: end,
                    to: corner,
                    hue,
                });
                strokes.push(Stroke {
                    from: corner,
                    to: from,
                    hue,
                });
            }
            let to = point(step.to, step.leg);
            strokes.push(Stroke { from, to, hue });
            previous = Some(step);
        }
        Self { strokes, thickness }
    }
}

/// For each leg, the lowest lane that no earlier leg has in a cell that they share.
fn choose_lanes(route: &[RouteMove]) -> Vec<usize> {
    // The moves come last first.
    let legs = route.first().map_or(0, |last| last.leg + 1);
    let mut lanes = vec![0; legs];
    if legs < 2 {
        return lanes;
    }
    // A bit for each lane that is in use.
    let mut in_use: HashMap<Pos, u64> = HashMap::new();
    for leg in route.chunk_by(|a, b| a.leg == b.leg).rev() {
        let taken = leg
            .iter()
            .filter_map(|step| in_use.get(&step.to))
            .fold(0, |all, one| all | one);
        let lane = taken.trailing_ones().min(u64::BITS - 1);
        lanes[leg[0].leg] = lane as usize;
        for pos in leg.iter().flat_map(|step| [step.from, step.to]) {
            *in_use.entry(pos).or_default() |= 1 << lane;
        }
    }
    lanes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_legs_that_share_a_cell_get_lanes_of_their_own() {
        // Left, back to the right, and then on down.
        let cells = [(0, 1), (0, 0), (0, 1), (0, 2), (1, 2)].map(|(row, col)| Pos::new(row, col));
        let step = |(index, leg): (usize, usize)| RouteMove {
            from: cells[index],
            to: cells[index + 1],
            leg,
            hue: Hue::Plain,
        };
        let route: Vec<_> = [0, 1, 1, 2]
            .into_iter()
            .enumerate()
            .rev()
            .map(step)
            .collect();
        assert_eq!(choose_lanes(&route), [0, 1, 0]);
    }
}
