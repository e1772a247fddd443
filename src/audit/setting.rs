//! What must be known of a map to make sense of a program's pushes and pops.

use crate::grid::{Pos, SignedPos};

#[derive(Clone, Debug, Default)]
pub struct Setting {
    /// In reading order.
    pub starts: Vec<Pos>,
    /// Where moves have costs, a program may queue bare cells and keep their costs in a table. Then
    /// a pop goes on from the cheapest push of its cell so far, which is the newest.
    pub has_costs: bool,
}

impl Setting {
    pub fn first_start(&self) -> Pos {
        self.starts.first().copied().unwrap_or_default()
    }

    pub fn is_start(&self, cell: SignedPos) -> bool {
        let place = |&start: &Pos| (start.row as i32, start.col as i32);
        self.starts
            .binary_search_by_key(&(cell.row, cell.col), place)
            .is_ok()
    }
}
