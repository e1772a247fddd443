//! A simulation as a [`Run`]: its pictures, its events and its fine steps.

use std::rc::Rc;

use super::film::{Film, Frame};
use super::tick::Phase;
use super::{Board, Rule, words};
use crate::grid::{Pos, Region, Size};
use crate::puzzle::RunConfig;
use crate::scene::{
    Algorithm, CellGrid, CellView, Code, Hue, Label, LegendEntry, Milestone, Moment, Note, Queue,
    Role, Run, RunProgress, Selection,
};
use crate::text::count;

pub struct BombsRun {
    pub(super) film: Film,
    pub(super) rule: Rule,
}

/// A moment as a frame. Halfway through an odd second the grid is still that of the second
/// before, with every fuse one shorter.
pub(super) struct Shot {
    pub frame: Rc<Frame>,
    /// The second that has passed, or is passing.
    pub second: u64,
    pub burnt: u8,
}

impl BombsRun {
    pub fn new(board: &Board, config: RunConfig) -> Self {
        let rule = Rule::of(config.algorithm);
        Self {
            film: Film::new(board, rule, config.memory),
            rule,
        }
    }

    pub(super) fn shot(&self, at: Moment) -> Shot {
        let second = at.step + at.parts_done().min(1);
        let burnt = u8::from(at.parts_done() > 0 && second % 2 == 1);
        Shot {
            frame: self.film.frame(second - u64::from(burnt)),
            second,
            burnt,
        }
    }

    fn blast_at(&self, second: u64) -> Option<Milestone> {
        self.film.outline(second)?.has_blast.then_some(Milestone {
            step: second,
            symbol: '*',
            hue: Hue::Alert,
        })
    }
}

impl Shot {
    fn view(&self, region: Region) -> CellView {
        let tick = &self.frame.tick;
        let bomb = |fuse: u8, share: f32| {
            let role = [Role::DueBomb, Role::DueBomb, Role::OldBomb, Role::NewBomb]
                [usize::from(fuse - self.burnt)];
            CellView {
                label: Some(Label::Number((fuse - self.burnt).into())),
                ..CellView::thinned(role, share)
            }
        };
        let standing = self.frame.standing.share(region);
        match &self.frame.fired {
            Some(fired) if standing < 1.0 => match fired.share(region) {
                centres if centres >= 0.5 => CellView::thinned(Role::BlastCentre, centres),
                _ => CellView::thinned(Role::Blast, 1.0 - standing),
            },
            _ if standing > 0.0 => bomb(tick.standing_fuse(), standing),
            _ if tick.phase == Phase::Filled => bomb(3, 1.0),
            _ => CellView::of(Role::Floor),
        }
    }
}

impl Run for BombsRun {
    fn size(&self) -> Size {
        self.film.size()
    }

    fn algorithm(&self) -> &'static Algorithm {
        self.rule.algorithm()
    }

    fn record(&mut self, work: usize) {
        self.film.record(work);
    }

    fn progress(&self) -> RunProgress {
        self.film.progress()
    }

    fn parts(&self, step: u64) -> u64 {
        match self.film.outline(step + 1) {
            Some(next) if next.is_ticking && step < self.progress().recorded => 2,
            _ => 1,
        }
    }

    fn part_name(&self, at: Moment) -> String {
        if at.parts_done() > 0 {
            format!("planted for {}", at.step + 1)
        } else {
            "whole".to_owned()
        }
    }

    fn paint(&self, at: Moment, _lens: Selection, cell_grid: &mut CellGrid) {
        let shot = self.shot(at);
        cell_grid.for_each(|region, view| *view = shot.view(region));
    }

    fn legend(&self, _at: Moment, _lens: Selection) -> Vec<LegendEntry> {
        vec![
            LegendEntry::roles(&[Role::NewBomb], "new"),
            LegendEntry::roles(&[Role::OldBomb], "older"),
            LegendEntry::roles(&[Role::DueBomb], "due next"),
            LegendEntry::roles(&[Role::BlastCentre], "exploded"),
            LegendEntry::roles(&[Role::Blast], "blast"),
            LegendEntry::words("numbers: fuse"),
        ]
    }

    fn focus(&self, _at: Moment) -> Option<Pos> {
        None
    }

    fn narrate(&self, at: Moment) -> String {
        words::narrate(self, at)
    }

    fn answer(&self, at: Moment) -> Option<String> {
        let frame = self.film.frame(at.step);
        let bombs = if frame.tick.phase == Phase::Filled {
            self.size().cells()
        } else {
            frame.standing.count
        };
        (self.progress().last == Some(at.step) && at.parts_done() == 0)
            .then(|| count(bombs, "bomb"))
    }

    fn work(&self, _at: Moment) -> Option<String> {
        None
    }

    fn milestone_from(&self, step: u64) -> Option<Milestone> {
        (step..=step + self.film.len()).find_map(|second| self.blast_at(second))
    }

    fn milestone_before(&self, step: u64) -> Option<Milestone> {
        // If one round of the cycle has no blast, the last lies before the cycle.
        let recent = step.saturating_sub(self.film.len())..step;
        (0..step.min(self.film.len()))
            .chain(recent)
            .rev()
            .find_map(|second| self.blast_at(second))
    }

    fn inspect(&self, at: Moment, selection: Selection, _rows: usize) -> Vec<Note> {
        selection
            .cursor
            .map_or_else(Vec::new, |pos| words::inspect(self, at, pos))
    }

    fn queue(&self, at: Moment, rows: usize) -> Queue {
        words::queue(self, at, rows)
    }

    fn code(&self, at: Moment) -> Code {
        words::code(self, at)
    }
}
