//! Predicting a simulation: the cells that its next blast clears.

use super::rule::FUSE;
use super::run::BombsRun;
use super::tick::Phase;
use crate::grid::{BitGrid, Pos};
use crate::messages::{Message, predict as words};
use crate::scene::{MAX_NUMBER, Quiz, Recording};

impl Quiz for BombsRun {
    /// Bombs are due on the odd seconds from the third, even if none is left.
    fn step_asked(&self, step: u64) -> Option<u64> {
        let next_odd = (step + 1) | 1;
        Some(next_odd.max(FUSE.into())).filter(|&second| second <= MAX_NUMBER)
    }

    fn question(&self, asked: u64) -> Message {
        words::mark_the_blast(asked)
    }

    /// The grid is full before every blast, so it has cleared whatever is empty after it.
    fn cells(&self, asked: u64) -> BitGrid {
        self.history.snapshot(asked).tick.bombs().inverted()
    }

    fn why(&self, asked: u64, pos: Pos) -> Message {
        let tick = &self.history.snapshot(asked).tick;
        let fired = match &tick.phase {
            Phase::Blast(fired) => fired,
            Phase::Given => return words::MAP_COMES_BACK,
            Phase::Filled => return words::NO_BLAST_REACHES_IT,
            Phase::Stopped => return words::SIMULATION_HAS_STOPPED,
        };
        let planted = asked - u64::from(FUSE);
        let before = &self.history.snapshot(asked - 1).tick;
        let is_due = |pos: &Pos| before.fuse(*pos) == Some(1);
        let neighbours = || fired.size().neighbours(pos);
        if fired.get(pos) && is_due(&pos) {
            words::its_bomb_explodes(planted)
        } else if let Some(bomb) = neighbours().find(|next| fired.get(*next) && is_due(next)) {
            words::next_to_a_blast(bomb)
        } else if fired.get(pos) {
            words::SET_OFF_IN_A_CHAIN
        } else if let Some(lost) = neighbours().find(is_due) {
            words::its_neighbour_never_explodes(lost)
        } else {
            words::NO_BLAST_REACHES_IT
        }
    }

    fn interesting_from(&self, step: u64) -> Option<u64> {
        Some(self.milestone_from(step)?.step)
    }
}
