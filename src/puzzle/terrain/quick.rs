//! The answer alone. No move costs more than 9, so a ring of lists, one for each total, does the
//! work of a heap. And since it is the cell that costs, the first way into one is the cheapest.

use crate::grid::{Grid, Pos};
use crate::puzzle::bordered::Bordered;

/// A power of two, and more than any cost.
const RING: usize = 16;
/// It stands in place of the cost of a cell that has been entered, and all round the map.
const CLOSED: u8 = u8::MAX;

pub fn least_cost(digits: &Grid<u8>) -> u64 {
    let mut costs = Bordered::new(digits.size(), CLOSED, |row| {
        digits.row(row).iter().map(|digit| digit - b'0')
    });
    let start = costs.cell(Pos::default());
    let exit = costs.cell(digits.size().last_cell());

    let mut lists: [Vec<u32>; RING] = Default::default();
    lists[0].push(start as u32);
    costs.cells[start] = CLOSED;
    let mut entered = Vec::new();
    let mut total = 0;
    loop {
        while lists[total % RING].is_empty() {
            total += 1;
        }
        let now = &mut lists[total % RING];
        entered.resize(entered.len().max(4 * now.len()), (0, CLOSED));
        let mut count = 0;
        for here in now.drain(..).map(|cell| cell as usize) {
            if here == exit {
                return total as u64;
            }
            // No processor can guess which neighbours are closed. It need not, if each is written
            // down, and the next written over it.
            for cell in costs.neighbours(here) {
                let cost = std::mem::replace(&mut costs.cells[cell], CLOSED);
                entered[count] = (cell as u32, cost);
                count += usize::from(cost != CLOSED);
            }
        }
        for &(cell, cost) in &entered[..count] {
            lists[(total + usize::from(cost)) % RING].push(cell);
        }
    }
}
