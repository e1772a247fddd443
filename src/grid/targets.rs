//! Some cells, and how far the nearest of them is from any other.

use super::Pos;

/// The columns of each row that has any, all in rising order.
#[derive(Clone, Debug, Default)]
pub struct Targets(Vec<(usize, Vec<usize>)>);

impl Targets {
    /// Cells must be added in reading order.
    pub fn push(&mut self, pos: Pos) {
        match self.0.last_mut() {
            Some((row, cols)) if *row == pos.row => cols.push(pos.col),
            _ => self.0.push((pos.row, vec![pos.col])),
        }
    }

    /// The rows plus the columns to the nearest, if there is any.
    pub fn distance_from(&self, pos: Pos) -> Option<usize> {
        let (above, below) = self
            .0
            .split_at(self.0.partition_point(|(row, _)| *row < pos.row));
        let nearest = nearest_of(below.iter(), pos, usize::MAX);
        Some(nearest_of(above.iter().rev(), pos, nearest)).filter(|&it| it != usize::MAX)
    }
}

/// The rows lead away from `pos`, so the first that is too far ends the look.
fn nearest_of<'a>(
    rows: impl Iterator<Item = &'a (usize, Vec<usize>)>,
    pos: Pos,
    mut nearest: usize,
) -> usize {
    for (row, cols) in rows {
        let rise = row.abs_diff(pos.row);
        if rise >= nearest {
            break;
        }
        let right = cols.partition_point(|&col| col < pos.col);
        for col in cols.iter().skip(right.saturating_sub(1)).take(2) {
            nearest = nearest.min(rise + col.abs_diff(pos.col));
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::random::Random;

    #[test]
    fn the_nearest_is_that_which_a_look_at_every_cell_finds() {
        let mut random = Random::new(0);
        let size = Size::new(12, 17);
        for percent in [0, 1, 2, 5, 30, 100] {
            let cells: Vec<Pos> = size
                .positions()
                .filter(|_| random.chance(percent))
                .collect();
            let mut targets = Targets::default();
            cells.iter().for_each(|&pos| targets.push(pos));
            for pos in size.positions() {
                let distance = |it: &Pos| it.distance(pos);
                assert_eq!(targets.distance_from(pos), cells.iter().map(distance).min());
            }
        }
    }
}
