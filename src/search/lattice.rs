//! Cells as single numbers with a border round them, so that a move is one addition and needs
//! no bounds test, and one bit for each of those numbers.

use crate::grid::{BitGrid, Direction, Order, Pos, Size};

/// Rows are padded to whole words, with at least one border cell between them, and there is a
/// border row above and below.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    size: Size,
    width: u32,
}

impl Lattice {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            width: (size.cols + 1).next_multiple_of(64) as u32,
        }
    }

    pub fn len(self) -> usize {
        (self.size.rows + 2) * self.width as usize
    }

    pub fn cell(self, pos: Pos) -> u32 {
        (pos.row as u32 + 1) * self.width + pos.col as u32
    }

    pub fn pos(self, cell: u32) -> Pos {
        Pos::new(
            (cell / self.width - 1) as usize,
            (cell % self.width) as usize,
        )
    }

    /// What to add, wrapping, to move a cell.
    pub fn offset(self, direction: Direction) -> u32 {
        let (down, right) = direction.delta();
        (down * self.width as isize + right) as u32
    }

    pub fn offsets(self, order: Order) -> [u32; 4] {
        order.directions().map(|direction| self.offset(direction))
    }

    /// The cells set in `bits`, and the border.
    pub fn marks(self, bits: &BitGrid) -> Marks {
        let stride = self.width as usize / 64;
        let mut words = vec![u64::MAX; self.len() / 64];
        for (row, out) in words[stride..]
            .chunks_mut(stride)
            .take(self.size.rows)
            .enumerate()
        {
            out.fill(0);
            out[..bits.row(row).len()].copy_from_slice(bits.row(row));
            out[stride - 1] |= u64::MAX << (self.size.cols % 64);
        }
        Marks(words)
    }
}

/// One bit a cell. Searches begin with the walls marked, so that one test refuses a wall, the
/// edge and a cell seen before.
#[derive(Clone, Debug, Default)]
pub struct Marks(Vec<u64>);

impl Marks {
    pub fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Marks the bit, and tells whether it is new.
    pub fn insert(&mut self, bit: usize) -> bool {
        let (word, mask) = (&mut self.0[bit / 64], 1 << (bit % 64));
        // Most bits are not new, and a needless store would hold up the next test of that word.
        let is_new = *word & mask == 0;
        if is_new {
            *word |= mask;
        }
        is_new
    }

    /// Appends a copy of `table`, and gives the bit at which it begins.
    pub fn append(&mut self, table: &Self) -> usize {
        let base = self.0.len() * 64;
        self.0.extend_from_slice(&table.0);
        base
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
