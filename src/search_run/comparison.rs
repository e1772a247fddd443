//! Any two searches of one map, side by side: which cells differ at each step, and where the two
//! first differ.

use super::differences::{Differences, Unmatched};
use super::divergence::{CauseSearch, Explainer};
use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::Pos;
use crate::history::{Clock, History};
use crate::messages::search as words;
use crate::scene::{
    CellGrid, Comparison, Difference, Divergence, Note, Recording, RecordingStatus, Run,
    RunProgress, Tone,
};

/// Zoomed out, at most this many differing cells are looked at for a frame.
const MOST_MARKED: usize = 1 << 15;

pub struct SearchComparison<P: Painter> {
    sides: [SearchRun<P>; 2],
    differences: Differences,
    /// It begins once a cell differs.
    cause: Option<CauseSearch>,
    /// Where only the ends are compared: how many of the first leads are known to be made up for.
    leads_made_up: u32,
}

impl<P: Painter> SearchComparison<P> {
    pub fn new(mut sides: [SearchRun<P>; 2]) -> Self {
        for side in &mut sides {
            side.be_compared(0);
        }
        let is_in_step = sides[0].info().step_unit == sides[1].info().step_unit;
        let mut differences = Differences::new(sides[0].history().entries().size(), is_in_step);
        differences.advance(&sides, 0, usize::MAX);
        Self {
            sides,
            differences,
            cause: None,
            leads_made_up: 0,
        }
    }

    fn history(&self, side: usize) -> &History {
        self.sides[side].history()
    }

    fn recorded_by_both(&self) -> RunProgress {
        let [ours, theirs] = &self.sides;
        ours.progress().shared_with(theirs.progress())
    }

    fn has_reached(&self, side: usize, pos: Pos, step: u64) -> bool {
        let first = self.sides[side].first_listed().at(pos);
        first.is_some_and(|first| first < self.history(side).listing(step).end)
    }

    fn differs(&self, pos: Pos, step: u64) -> bool {
        self.has_reached(0, pos, step) != self.has_reached(1, pos, step)
    }

    /// The first cell that one side reaches before the other, where that means anything.
    fn first_lead(&self) -> Option<Unmatched> {
        self.differences
            .first_cell
            .filter(|_| self.differences.is_in_step)
    }

    /// Where only the ends are compared, and they differ: a lead that is still to be looked at, and
    /// that the other side has made up for by the end.
    fn is_next_lead_made_up(&self) -> bool {
        let differences = &self.differences;
        let last = self
            .recorded_by_both()
            .last
            .filter(|&last| last < differences.steps());
        last.is_some_and(|last| {
            !differences.is_in_step
                && differences.count_at(last) > 0
                && self.leads_made_up < differences.leads.len()
                && !self.differs(differences.leads.get(self.leads_made_up), last)
        })
    }

    fn is_explaining(&self) -> bool {
        let seeks_cause =
            self.first_lead().is_some() && !self.cause.is_some_and(CauseSearch::is_done);
        seeks_cause || self.is_next_lead_made_up()
    }

    /// Two strategies part at once, and neither is wrong for that. Marks on all that differs would
    /// only hide what each has open and closed, so they show at the first difference alone.
    fn hides_differences(&self, step: u64) -> bool {
        let is_a_race = self.history(0).clock() == Clock::Expansions
            && self.sides.iter().all(|side| side.info().flaw.is_none());
        is_a_race
            && self
                .differences
                .first_cell
                .is_some_and(|first| step > first.step)
    }

    fn divergence_at_the_end(&self, step: u64) -> Divergence {
        let differences = &self.differences;
        let cells = differences.count_at(step);
        let has_lead = cells > 0 && self.leads_made_up < differences.leads.len();
        let text = match cells {
            0 => words::END_THE_SAME,
            _ => words::end_differently(cells),
        };
        Divergence::At {
            step,
            pos: has_lead.then(|| differences.leads.get(self.leads_made_up)),
            explanation: vec![text.into()],
            cause: None,
        }
    }
}

impl<P: Painter + Narrator> Comparison for SearchComparison<P> {
    fn sides(&self) -> [&dyn Run; 2] {
        [&self.sides[0], &self.sides[1]]
    }

