//! A program's search as a run: its recording and its picture.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::audited::AuditedProgram;
use super::layers::{AtWholeSteps, whole};
use super::search::AuditedSearch;
use crate::audit::{EventId, Transcript};
use crate::grid::{Order, Pos, Size};
use crate::history::{Clock, EntryId, Recorder, Snapshot};
use crate::messages::{Message, program as words, search};
use crate::scene::{
    CellGrid, Difference, Explanation, Fault, FaultKind, Finding, Layers, Milestone, Moment,
    NoteList, Pane, Picture, Readiness, Recording, Run, RunInfo, RunProgress, Selection, Sentence,
    Sign, SourceFile, SourceView, StepUnit, WaitingList,
};
use crate::search_run::{Narrator, Painter, SearchRun};

impl<P: Painter + Narrator> AuditedProgram for AuditedSearch<P> {
    fn file(&self) -> &SourceFile {
        &self.file
    }

    fn finding(&self) -> &Finding {
        &self.finding
    }

    fn step_unit(&self) -> StepUnit {
        match self.timeline.clock {
            Clock::Levels => StepUnit::Move,
            Clock::Expansions => StepUnit::Expansion,
        }
    }

    fn run(self: Arc<Self>, memory: usize) -> Box<dyn Run> {
        let info = RunInfo {
            name: self.file.name.clone(),
            step_unit: self.step_unit(),
            flaw: None,
            caveat: None,
        };
        let rules = self.replay.rules.clone();
        let recorder = Recorder::new(rules, self.timeline.source(), self.timeline.clock, memory);
        Box::new(ProgramRun {
            // Only the words of a built-in search depend on the order.
            painted: AtWholeSteps(SearchRun::new(info, recorder, self.strategy, Order::UDLR)),
            audited: self,
        })
    }

    fn trace(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_trace(out)
    }
}

struct ProgramRun<P: Painter> {
    audited: Arc<AuditedSearch<P>>,
    /// The same pushes and pops, as a history that can be painted.
    painted: AtWholeSteps<P>,
}

impl<P: Painter + Narrator> ProgramRun<P> {
    fn transcript(&self) -> &Transcript {
        &self.audited.replay.transcript
    }

    fn events_done(&self, at: Moment) -> EventId {
        self.audited.timeline.events_done(at)
    }

    fn is_last(&self, at: Moment) -> bool {
        self.progress().last == Some(at.step)
    }

    fn snapshot(&self, at: Moment) -> Snapshot<'_> {
        let history = self.painted.0.history();
        if at.part.is_some() && !self.is_last(at) {
            let (pushes, pops) = self.audited.timeline.counts(self.events_done(at));
            return history.snapshot_after(at, pushes, pops);
        }
        // The last picture says which cells were never reached, which a part of a run cannot tell.
        let last = self.progress().last.filter(|_| !self.transcript().is_cut);
        history.snapshot(Moment::at(at.step), last)
    }

    /// The entries on the cursor's cell so far, newest first.
    fn visits_at_cursor(&self, at: Moment, selection: Selection) -> Vec<EntryId> {
        let visits = self
            .painted
            .0
            .visits_at_cursor(&self.snapshot(at), selection);
        visits
            .into_iter()
            .filter_map(|visit| self.audited.timeline.entry(visit))
            .collect()
    }

    /// All the entries that ever lie on a cell, newest first.
    fn entries_on(&self, pos: Pos) -> Vec<EntryId> {
        let entries = self.painted.0.history().entries();
        entries
            .visits(pos, entries.len())
            .filter_map(|visit| self.audited.timeline.entry(visit))
            .collect()
    }

    /// From its moment on, the faulty move stays marked.
    fn mark_fault(&self, fault: &Fault, at: Moment, cell_grid: &mut CellGrid) {
        let (cell, difference) = match fault.kind {
            FaultKind::IllegalMove | FaultKind::RepeatedWork => (fault.to, Difference::Extra),
            FaultKind::MissedMove => (fault.to, Difference::Missing),
            _ => return,
        };
        if self.events_done(at) >= self.events_done(fault.at)
            && let Some(pos) = cell.and_then(|cell| cell.within(self.size()))
            && let Some(view) = cell_grid.view_at(pos)
        {
            view.difference = Some(difference);
        }
    }
}

impl<P: Painter + Narrator> Recording for ProgramRun<P> {
    fn info(&self) -> &RunInfo {
        self.painted.0.info()
    }

    fn record(&mut self, work: usize) {
        self.painted.0.record(work);
    }

    fn progress(&self) -> RunProgress {
        self.painted.0.progress()
    }

