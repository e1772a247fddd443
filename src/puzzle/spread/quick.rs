//! The answer alone. A word holds a block of 8x8 cells, a row to a byte, so a few shifts move all
//! of a wave's cells in that block at once.

use super::tray::Tray;
use crate::grid::BitGrid;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

pub fn days(tray: &Tray) -> Option<u64> {
    // There is a block of nothing between two rows of blocks, and a row of them above and below.
    let width = tray.size().cols.div_ceil(8) + 1;
    let mut unripe = blocks(&tray.ripe.xor(&tray.empty).inverted(), width);
    let mut today = blocks(&tray.ripe, width);
    let mut busy: Vec<usize> = (0..today.len()).filter(|&it| today[it] != 0).collect();
    let mut tomorrow = vec![0; today.len()];
    let mut busy_tomorrow = Vec::new();
    let mut days = 0;
    loop {
        busy_tomorrow.resize(5 * busy.len(), 0);
        let mut count = 0;
        for &block in &busy {
            let wave = std::mem::take(&mut today[block]);
            let inside =
                (wave & !LAST_COLUMN) << 1 | (wave & !FIRST_COLUMN) >> 1 | wave << 8 | wave >> 8;
            for (next, touched) in [
                (block, inside),
                (block - 1, (wave & FIRST_COLUMN) << 7),
                (block + 1, (wave & LAST_COLUMN) >> 7),
                (block - width, wave << 56),
                (block + width, wave >> 56),
            ] {
                let ripened = touched & unripe[next];
                // To write every block down, and keep only some, spares the processor a guess.
                busy_tomorrow[count] = next;
                count += usize::from((ripened != 0) & (tomorrow[next] == 0));
                unripe[next] ^= ripened;
                tomorrow[next] |= ripened;
            }
        }
        busy_tomorrow.truncate(count);
        if busy_tomorrow.is_empty() {
            return unripe.iter().all(|&block| block == 0).then_some(days);
        }
        days += 1;
        std::mem::swap(&mut today, &mut tomorrow);
        std::mem::swap(&mut busy, &mut busy_tomorrow);
    }
}

fn blocks(cells: &BitGrid, width: usize) -> Vec<u64> {
    let rows = cells.size().rows;
    let mut blocks = vec![0; (rows.div_ceil(8) + 2) * width];
    for row in 0..rows {
        let bytes = cells.row(row).iter().flat_map(|word| word.to_le_bytes());
        let first = (row / 8 + 1) * width;
        for (block, byte) in blocks[first..first + width - 1].iter_mut().zip(bytes) {
            *block |= u64::from(byte) << (row % 8 * 8);
        }
    }
    blocks
}
