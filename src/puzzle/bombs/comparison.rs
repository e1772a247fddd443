//! Two simulations side by side: the cells that differ, and the second at which they first do.

use std::cell::RefCell;
use std::rc::Rc;

use super::picture::put_out_fire;
use super::run::BombsRun;
use super::tick::Phase;
use crate::grid::{BitGrid, Pos};
use crate::messages::bombs as words;
use crate::scene::{
    CellGrid, Comparison, Difference, Divergence, Note, Picture, Recording, RecordingStatus, Run,
    RunProgress, Sentence, Tone,
};

pub struct BombsComparison {
    sides: [BombsRun; 2],
    /// Every second before this one is the same on both sides.
    agreed: u64,
    /// Once that second is known to differ, a cell in which it does, and why.
    first_difference: Option<(Pos, Vec<Sentence>)>,
    /// One frame asks several times for the same second's.
    latest_difference: RefCell<Option<(u64, Rc<BitGrid>)>>,
}

impl BombsComparison {
    pub fn new(sides: [BombsRun; 2]) -> Self {
        Self {
            sides,
            agreed: 0,
            first_difference: None,
            latest_difference: RefCell::default(),
        }
    }

    fn recorded_by_both(&self) -> RunProgress {
        let [ours, theirs] = &self.sides;
        ours.progress().shared_with(theirs.progress())
    }

    fn difference(&self, second: u64) -> Rc<BitGrid> {
        let mut latest = self.latest_difference.borrow_mut();
        latest.take_if(|(known, _)| *known != second);
        let bombs = |side: &BombsRun| side.history.snapshot(second).tick.bombs();
        let work_out = || {
            (
                second,
                Rc::new(bombs(&self.sides[0]).xor(&bombs(&self.sides[1]))),
            )
        };
        Rc::clone(&latest.get_or_insert_with(work_out).1)
    }

    fn has_more_to_compare(&self) -> bool {
        // Two cycles that agree for as long as both their lengths together agree for ever.
        let enough = self.sides[0].history.len() + self.sides[1].history.len();
        self.first_difference.is_none()
            && self.agreed <= self.recorded_by_both().recorded.min(enough)
    }

    fn explain(&self, second: u64, pos: Pos) -> Vec<Sentence> {
        let ours = &self.sides[0].history.snapshot(second).tick;
        let theirs = &self.sides[1].history.snapshot(second).tick;
        let name = |is_theirs: bool| &self.sides[usize::from(is_theirs)].info().name;
        let holder = name(theirs.fuse(pos).is_some());
        let reason = match (&ours.phase, &theirs.phase) {
            (Phase::Blast(our_blast), Phase::Blast(their_blast)) => {
                let on_one_side = our_blast.xor(their_blast);
                let mut around = on_one_side.size().neighbours(pos);
                let bomb = around.find(|&near| on_one_side.get(near)).unwrap_or(pos);
                Sentence::about(
                    [bomb],
                    words::explodes_only_in(bomb, name(their_blast.get(bomb))),
                )
            }
            (Phase::Stopped, _) | (_, Phase::Stopped) => {
                words::has_stopped_planting(name(theirs.phase == Phase::Stopped)).into()
            }
            _ => words::has_restarted(name(theirs.phase == Phase::Given)).into(),
        };
        vec![
            Sentence::about([pos], words::first_difference(holder, pos)),
            reason,
        ]
    }
}

impl Comparison for BombsComparison {
    fn sides(&self) -> [&dyn Run; 2] {
        [&self.sides[0], &self.sides[1]]
    }

    fn sides_mut(&mut self) -> [&mut dyn Run; 2] {
        self.sides.each_mut().map(|side| side as &mut dyn Run)
    }

    fn record(&mut self, work: usize) {
        for side in &mut self.sides {
            side.record(work / 2);
        }
        let work_per_second = self.sides[0].size().cells() / 64 + 8;
        for _ in 0..work.div_ceil(work_per_second) {
            if !self.has_more_to_compare() {
                break;
            }
            match self.difference(self.agreed).positions().next() {
                None => self.agreed += 1,
                Some(pos) => self.first_difference = Some((pos, self.explain(self.agreed, pos))),
            }
        }
    }

    fn progress(&self) -> RunProgress {
        let mut progress = self.recorded_by_both();
        if self.has_more_to_compare() {
            progress.status = RecordingStatus::Recording;
        }
        progress
    }

    fn differing(&self, step: u64) -> Option<u64> {
        Some(self.difference(step).count() as u64)
    }

    fn summary(&self, step: u64) -> Option<Note> {
        Some(match self.differing(step)? {
            0 => Note::new(Tone::Faint, words::SAME_BOMBS),
            bombs => Note::new(Tone::Refused, words::bombs_differ(bombs)),
        })
    }

    fn mark(&self, step: u64, cell_grid: &mut CellGrid) {
        let difference = self.difference(step);
        let theirs = &self.sides[1].history.snapshot(step).tick;
        cell_grid.for_each(|region, view| {
            if difference.count_in(region) > 0
                && let Some(pos) = region.positions().find(|&pos| difference.get(pos))
            {
                let has_bomb = theirs.fuse(pos).is_some();
                view.difference = Difference::between([!has_bomb, has_bomb]);
            }
        });
    }

    /// Only bombs are compared, so fire that only one side has is left out of a paused picture.
    fn even_out(&self, step: u64, cell_grid: &mut CellGrid) {
        let has_blast = |side: &BombsRun| side.history.outline(step).map(|second| second.has_blast);
        if cell_grid.frame.is_none() && has_blast(&self.sides[0]) != has_blast(&self.sides[1]) {
            put_out_fire(cell_grid);
        }
    }

    fn divergence(&self) -> Divergence {
        let progress = self.progress();
        let step = self.agreed;
        let is_past_the_end = step > progress.end();
        if self.first_difference.is_some() && is_past_the_end {
            Divergence::Never { later: Some(step) }
        } else if let Some((pos, explanation)) = self.first_difference.clone() {
            Divergence::At {
                step,
                pos: Some(pos),
                explanation,
                cause: None,
            }
        } else if is_past_the_end || progress.status == RecordingStatus::Done {
            Divergence::Never { later: None }
        } else {
            Divergence::Unknown
        }
    }
}
