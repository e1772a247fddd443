//! The marks on a map, gathered once, so that a zoomed-out picture need not look at every cell.

use super::painter::Painter;
use crate::grid::Pos;
use crate::scene::{CellGrid, Mark};

/// Zoomed out, a map with more landmarks than this shows a sample of each sort.
const MOST_LANDMARKS: usize = 4096;

/// The marks of one sort.
#[derive(Default)]
struct Sort {
    count: usize,
    sample: Vec<(Pos, Mark)>,
    /// The one with the earliest letter.
    example: Option<Mark>,
}

pub struct Landmarks {
    /// Gates, items and exits: where several share a view, the last of these shows.
    sorts: [Sort; 3],
    starts: Vec<Pos>,
    /// How many different items and gates there are.
    pub kinds: usize,
}

impl Landmarks {
    pub fn of(puzzle: &impl Painter) -> Self {
        let mut sorts: [Sort; 3] = Default::default();
        let mut kinds = Vec::new();
        let cells = puzzle.special_cells();
        let stride = cells
            .map_or(0, |cells| cells.count())
            .div_ceil(MOST_LANDMARKS)
            .max(1);
        for pos in cells.into_iter().flat_map(|cells| cells.positions()) {
            let Some(mark) = puzzle.mark(pos) else {
                continue;
            };
            let sort = match mark {
                Mark::Gate(_) => &mut sorts[0],
                Mark::Item(_) => &mut sorts[1],
                Mark::Exit | Mark::Start => &mut sorts[2],
            };
            // A rare sort is shown in full, however many marks the others have.
            if sort.count < MOST_LANDMARKS / 16 || sort.count % stride == 0 {
                sort.sample.push((pos, mark));
            }
            if sort
                .example
                .is_none_or(|example| letter(mark) < letter(example))
            {
                sort.example = Some(mark);
            }
            sort.count += 1;
            if mark.emblem().is_some() && !kinds.contains(&mark) {
                kinds.push(mark);
            }
        }
        let starts = puzzle.starts().iter().map(|start| start.pos).collect();
        Self {
            sorts,
            starts,
            kinds: kinds.len(),
        }
    }

    pub fn is_start(&self, pos: Pos) -> bool {
        self.starts.contains(&pos)
    }

    /// An exit, an item and a gate, as far as the map has them.
    pub fn examples(&self) -> impl Iterator<Item = Mark> {
        self.sorts.iter().rev().filter_map(|sort| sort.example)
    }

    pub fn paint(&self, puzzle: &impl Painter, cell_grid: &mut CellGrid) {
        let mut sample: &[Sort] = &self.sorts;
        if cell_grid.block() == 1 {
            cell_grid.for_each(|region, view| view.mark = puzzle.mark(region.from));
            sample = &[];
        }
        let marks = sample.iter().flat_map(|sort| sort.sample.iter().copied());
        let starts = self.starts.iter().map(|&pos| (pos, Mark::Start));
        for (pos, mark) in marks.chain(starts) {
            if let Some(view) = cell_grid.view_at(pos) {
                view.mark = Some(mark);
            }
        }
    }
}

fn letter(mark: Mark) -> Option<char> {
    mark.emblem().map(|emblem| emblem.letter)
}
