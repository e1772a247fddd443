//! Two simulations side by side: the cells that differ, and the second at which they first do.

use super::run::BombsRun;
use super::tick::Phase;
use crate::grid::{BitGrid, Pos};
use crate::scene::{CellGrid, Comparison, Divergence, RecordingStatus, Run, RunProgress};

pub struct BombsComparison {
    sides: [BombsRun; 2],
    /// Every second before this one is the same on both sides.
    agreed: u64,
    parted: bool,
}

impl BombsComparison {
    pub fn new(sides: [BombsRun; 2]) -> Self {
        Self {
            sides,
            agreed: 0,
            parted: false,
        }
    }

    fn films(&self) -> RunProgress {
        self.sides[0]
            .progress()
            .shared_with(self.sides[1].progress())
    }

    fn difference(&self, second: u64) -> BitGrid {
        let [ours, theirs] = self
            .sides
            .each_ref()
            .map(|side| side.film.frame(second).tick.bombs());
        ours.xor(&theirs)
    }

    /// Two cycles that agree for as long as both their lengths together agree for ever.
    fn left_to_compare(&self) -> bool {
        !self.parted
            && self.agreed
                <= self
                    .films()
                    .recorded
                    .min(self.sides[0].film.len() + self.sides[1].film.len())
    }

    fn story(&self, second: u64, pos: Pos) -> String {
        let ticks = self
            .sides
            .each_ref()
            .map(|side| side.film.frame(second).tick.clone());
        let name = |side: usize| self.sides[side].algorithm().name;
        let cause = match (&ticks[0].phase, &ticks[1].phase) {
            (Phase::Blast(ours), Phase::Blast(theirs)) => {
                let fired_once = ours.xor(theirs);
                let culprit = fired_once
                    .size()
                    .neighbours(pos)
                    .chain([pos])
                    .find(|&near| fired_once.get(near))
                    .unwrap_or(pos);
                format!(
                    "the bomb at {culprit} explodes only in {}",
                    name(usize::from(theirs.get(culprit)))
                )
            }
            (Phase::Stopped, _) | (_, Phase::Stopped) => {
                format!(
                    "{} has stopped planting",
                    name(usize::from(ticks[1].phase == Phase::Stopped))
                )
            }
            _ => format!(
                "{} has gone back to the first map",
                name(usize::from(ticks[1].phase == Phase::Given))
            ),
        };
        format!(
            "First difference: only {} has a bomb at {pos}, since {cause}.",
            name(usize::from(ticks[1].fuse(pos).is_some()))
        )
    }
}

impl Comparison for BombsComparison {
    fn sides(&self) -> [&dyn Run; 2] {
        [&self.sides[0], &self.sides[1]]
    }

    fn record(&mut self, work: usize) {
        self.sides.iter_mut().for_each(|side| side.record(work / 2));
        for _ in 0..work.div_ceil(self.sides[0].size().cells() / 64 + 8) {
            if !self.left_to_compare() {
                break;
            }
            self.parted = !self.difference(self.agreed).is_empty();
            self.agreed += u64::from(!self.parted);
        }
    }

    fn progress(&self) -> RunProgress {
        if self.left_to_compare() {
            RunProgress {
                status: RecordingStatus::Recording,
                ..self.films()
            }
        } else {
            self.films()
        }
    }

    fn prepare(&mut self, _layers: [Option<u32>; 2]) {}

    fn differing(&self, step: u64) -> Option<u64> {
        Some(self.difference(step).count() as u64)
    }

    fn mark(&self, step: u64, cell_grid: &mut CellGrid) {
        let difference = self.difference(step);
        cell_grid.for_each(|region, view| view.differs = difference.count_in(region) > 0);
    }

    fn divergence(&self) -> Divergence {
        let (progress, step) = (self.progress(), self.agreed);
        match self
            .parted
            .then(|| self.difference(step).positions().next())
            .flatten()
        {
            Some(pos) if step <= progress.end() => Divergence::At {
                step,
                pos: Some(pos),
                story: self.story(step, pos),
            },
            Some(_) => Divergence::Never { later: Some(step) },
            None if progress.status == RecordingStatus::Done || step > progress.end() => {
                Divergence::Never { later: None }
            }
            None => Divergence::Unknown,
        }
    }
}
