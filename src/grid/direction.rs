//! The four moves, and the order in which a search tries them.

use std::fmt;

/// A move to one of the four neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change in row and in column.
    pub(crate) const fn delta(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub(crate) const fn arrow(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }

    const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// The order in which a search tries the neighbours, written as in `UDLR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// Up, down, left, right: the default for budget.
    pub const UDLR: Self = Self(Direction::ALL);
    /// Left, up, right, down: the default for keys.
    pub const LURD: Self = Self([
        Direction::Left,
        Direction::Up,
        Direction::Right,
        Direction::Down,
    ]);

    /// The four directions, first tried first.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// All 24 orders, beginning with this one.
    pub fn and_the_rest(self) -> impl Iterator<Item = Self> {
        (0..24).map(move |n| {
            let mut directions = self.0;
            for (place, turns) in [n / 6, n / 2 % 3, n % 2].into_iter().enumerate() {
                directions[place..].rotate_left(turns);
            }
            Self(directions)
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|direction| write!(f, "{}", direction.letter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_24_different_orders() {
        let all: std::collections::HashSet<_> = Order::LURD.and_the_rest().collect();
        assert_eq!(all.len(), 24);
        assert_eq!(Order::LURD.and_the_rest().next(), Some(Order::LURD));
    }
}
