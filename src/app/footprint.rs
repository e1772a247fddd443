//! Keeps all that the app holds within the memory limit, however many runs and screens it has.
//!
//! A run that is out of sight or out of date is kept only while it is small. A large one is dropped,
//! and recorded again when it is wanted.

use crate::map::Map;
use crate::scene::Run;
use crate::search::MIB;

const BYTES_A_STATE: u64 = 10;
const BYTES_A_CELL: u64 = 8;
/// A small run takes at most one part in this many of the limit.
const PARTS: usize = 64;
/// A covered comparison has two, and the editor one.
const MOST_SMALL_RUNS: usize = 3;
/// The program itself, its screen, and what a frame needs for a moment.
const BYTES_BESIDES: usize = 16 * MIB;

pub fn is_large(run: &dyn Run, limit: usize) -> bool {
    let bytes = run.progress().states * BYTES_A_STATE + run.size().cells() as u64 * BYTES_A_CELL;
    bytes > (limit / PARTS) as u64
}

/// What each of that many runs on show may take. However small the limit is, they get a quarter
/// of it.
pub fn share_of_each(runs: usize, map: &Map, limit: usize) -> usize {
    // The puzzle's own grids, the editor's copy of the tiles, and the walls of a covered run.
    let grids = 3 * map.document.draft.size().cells();
    let for_the_map = map.bytes() + grids + map.bytes_to_rewrite();
    let besides = BYTES_BESIDES + for_the_map + limit / PARTS * MOST_SMALL_RUNS;
    limit.saturating_sub(besides).max(limit / 4) / runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runs_leave_room_to_save_the_map_and_get_a_quarter_at_least() {
        let with_rows = |row: &str| Map::pasted(&format!("1000 1000\n{}", row.repeat(1000)));
        let [short, long] = ["0", "0 "].map(|cell| with_rows(&(cell.repeat(1000) + "\n")).unwrap());
        let share = |map| share_of_each(1, map, 64 * MIB);
        // The longer text is kept, and is needed three times more in saving.
        assert!(share(&short) - share(&long) >= 3_000_000 + long.bytes() - short.bytes());
        assert_eq!(share_of_each(2, &long, 8 * MIB), MIB);
    }
}
