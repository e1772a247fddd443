//! Any two searches of one map, side by side: which cells differ at each step, and where the two
//! first differ. It reads only their histories, so it does not matter where those came from.

use std::collections::HashSet;

use super::divergence::{Explainer, Unmatched};
use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use crate::grid::Pos;
use crate::history::{Clock, EntryId, History};
use crate::messages::search as words;
use crate::scene::{
    CellGrid, Comparison, Difference, Divergence, LayerId, Note, Picture, Recording,
    RecordingStatus, Run, RunProgress, Tone,
};

/// Zoomed out, at most this many differing cells are looked at for a frame.
const MOST_MARKED: usize = 1 << 15;

/// A cell that one side reaches before the other. There may be millions, so it is small.
#[derive(Clone, Copy)]
struct Lead {
    step: u32,
    row: u16,
    col: u16,
}

impl Lead {
    fn pos(self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

pub struct SearchComparison<P: Painter> {
    sides: [SearchRun<P>; 2],
    /// Whether step k means the same on both sides. If not, only the ends are compared.
    is_in_step: bool,
    /// For each step compared so far, how many cells one side has reached and the other not.
    differing: Vec<u32>,
    /// In order of step.
    leads: Vec<Lead>,
    first_cell: Option<Unmatched>,
    first_state: Option<Unmatched>,
}

/// Comparing, a step at a time.
impl<P: Painter> SearchComparison<P> {
    pub fn new(sides: [SearchRun<P>; 2]) -> Self {
        let mut comparison = Self {
            is_in_step: sides[0].info().step_unit == sides[1].info().step_unit,
            sides,
            differing: Vec::new(),
            leads: Vec::new(),
            first_cell: None,
            first_state: None,
        };
        comparison.compare_next_step();
        comparison
    }

    fn history(&self, side: usize) -> &History {
        self.sides[side].history()
    }

    fn recorded_by_both(&self) -> RunProgress {
        let [ours, theirs] = &self.sides;
        ours.progress().shared_with(theirs.progress())
    }

    fn has_reached(&self, side: usize, pos: Pos, step: u64) -> bool {
        let history = self.history(side);
        let first = history.first_listed().at(pos);
        first.is_some_and(|first| first < history.listing(step).end)
    }

    fn differs(&self, pos: Pos, step: u64) -> bool {
        self.has_reached(0, pos, step) != self.has_reached(1, pos, step)
    }

    /// Tells how much work that took.
    fn compare_next_step(&mut self) -> usize {
        let step = self.differing.len() as u64;
        let mut differing = self.differing.last().copied().unwrap_or(0);
        let mut work = 1;
        for side in 0..2 {
            let ours = self.sides[side].history();
            let theirs = self.sides[1 - side].history();
            let their_step = theirs.listing(step);
            work += their_step.len();
            for number in ours.listing(step) {
                let entry = ours.listed_entry(number);
                let pos = ours.entries().pos(entry);
                if ours.first_listed().at(pos) != Some(number) {
                    continue;
                }
                match theirs.first_listed().at(pos) {
                    Some(first) if first < their_step.start => differing -= 1,
                    Some(first) if first < their_step.end => {}
                    later => {
                        differing += 1;
                        self.first_cell
                            .get_or_insert(Unmatched { side, entry, step });
                        // Out of step, a lead says nothing unless the other side never arrives.
                        if self.is_in_step || later.is_none() {
                            self.leads.push(Lead {
                                step: step as u32,
                                row: pos.row as u16,
                                col: pos.col as u16,
                            });
                        }
                    }
                }
            }
        }
        self.differing.push(differing);
        if self.is_in_step && self.first_cell.is_none() && self.first_state.is_none() {
            self.first_state = self.unmatched_state(step);
        }
        work
    }

    /// Two strategies part at once, and neither is wrong for that. Marks on all that differs would
    /// only hide what each has open and closed, so they show at the first difference alone.
    fn hides_differences(&self, step: u64) -> bool {
        let is_a_race = self.history(0).clock() == Clock::Expansions
            && self.sides.iter().all(|side| side.info().flaw.is_none());
        is_a_race && self.first_cell.is_some_and(|first| step > first.step)
    }

    fn state(&self, side: usize, entry: EntryId) -> P::State {
        self.sides[side].spell_out(entry)
    }

    fn divergence_at_the_end(&self, step: u64) -> Divergence {
        let mut leads = self.leads.iter().map(|lead| lead.pos());
        let text = match self.differing[step as usize] {
            0 => words::END_THE_SAME,
            cells => words::end_differently(cells),
        };
        Divergence::At {
            step,
            pos: leads.find(|&pos| self.differs(pos, step)),
            explanation: vec![text.into()],
            cause: None,
        }
    }

    fn unmatched_state(&self, step: u64) -> Option<Unmatched> {
        let listed = |side| {
            let history = self.history(side);
            history
                .listing(step)
                .map(|number| history.listed_entry(number))
        };
        let states = |side| listed(side).map(move |entry| self.state(side, entry));
        if states(0).eq(states(1)) {
            return None;
        }
        (0..2).find_map(|side| {
            let others: HashSet<P::State> = states(1 - side).collect();
            let entry = listed(side).find(|&entry| !others.contains(&self.state(side, entry)))?;
            Some(Unmatched { side, entry, step })
        })
    }
}

impl<P: Painter + Narrator> Comparison for SearchComparison<P> {
    fn sides(&self) -> [&dyn Run; 2] {
        [&self.sides[0], &self.sides[1]]
    }

    fn record(&mut self, work: usize) {
        for side in &mut self.sides {
            side.record(work / 2);
        }
        let recorded = self.recorded_by_both().recorded;
        let mut done = 0;
        while done < work.saturating_mul(2) && self.differing.len() as u64 <= recorded {
            done += self.compare_next_step();
        }
    }

    fn progress(&self) -> RunProgress {
        let progress = self.recorded_by_both();
        let compared = self.differing.len() as u64 - 1;
        if compared >= progress.recorded {
            return progress;
        }
        RunProgress {
            status: RecordingStatus::Recording,
            recorded: compared,
            last: None,
            ..progress
        }
    }

    fn prepare(&mut self, layers: [Option<LayerId>; 2]) {
        for (side, layer) in self.sides.iter_mut().zip(layers) {
            side.prepare(layer);
        }
    }

    fn hide_future(&mut self, is_hidden: bool) {
        for side in &mut self.sides {
            side.hide_future(is_hidden);
        }
    }

    fn differing(&self, step: u64) -> Option<u64> {
        let is_comparable = self.is_in_step || self.progress().last == Some(step);
        is_comparable.then(|| self.differing[step as usize].into())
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
                let first_listed = self.history(side).first_listed();
                first_listed.any_before(ends[side], region).is_some()
            };
            view.difference = Difference::between([0, 1].map(has_reached));
        });
        if cell_grid.block() == 1 {
            return;
        }
        // Both sides may have reached a block, and yet differ in some of its cells.
        let count = self
            .leads
            .partition_point(|lead| u64::from(lead.step) <= step);
        for lead in self.leads[..count]
            .iter()
            .step_by(count.div_ceil(MOST_MARKED).max(1))
        {
            if let Some(view) = cell_grid.view_at(lead.pos()) {
                let reached = [0, 1].map(|side| self.has_reached(side, lead.pos(), step));
                view.difference = view.difference.or(Difference::between(reached));
            }
        }
    }

    fn divergence(&self) -> Divergence {
        let explainer = Explainer { sides: &self.sides };
        if let Some(unmatched) = self.first_cell.filter(|_| self.is_in_step) {
            return explainer.by_cell(unmatched);
        }
        match (self.progress().last, self.first_state) {
            (None, _) => Divergence::Unknown,
            (Some(last), _) if !self.is_in_step => self.divergence_at_the_end(last),
            (Some(_), Some(unmatched)) => explainer.by_state(unmatched),
            (Some(_), None) => Divergence::Never { later: None },
        }
    }
}