    fn sides_mut(&mut self) -> [&mut dyn Run; 2] {
        self.sides.each_mut().map(|side| side as &mut dyn Run)
    }

    fn record(&mut self, work: usize) {
        for side in &mut self.sides {
            side.be_compared(self.differences.bytes() / 2);
            side.record(work / 2);
        }
        let recorded = self.recorded_by_both().recorded;
        self.differences
            .advance(&self.sides, recorded, work.saturating_mul(2));
        if let Some(lead) = self.first_lead() {
            let cause = self.cause.get_or_insert(CauseSearch::of(lead));
            Explainer { sides: &self.sides }.seek_cause(cause, work);
        }
        for _ in 0..work / 4 {
            if !self.is_next_lead_made_up() {
                break;
            }
            self.leads_made_up += 1;
        }
    }

    fn progress(&self) -> RunProgress {
        let progress = self.recorded_by_both();
        let compared = self.differences.steps() - 1;
        if compared >= progress.recorded && !self.is_explaining() {
            return progress;
        }
        RunProgress {
            status: RecordingStatus::Recording,
            recorded: compared,
            last: None,
            ..progress
        }
    }

    fn differing(&self, step: u64) -> Option<u64> {
        let is_comparable = self.differences.is_in_step || self.progress().last == Some(step);
        is_comparable.then(|| self.differences.count_at(step).into())
    }

    fn summary(&self, step: u64) -> Option<Note> {
        let cells = self.differing(step)?;
        let [ours, theirs] = &self.sides;
        let answers_differ = self.progress().last == Some(step)
            && ours.recorder.answer() != theirs.recorder.answer();
        if self.hides_differences(step) {
            let text = if answers_differ {
                words::ANSWERS_DIFFER
            } else {
                words::SAME_ANSWER
            };
            return (self.progress().last == Some(step)).then(|| Note::new(Tone::Plain, text));
        }
        Some(match (answers_differ, cells) {
            (false, 0) => Note::new(Tone::Faint, words::SAME_CELLS),
            (false, _) => Note::new(Tone::Refused, words::cells_differ(cells)),
            (true, 0) => Note::new(Tone::Refused, words::ANSWERS_DIFFER),
            (true, _) => Note::new(Tone::Refused, words::answers_and_cells_differ(cells)),
        })
    }

    fn mark(&self, step: u64, cell_grid: &mut CellGrid) {
        if self.differing(step).unwrap_or(0) == 0 || self.hides_differences(step) {
            return;
        }
        let ends = [0, 1].map(|side| self.history(side).listing(step).end);
        cell_grid.for_each(|region, view| {
            let has_reached = |side: usize| {
                let first_listed = self.sides[side].first_listed();
                first_listed.any_before(ends[side], region).is_some()
            };
            view.difference = Difference::between([0, 1].map(has_reached));
        });
        if cell_grid.block() == 1 {
            return;
        }
        // Both sides may have reached a block, and yet differ in some of its cells.
        let count = self.differences.leads_by(step);
        for lead in (0..count).step_by((count as usize).div_ceil(MOST_MARKED).max(1)) {
            let pos = self.differences.leads.get(lead);
            if let Some(view) = cell_grid
                .view_at(pos)
                .filter(|view| view.difference.is_none())
            {
                let has_reached = |side: usize| {
                    let first = self.sides[side].first_listed().at(pos);
                    first.is_some_and(|first| first < ends[side])
                };
                view.difference = Difference::between([0, 1].map(has_reached));
            }
        }
    }

    fn divergence(&self) -> Divergence {
        let explainer = Explainer { sides: &self.sides };
        if self.is_explaining() {
            return Divergence::Unknown;
        }
        if let Some(cause) = self.cause {
            return explainer.by_cell(cause);
        }
        match (self.progress().last, self.differences.first_state) {
            (None, _) => Divergence::Unknown,
            (Some(last), _) if !self.differences.is_in_step => self.divergence_at_the_end(last),
            (Some(_), Some(unmatched)) => explainer.by_state(unmatched),
            (Some(_), None) => Divergence::Never { later: None },
        }
    }
}
