//! The cells that a drag passes over.

use crate::grid::Pos;

/// The cells from one to the other, each beside the last, so that a fast drag leaves no gap.
pub fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let rows = from.row.abs_diff(to.row);
    let moves = rows + from.col.abs_diff(to.col);
    let towards = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
    (0..=moves).map(move |made| {
        // The vertical share of the moves made, rounded to the nearest.
        let vertical = (2 * made * rows + moves) / (2 * moves).max(1);
        Pos::new(
            towards(from.row, to.row, vertical),
            towards(from.col, to.col, made - vertical),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn a_line_joins_its_ends_by_single_moves() {
        let size = Size::new(6, 6);
        for from in size.positions() {
            for to in size.positions() {
                let cells: Vec<Pos> = line(from, to).collect();
                assert_eq!([cells[0], cells[cells.len() - 1]], [from, to]);
                for [a, b] in cells.array_windows() {
                    assert_eq!(a.row.abs_diff(b.row) + a.col.abs_diff(b.col), 1);
                }
            }
        }
    }
}
