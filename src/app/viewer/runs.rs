//! What a viewer holds: one run, or two side by side.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::app::footprint::share_of_each;
use crate::grid::Pos;
use crate::map::Map;
use crate::program_run::{AuditedProgram, SideBySide};
use crate::puzzle::{Algorithm, Puzzle, RunConfig};
use crate::scene::{
    Comparison, Fault, Finding, Milestone, Moment, Readiness, Run, RunProgress, Selection,
};

/// The states recorded before the first frame: all of a small map, and a blink of a large one.
const HEAD_START: usize = 20_000;
/// Beyond this, making the runs is as much as one key can wait for.
const MOST_CELLS_WITH_A_HEAD_START: usize = 1 << 22;

pub enum Runs {
    Single(Box<dyn Run>),
    Comparison(Box<dyn Comparison>),
}

impl Runs {
    /// A program's run takes the place of the built-in algorithm on its side.
    pub fn new(
        map: &Map,
        puzzle: &Puzzle,
        mut config: RunConfig,
        rival: Option<&'static Algorithm>,
        programs: [Option<Arc<dyn AuditedProgram>>; 2],
    ) -> Self {
        let sides = 1 + usize::from(rival.is_some() || programs[1].is_some());
        config.memory = share_of_each(sides, map, config.memory);
        let puzzle = puzzle.solvable();
        let rival = rival.map(|algorithm| RunConfig {
            algorithm,
            ..config
        });
        let run_of = |program: Arc<dyn AuditedProgram>| program.run(config.memory);
        let pair = |sides| Self::Comparison(Box::new(SideBySide(sides)));
        let mut runs = match (programs, rival) {
            ([None, None], None) => Self::Single(puzzle.run(config)),
            ([None, None], Some(rival)) => Self::Comparison(puzzle.comparison([config, rival])),
            ([Some(own), None], None) => Self::Single(run_of(own)),
            ([Some(own), None], Some(rival)) => {
                let rival = puzzle.run_beside(rival, own.step_unit());
                pair([run_of(own), rival])
            }
            ([None, Some(own)], _) => {
                pair([puzzle.run_beside(config, own.step_unit()), run_of(own)])
            }
            ([Some(first), Some(rival)], _) => pair([run_of(first), run_of(rival)]),
        };
        if map.document.draft.size().cells() <= MOST_CELLS_WITH_A_HEAD_START {
            runs.record(HEAD_START);
        }
        runs
    }

    /// That of the last run which is a user's program.
    pub fn finding(&self) -> Option<&Finding> {
        self.iter().filter_map(|run| run.finding()).last()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.finding()?.fault.as_ref()
    }

    pub fn first(&self) -> &dyn Run {
        match self {
            Self::Single(run) => run.as_ref(),
            Self::Comparison(comparison) => comparison.sides()[0],
        }
    }

    pub fn rival(&self) -> Option<&dyn Run> {
        Some(self.comparison()?.sides()[1])
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Run> {
        [self.first()].into_iter().chain(self.rival())
    }

    pub fn comparison(&self) -> Option<&dyn Comparison> {
        match self {
            Self::Single(_) => None,
            Self::Comparison(comparison) => Some(comparison.as_ref()),
        }
    }

    pub fn progress(&self) -> RunProgress {
        match self {
            Self::Single(run) => run.progress(),
            Self::Comparison(comparison) => comparison.progress(),
        }
    }

    pub fn record(&mut self, states: usize) {
        match self {
            Self::Single(run) => run.record(states),
            Self::Comparison(comparison) => comparison.record(states),
        }
    }

    /// Works on what each run needs to show its moment and its selection.
    pub fn prepare(&mut self, pictures: Vec<(Moment, Selection)>, work: usize) -> Readiness {
        let share = work / pictures.len();
        let sides = self.all_mut().into_iter().zip(pictures);
        let each = sides.map(|(run, (at, selection))| run.prepare(at, selection, share));
        each.min().unwrap_or(Readiness::Ready)
    }

    pub fn hide_future(&mut self, is_hidden: bool) {
        for run in self.all_mut() {
            run.hide_future(is_hidden);
        }
    }

    fn all_mut(&mut self) -> Vec<&mut dyn Run> {
        match self {
            Self::Single(run) => vec![run.as_mut()],
            Self::Comparison(comparison) => comparison.sides_mut().into(),
        }
    }

    /// How many fine steps lead from `step` to the next, in the run that has the most.
    pub fn parts(&self, step: u64) -> u64 {
        self.pacers().map(|run| run.parts(step)).max().unwrap_or(1)
    }

    /// The runs that take fine steps. Beside a program, whose fine steps are its lines, a built-in
    /// algorithm takes only whole ones.
    fn pacers(&self) -> impl Iterator<Item = &dyn Run> {
        self.iter().filter(|&run| self.takes_fine_steps(run))
    }

    fn takes_fine_steps(&self, run: &dyn Run) -> bool {
        run.finding().is_some() || self.finding().is_none()
    }

    /// The moment that one of the runs shows when the playhead is at `at`.
    pub fn moment_of(&self, run: &dyn Run, at: Moment) -> Moment {
        if self.takes_fine_steps(run) {
            run.resting_at(at)
        } else {
            run.resting_at(Moment::at(at.newest_step()))
        }
    }

    /// The first milestone of either run at or after `step`, if both are recorded that far.
    pub fn milestone_from(&self, step: u64) -> Option<Milestone> {
        self.iter()
            .filter_map(|run| run.milestone_from(step))
            .min_by_key(|milestone| milestone.step)
            .filter(|milestone| milestone.step <= self.progress().recorded)
    }

    /// The visits of either run to a cell, as fine moments, in any order.
    pub fn visits_to(&self, pos: Pos, steps: RangeInclusive<u64>) -> Vec<Moment> {
        let steps = *steps.start()..=self.progress().recorded.min(*steps.end());
        let visits_of = |run: &dyn Run| {
            let mut visits = run.visits_to(pos, steps.clone());
            if !self.takes_fine_steps(run) {
                for visit in &mut visits {
                    (visit.step, visit.part) = (visit.newest_step(), Some(0));
                }
            }
            visits
        };
        self.iter().flat_map(visits_of).collect()
    }

    pub fn milestone_before(&self, step: u64) -> Option<Milestone> {
        self.iter()
            .filter_map(|run| run.milestone_before(step))
            .max_by_key(|milestone| milestone.step)
    }
}
