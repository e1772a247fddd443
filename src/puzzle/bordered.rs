//! The grid of the tuned loops: one array with a border round it, so that a cell is one number, and
//! a move needs no test for the edge.

use crate::grid::{Pos, Size};

/// One border cell stands between two rows, and a row of them above and below.
#[derive(Clone)]
pub struct Bordered<T> {
    pub cells: Vec<T>,
    pub width: usize,
}

impl<T: Copy> Bordered<T> {
    /// `row` gives the values of a row, one for each column.
    pub fn new<Row>(size: Size, border: T, row: impl Fn(usize) -> Row) -> Self
    where
        Row: Iterator<Item = T>,
    {
        let width = size.cols + 1;
        let mut cells = Vec::with_capacity((size.rows + 2) * width);
        cells.resize(width, border);
        for number in 0..size.rows {
            cells.extend(row(number));
            cells.push(border);
        }
        cells.resize(cells.len() + width, border);
        Self { cells, width }
    }

    pub fn cell(&self, pos: Pos) -> usize {
        (pos.row + 1) * self.width + pos.col
    }

    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell + 1, cell - self.width, cell + self.width]
    }
}
