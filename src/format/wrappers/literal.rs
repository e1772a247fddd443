//! The rows that one list holds, and whether they are shaped like a map.

use crate::format::piece::{Piece, PieceKind, is_whole_number, quoted_parts};
use crate::format::prose;

/// The rows of one list, or a row that stands alone.
pub struct Literal<'a> {
    pub rows: Vec<Piece<'a>>,
    /// Whether a name stands before it.
    pub is_named: bool,
    /// Whether it is an outermost list of quoted cells, such as `["b","A"]`.
    pub may_be_a_column: bool,
}

impl<'a> Literal<'a> {
    pub fn of_line(line: Piece<'a>) -> Self {
        Self::new(vec![line], false)
    }

    pub fn new(rows: Vec<Piece<'a>>, is_named: bool) -> Self {
        Self {
            rows,
            is_named,
            may_be_a_column: false,
        }
    }

    /// Whether it is shaped like a map, and not like a list of words or of moves.
    pub fn is_grid(&self) -> bool {
        if self.rows.len() < 2 {
            return false;
        }
        let are_moves = self.are_pairs() && self.rows.iter().any(|row| row.text.contains('-'));
        let is_text = |row: &Piece<'_>| row.kind == PieceKind::String && prose::is_words(row);
        let width = |row: &Piece<'_>| row.raw.chars().count();
        let is_rectangle = self
            .rows
            .iter()
            .all(|row| width(row) == width(&self.rows[0]));
        !are_moves && (is_rectangle || !self.rows.iter().all(is_text))
    }

    pub fn are_pairs(&self) -> bool {
        let is_pair = |row: &Piece<'_>| {
            row.kind == PieceKind::List
                && row.words().count() == 2
                && row.words().all(is_whole_number)
        };
        self.rows.iter().all(is_pair)
    }

    /// About how many cells its first row has.
    pub fn width(&self) -> usize {
        match self.rows[0] {
            list if list.kind == PieceKind::List => {
                list.words().count().max(list.text.split(',').count())
            }
            string => string.raw.chars().count(),
        }
    }

    pub fn between_fences(self) -> impl Iterator<Item = Piece<'a>> {
        let fence = |row: &Piece<'a>| row.part(&row.raw[..0]).of_kind(PieceKind::Fence);
        let opening = self.rows.first().map(fence);
        let closing = self.rows.last().map(fence);
        opening.into_iter().chain(self.rows).chain(closing)
    }
}

/// A lone list of single cells is not a row, but the rows of a map with one column.
pub fn stand_up_lone_list(literals: &mut [Literal<'_>]) {
    let has_cells = |literal: &&mut Literal<'_>| literal.rows[0].kind == PieceKind::List;
    let mut lists = literals.iter_mut().filter(has_cells);
    if let (Some(only), None) = (lists.next(), lists.next())
        && only.may_be_a_column
    {
        let list = only.rows[0];
        only.rows = quoted_parts(list.raw)
            .map(|cell| list.part(cell).of_kind(PieceKind::String))
            .collect();
    }
}
