//! Rectangles of cells, and the ways to move about in them.

mod bits;
mod density;
mod direction;
mod signed;
mod targets;

use std::fmt;
use std::ops::{Index, IndexMut};

pub(crate) use bits::BitGrid;
pub(crate) use density::Density;
pub use direction::{Direction, Order};
pub use signed::SignedPos;
pub use targets::Targets;

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 4096;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// Counted downwards.
    pub row: usize,
    /// Counted to the right.
    pub col: usize,
}

impl Pos {
    /// The cell in that row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The rows plus the columns to another cell.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// That many rows and columns.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The nearest cell inside.
    pub(crate) fn clamp(self, pos: Pos) -> Pos {
        Pos::new(
            pos.row.min(self.rows.saturating_sub(1)),
            pos.col.min(self.cols.saturating_sub(1)),
        )
    }

    /// The bottom right one.
    pub(crate) fn last_cell(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn centre(self) -> Pos {
        Pos::new(self.rows / 2, self.cols / 2)
    }

    /// The place of `pos` in reading order.
    pub(crate) fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    pub(crate) fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The cells of the outermost ring. The corners come twice.
    pub(crate) fn edge(self) -> impl Iterator<Item = Pos> {
        let last = self.last_cell();
        let sides = (0..self.rows).flat_map(move |row| [Pos::new(row, 0), Pos::new(row, last.col)]);
        let ends = (0..self.cols).flat_map(move |col| [Pos::new(0, col), Pos::new(last.row, col)]);
        sides.chain(ends)
    }

    /// The cell one move away, unless that is off the edge.
    pub(crate) fn neighbour(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let (down, right) = direction.delta();
        let next = Pos::new(
            pos.row.checked_add_signed(down)?,
            pos.col.checked_add_signed(right)?,
        );
        self.contains(next).then_some(next)
    }

    pub(crate) fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.neighbour(pos, direction))
    }

    /// How many square blocks of that side it takes to cover this size.
    pub(crate) fn in_blocks(self, side: usize) -> Self {
        Self::new(self.rows.div_ceil(side), self.cols.div_ceil(side))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A value for every cell of a rectangle. Indexing outside it panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![value; size.cells()],
        }
    }

    pub(crate) fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        Self::from_cells(size, size.positions().map(value).collect())
    }

    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.cells());
        Self { size, cells }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `pos`, if that is inside.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols.max(1))
    }

    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.size.cols..][..self.size.cols]
    }

    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        assert!(pos.col < self.size.cols, "column outside the grid");
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        assert!(pos.col < self.size.cols, "column outside the grid");
        &mut self.cells[self.size.index(pos)]
    }
}

/// The cells from `from` up to, but not including, the row and the column of `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub from: Pos,
    pub to: Pos,
}

impl Region {
    /// All of a map.
    pub fn of(size: Size) -> Self {
        Self {
            from: Pos::default(),
            to: Pos::new(size.rows, size.cols),
        }
    }

    pub fn of_cell(pos: Pos) -> Self {
        Self {
            from: pos,
            to: Pos::new(pos.row + 1, pos.col + 1),
        }
    }

    /// The smallest region that holds this one and that cell.
    pub fn including(self, pos: Pos) -> Self {
        Self {
            from: Pos::new(self.from.row.min(pos.row), self.from.col.min(pos.col)),
            to: Pos::new(self.to.row.max(pos.row + 1), self.to.col.max(pos.col + 1)),
        }
    }

    /// The cells that lie in both, if any do.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let from = Pos::new(
            self.from.row.max(other.from.row),
            self.from.col.max(other.from.col),
        );
        let to = Pos::new(self.to.row.min(other.to.row), self.to.col.min(other.to.col));
        (from.row < to.row && from.col < to.col).then_some(Self { from, to })
    }

    /// The cells of block `at`, when this region is cut into squares of that side.
    pub fn block(self, at: Pos, side: usize) -> Self {
        let from = Pos::new(self.from.row + at.row * side, self.from.col + at.col * side);
        Self {
            from,
            to: Pos::new(
                (from.row + side).min(self.to.row),
                (from.col + side).min(self.to.col),
            ),
        }
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.from.row..self.to.row).contains(&pos.row)
            && (self.from.col..self.to.col).contains(&pos.col)
    }

    pub fn size(self) -> Size {
        Size::new(self.to.row - self.from.row, self.to.col - self.from.col)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.size()
            .positions()
            .map(move |pos| Pos::new(self.from.row + pos.row, self.from.col + pos.col))
    }

    /// The blocks of side `1 << shift` that hold any of its cells.
    pub fn blocks_touched(self, shift: u32) -> Self {
        let end = |to: usize| to.div_ceil(1 << shift);
        Self {
            from: Pos::new(self.from.row >> shift, self.from.col >> shift),
            to: Pos::new(end(self.to.row), end(self.to.col)),
        }
    }

    /// Its cells in one of the [`Region::blocks_touched`].
    pub fn within_block(self, block: Pos, shift: u32) -> Self {
        let top = self.from.row.max(block.row << shift);
        let left = self.from.col.max(block.col << shift);
        let bottom = self.to.row.min((block.row + 1) << shift);
        let right = self.to.col.min((block.col + 1) << shift);
        Self {
            from: Pos::new(top, left),
            to: Pos::new(bottom, right),
        }
    }

    /// The same region in blocks of side `1 << shift`. A block belongs to the region that holds
    /// its top left cell, so regions that tile a map share no block; a region too small to own
    /// one borrows the block it lies in.
    pub fn in_blocks(self, shift: u32) -> Self {
        let span = |from: usize, to: usize| {
            let end = (to + (1 << shift) - 1) >> shift;
            (((from + (1 << shift) - 1) >> shift).min(end - 1), end)
        };
        let (top, bottom) = span(self.from.row, self.to.row);
        let (left, right) = span(self.from.col, self.to.col);
        Self {
            from: Pos::new(top, left),
            to: Pos::new(bottom, right),
        }
    }
}
