//! The marks on a map, gathered once, so that a zoomed-out picture need not look at every cell.

use super::painter::Painter;
use crate::grid::Pos;
use crate::scene::{CellGrid, Hue, Mark};

/// Zoomed out, a map with more landmarks than this shows a sample of each sort.
const MOST_LANDMARKS: usize = 4096;

/// More starts than this would hide a zoomed-out map, so they show only as the marks of their cells.
const MOST_STARTS: usize = 64;

/// The marks of one sort.
#[derive(Default)]
struct Sort {
    count: usize,
    sample: Vec<(Pos, Mark)>,
}

pub struct Landmarks {
    /// Gates, items and exits: where several share a view, the last of these keeps it.
    sorts: [Sort; 3],
    starts: Vec<Pos>,
    /// The different items and gates.
    kinds: Vec<Mark>,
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
        let special = cells.into_iter().flat_map(|cells| cells.positions());
        for pos in special.chain(puzzle.exit()) {
            let Some(mark) = puzzle.mark(pos) else {
                continue;
            };
            let sort = match mark {
                Mark::Gate(_) => &mut sorts[0],
                Mark::Item(_) => &mut sorts[1],
                Mark::Exit => &mut sorts[2],
                Mark::Start => continue,
            };
            // A rare sort is shown in full, however many marks the others have.
            if sort.count < MOST_LANDMARKS / 16 || sort.count % stride == 0 {
                sort.sample.push((pos, mark));
            }
            sort.count += 1;
            if mark.emblem().is_some() && !kinds.contains(&mark) {
                kinds.push(mark);
            }
        }
        let starts = match puzzle.starts().nth(MOST_STARTS) {
            Some(_too_many) => Default::default(),
            None => puzzle.starts().map(|start| start.pos).collect(),
        };
        Self {
            sorts,
            starts,
            kinds,
        }
    }

    pub fn is_start(&self, pos: Pos) -> bool {
        self.starts.contains(&pos)
    }

    pub fn count_kinds(&self) -> usize {
        self.kinds.len()
    }

    /// The colours that no item or gate has, the first last.
    pub fn spare_hues(&self) -> Vec<Hue> {
        let is_spare = |&hue: &Hue| self.kinds.iter().all(|mark| mark.hue() != hue);
        (0..Hue::SERIES)
            .rev()
            .map(Hue::nth)
            .filter(is_spare)
            .collect()
    }

    pub fn paint(
        &self,
        puzzle: &impl Painter,
        is_shown: impl Fn(&Mark) -> bool,
        cell_grid: &mut CellGrid,
    ) {
        let is_exact = cell_grid.block() == 1;
        if is_exact {
            cell_grid
                .for_each(|region, view| view.mark = puzzle.mark(region.from).filter(&is_shown));
        }
        for &pos in &self.starts {
            if let Some(view) = cell_grid.view_at(pos) {
                view.mark = Some(Mark::Start);
            }
        }
        if !is_exact {
            let marks = self.sorts.iter().rev().flat_map(|sort| &sort.sample);
            for &(pos, mark) in marks.filter(|(_, mark)| is_shown(mark)) {
                cell_grid.add_mark(pos, mark);
            }
        }
    }
}