    fn parts(&self, step: u64) -> u64 {
        if step < self.progress().recorded {
            self.audited.timeline.parts(step)
        } else {
            1
        }
    }

    fn milestone_from(&self, step: u64) -> Option<Milestone> {
        self.painted.0.milestone_from(step)
    }

    fn milestone_before(&self, step: u64) -> Option<Milestone> {
        self.painted.0.milestone_before(step)
    }

    fn visits_to(&self, pos: Pos, steps: RangeInclusive<u64>) -> Vec<Moment> {
        let timeline = &self.audited.timeline;
        let steps = *steps.start()..=self.progress().recorded.min(*steps.end());
        let pushes = self.entries_on(pos).into_iter();
        pushes
            .map(|entry| timeline.moment_of(self.transcript().entry(entry).pushed_at))
            .filter(|moment| steps.contains(&moment.newest_step()))
            .collect()
    }
}

impl<P: Painter + Narrator> Picture for ProgramRun<P> {
    fn size(&self) -> Size {
        self.painted.0.size()
    }

    fn paint(&self, at: Moment, selection: Selection, cell_grid: &mut CellGrid) {
        self.painted
            .0
            .paint_snapshot(&self.snapshot(at), selection, cell_grid);
        if let Some(fault) = &self.audited.finding.fault {
            self.mark_fault(fault, at, cell_grid);
        }
    }

    fn meaning(&self, at: Moment, selection: Selection, sign: Sign) -> Message {
        let fault = self.audited.finding.fault.as_ref();
        match (sign, fault.map(|fault| fault.kind)) {
            (Sign::Difference(_), Some(FaultKind::MissedMove)) => words::MISSED_MOVE,
            (Sign::Difference(_), Some(FaultKind::RepeatedWork)) => words::PUSHED_OVER_AND_OVER,
            (Sign::Difference(_), _) => words::ILLEGAL_MOVE,
            _ => self.painted.0.meaning(whole(at), selection, sign),
        }
    }

    fn focus(&self, at: Moment) -> Option<Pos> {
        let popped = self.audited.expanding(self.events_done(at));
        match popped.filter(|_| at.part.is_some()) {
            Some(entry) => Some(self.audited.replay.state(entry).pos),
            None => self.painted.0.focus(whole(at)),
        }
    }

    fn layers(&self) -> Option<&dyn Layers> {
        self.painted.0.layers().is_some().then_some(&self.painted)
    }

    fn prepare(&mut self, at: Moment, selection: Selection, work: usize) -> Readiness {
        let needs = self.painted.0.needs(&self.snapshot(at), selection);
        self.painted.0.prepare_for(needs, work)
    }
}

impl<P: Painter + Narrator> Explanation for ProgramRun<P> {
    fn narrate(&self, at: Moment, _selection: Selection) -> Vec<Sentence> {
        if self.is_last(at) {
            let conclusion = self.audited.finding.conclusion.iter();
            conclusion.cloned().map(Sentence::from).collect()
        } else {
            vec![self.audited.narrate(at)]
        }
    }

    fn part_name(&self, at: Moment) -> Message {
        match at.parts_done() {
            _ if self.is_last(at) => search::DONE,
            0 => search::WHOLE_STEP,
            parts => search::parts_done(parts, self.parts(at.step)),
        }
    }

    fn answer(&self, at: Moment) -> Option<Message> {
        let number = self.audited.outcome.number();
        number.filter(|_| self.is_last(at)).map(Message::verbatim)
    }

    fn work(&self, at: Moment) -> Option<Message> {
        let pushes = self.transcript().pushed_before(self.events_done(at));
        Some(words::pushes(pushes))
    }

    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> NoteList {
        let visits = self.visits_at_cursor(at, selection);
        let on_cell = |pos| self.entries_on(pos);
        self.audited.inspect(selection, &visits, rows, &on_cell)
    }

    fn visits(&self, at: Moment, selection: Selection) -> usize {
        self.visits_at_cursor(at, selection).len()
    }

    fn panes(&self, has_fine_steps: bool) -> Vec<Pane> {
        if has_fine_steps {
            vec![Pane::Moves, Pane::Waiting]
        } else {
            vec![Pane::Waiting, Pane::Moves]
        }
    }

    fn waiting(&self, at: Moment, rows: usize) -> WaitingList {
        self.audited.waiting(self.events_done(at), rows)
    }

    fn moves(&self, at: Moment) -> NoteList {
        self.audited.moves(at, &|pos| self.entries_on(pos))
    }

    fn finding(&self) -> Option<&Finding> {
        Some(&self.audited.finding)
    }

    fn source(&self, at: Moment) -> Option<SourceView<'_>> {
        Some(self.audited.source_view(at))
    }
}
