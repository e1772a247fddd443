//! The answer alone. No move costs more than 9, so a ring of lists, one for each total, does the
//! work of a heap. And since it is the cell that costs, the first way into one is the cheapest.

use std::hint::select_unpredictable;

use crate::grid::Grid;

/// A power of two, and more than any cost.
const RING: usize = 16;
/// It stands in place of the cost of a cell that has been entered, and all round the map.
const CLOSED: u8 = u8::MAX;

pub fn least_cost(digits: &Grid<u8>) -> u64 {
    let width = digits.size().cols + 1;
    let mut costs = vec![CLOSED; width];
    for row in digits.rows() {
        costs.extend(row.iter().map(|digit| digit - b'0'));
        costs.push(CLOSED);
    }
    let exit = costs.len() - 2;
    costs.resize(costs.len() + width, CLOSED);

    // No processor can guess which neighbours are closed. It need not, if they too go on a list.
    let mut lists: [Vec<u32>; RING + 1] = Default::default();
    lists[0].push(width as u32);
    costs[width] = CLOSED;
    let mut now = Vec::new();
    let mut total = 0;
    loop {
        while lists[total % RING].is_empty() {
            total += 1;
        }
        now.clear();
        std::mem::swap(&mut now, &mut lists[total % RING]);
        for here in now.iter().map(|&cell| cell as usize) {
            if here == exit {
                return total as u64;
            }
            for cell in [here - 1, here + 1, here - width, here + width] {
                let cost = std::mem::replace(&mut costs[cell], CLOSED);
                let list = (total + usize::from(cost)) % RING;
                let list = select_unpredictable(cost == CLOSED, RING, list);
                lists[list].push(cell as u32);
            }
        }
        lists[RING].clear();
    }
}
