//! Two runs on one timeline, of which at least one is a user's program.
//!
//! They are not compared cell by cell: a right program may take its cells in another order, or stop
//! a step sooner or later. Its audit says where it is wrong.

use crate::scene::{CellGrid, Comparison, Divergence, Note, Run, RunProgress};

pub struct SideBySide(pub [Box<dyn Run>; 2]);

impl Comparison for SideBySide {
    fn sides(&self) -> [&dyn Run; 2] {
        [self.0[0].as_ref(), self.0[1].as_ref()]
    }

    fn sides_mut(&mut self) -> [&mut dyn Run; 2] {
        self.0.each_mut().map(|side| side.as_mut() as &mut dyn Run)
    }

    fn record(&mut self, work: usize) {
        for side in &mut self.0 {
            side.record(work / 2);
        }
    }

    fn progress(&self) -> RunProgress {
        let mut progress = self.0[0].progress().shared_with(self.0[1].progress());
        // A simulation can go on past the second that the map asks for, but a program cannot.
        progress.recorded = progress.recorded.min(progress.end());
        progress
    }

    fn differing(&self, _step: u64) -> Option<u64> {
        None
    }

    fn summary(&self, _step: u64) -> Option<Note> {
        None
    }

    fn mark(&self, _step: u64, _cell_grid: &mut CellGrid) {}

    fn divergence(&self) -> Divergence {
        Divergence::Unknown
    }
}
