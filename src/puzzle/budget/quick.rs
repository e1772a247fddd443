//! The answer alone. It is `zero-one`, but a word holds 64 cells of one column: a sideways move
//! takes all of them to the next word, and a few shifts make all their free moves.

use super::field::Field;
use crate::grid::{Pos, Size};
use crate::puzzle::bordered::Bordered;

/// A word's top cell is its lowest bit.
const TOP: u64 = 1;
const BOTTOM: u64 = 1 << 63;

pub fn reachable_cells(field: &Field) -> u64 {
    let mut flood = Flood::new(field);
    let start = field.start;
    let first_word = flood.open.cell(Pos::new(start.row / 64, start.col));
    flood.enter(first_word, TOP << (start.row % 64));

    let mut level = Vec::new();
    let mut sideways = 0;
    let mut reached = 0;
    while !flood.waiting.is_empty() {
        std::mem::swap(&mut level, &mut flood.waiting);
        for word in level.drain(..) {
            let cells = std::mem::take(&mut flood.wave[word]);
            // No later route to these cells is cheaper, so they may stay closed either way.
            let column = Pos::new(0, word % flood.open.width);
            if field.can_afford(field.spent(column, sideways)) {
                reached += u64::from(cells.count_ones());
                flood.enter(word - 1, cells);
                flood.enter(word + 1, cells);
            }
        }
        sideways += 1;
    }
    reached
}

struct Flood {
    /// The floor that has not been entered. A row of words stands for 64 rows of cells.
    open: Bordered<u64>,
    /// The cells that have been entered, and not yet left. One level is in even columns and the next
    /// in odd ones, so the two never share a word.
    wave: Vec<u64>,
    /// The words that hold the next level.
    waiting: Vec<usize>,
}

impl Flood {
    fn new(field: &Field) -> Self {
        let Size { rows, cols } = field.size();
        let columns = &field.walls.transposed().inverted();
        let open = Bordered::new(Size::new(rows.div_ceil(64), cols), 0, |band| {
            (0..cols).map(move |col| columns.row(col)[band])
        });
        Self {
            wave: vec![0; open.cells.len()],
            open,
            waiting: Vec::new(),
        }
    }

    /// Enters those of the cells that are open, and all that free moves lead to from them.
    #[inline(always)]
    fn enter(&mut self, word: usize, cells: u64) {
        let entered = self.enter_within(word, cells);
        let (mut lowest, mut its_cells) = (word, entered);
        while its_cells & BOTTOM != 0 {
            lowest += self.open.width;
            its_cells = self.enter_within(lowest, TOP);
        }
        let (mut highest, mut its_cells) = (word, entered);
        while its_cells & TOP != 0 {
            highest -= self.open.width;
            its_cells = self.enter_within(highest, BOTTOM);
        }
    }

    /// The same, but only as far as the ends of the word. Gives the cells that it has entered.
    #[inline(always)]
    fn enter_within(&mut self, word: usize, cells: u64) -> u64 {
        let open = self.open.cells[word];
        if cells & open == 0 {
            return 0;
        }
        let runs = whole_runs(cells & open, open);
        self.open.cells[word] = open ^ runs;
        if self.wave[word] == 0 {
            self.waiting.push(word);
        }
        self.wave[word] |= runs;
        runs
    }
}

/// The runs of set bits in `open` that hold any of `seeds`.
fn whole_runs(seeds: u64, open: u64) -> u64 {
    // In a corridor across the map, there is no free move to make.
    if (seeds << 1 | seeds >> 1) & open == 0 {
        return seeds;
    }
    // Towards the high bits, the carry of a sum runs just as far as the open bits do.
    let mut runs = (open.wrapping_add(seeds) ^ open) & open | seeds;
    // Towards the low bits, each jump is twice as long as the last. It may land only where all the
    // bits that it passes over are open.
    let mut landings = open;
    for jump in [1, 2, 4, 8, 16, 32] {
        runs |= runs >> jump & landings;
        landings &= landings >> jump;
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::puzzle::budget::SPEC;
    use crate::puzzle::layouts;
    use crate::random::Random;

    /// Few walls give runs that cross several words, and many give routes that wind.
    fn random_walls(size: Size, random: &mut Random) -> Grid<bool> {
        let on_its_side = Size::new(size.cols, size.rows);
        let snake = |size| layouts::corridor(size, &layouts::snake(size));
        match random.below(6) {
            0 => snake(size),
            1 => {
                let walls = snake(on_its_side);
                Grid::from_fn(size, |pos| walls[Pos::new(pos.col, pos.row)])
            }
            2 => layouts::maze(size, 20, random),
            _ => layouts::scatter(size, random.pick(&[0, 1, 5, 20, 35]), random),
        }
    }

    #[test]
    fn it_counts_the_cells_of_zero_one_at_every_size_around_a_word() {
        const SIDES: [usize; 9] = [1, 2, 9, 63, 64, 65, 128, 129, 200];
        let mut random = Random::new(0);
        let mut held_back = 0;
        for size in SIDES
            .map(|rows| SIDES.map(|cols| Size::new(rows, cols)))
            .concat()
        {
            for _ in 0..12 {
                let start = random.pos(size);
                let mut walls = random_walls(size, &mut random);
                walls[start] = false;
                let mut draft = SPEC.draft(&walls);
                draft.start = Some(start);
                let cols = size.cols as u64;
                let budgets = [(); 2].map(|()| random.pick(&[0, 1, 5, cols, 9 * cols, u64::MAX]));
                let field = |budgets: &[u64]| {
                    Field::from_draft(&draft.clone().with_numbers(budgets)).unwrap()
                };
                let plain = field(&budgets).zero_one().answer().unwrap();
                let quick = reachable_cells(&field(&budgets));
                assert_eq!(quick, plain, "{size} from {start} with {budgets:?}");
                held_back += usize::from(quick < reachable_cells(&field(&[u64::MAX; 2])));
            }
        }
        assert!((200..800).contains(&held_back), "{held_back}");
    }
}
