//! The two ways along anything that has an order: a timeline, a list, a range of speeds.

/// The rows that PgUp and PgDn move by.
pub const PAGE_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    Backward,
    #[default]
    Forward,
}

impl Way {
    pub fn choose<T>(self, backward: T, forward: T) -> T {
        match self {
            Self::Backward => backward,
            Self::Forward => forward,
        }
    }

    /// The index next to `index` in a ring of `len` items.
    pub fn around(self, index: usize, len: usize) -> usize {
        let len = len.max(1);
        (index + self.choose(len - 1, 1)) % len
    }

    /// The index `by` items on from `index` in a list of `len`, stopping at its ends.
    pub fn along(self, index: usize, by: usize, len: usize) -> usize {
        match self {
            Self::Backward => index.saturating_sub(by),
            Self::Forward => (index + by).min(len.saturating_sub(1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Way::{Backward, Forward};

    #[test]
    fn a_ring_wraps_and_a_list_stops() {
        assert_eq!([Backward.around(0, 3), Forward.around(2, 3)], [2, 0]);
        assert_eq!([Backward.along(1, 9, 3), Forward.along(1, 9, 3)], [0, 2]);
        assert_eq!([Backward.around(0, 0), Forward.along(0, 1, 0)], [0, 0]);
    }
}
