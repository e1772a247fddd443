//! Turns what a probe has reported into a transcript. Calibration finds out how.

use super::layout::{Layout, numbers};
use super::loose_fields::LooseFields;
use super::probe::{Access, Detail, ProbeReport, ProbedRun, QueueSet, read_reports};
use crate::audit::{Item, Line, Report, TranscribeError, Transcriber, Transcript};
use crate::grid::{Direction, SignedPos};
use crate::puzzle::Draft;

#[derive(Clone, Copy)]
pub struct Decoder {
    pub queues: QueueSet,
    pub loose_fields: Option<LooseFields>,
    pub layout: Layout,
    /// The line of a loop whose variables hold a neighbouring cell, if it has one.
    pub loop_over_cells: Option<Line>,
    pub detail: Detail,
}

impl Decoder {
    /// The transcript as far as the reports make sense, and why they then do not.
    pub fn transcribe(
        self,
        run: &ProbedRun,
        draft: &Draft,
    ) -> (Transcript, Option<TranscribeError>) {
        let mut transcriber = Transcriber::new(&draft.setting());
        let opening = (self.detail == Detail::QueuesOnly).then_some(Report::ConditionsEnd);
        let joined = self.loose_fields.map(|fields| fields.join(&run.reports));
        let reports = read_reports(joined.as_ref().unwrap_or(&run.reports))
            .filter_map(|report| self.read(report, draft));
        let mut reports = (opening.into_iter().chain(reports))
            .chain(run.may_lack_its_end().then_some(Report::Cut));
        let error = reports.find_map(|report| transcriber.add(report).err());
        (transcriber.finish(), error)
    }

    fn read<'a>(self, report: ProbeReport<'a>, draft: &Draft) -> Option<Report<'a>> {
        match report {
            ProbeReport::Flow(report) => Some(report),
            ProbeReport::TurnWith(line, value) => {
                let turn = if self.loop_over_cells == Some(line) {
                    let cell = self.layout.of_a_bare_cell().cell(value, draft.size());
                    cell.map(Report::TurnTo)
                } else {
                    direction_of(value).map(Report::TurnBy)
                };
                turn.or(Some(Report::Turn))
            }
            ProbeReport::Clear(line, queue) => {
                self.queues.has(queue).then_some(Report::Clear(line))
            }
            ProbeReport::Entry(entry) if !self.queues.has(entry.queue) => None,
            ProbeReport::Entry(entry) => {
                // What has no cell is no entry: a marker between two levels, say.
                let item = Item {
                    cell: self.layout.cell(entry.text, draft.size())?,
                    text: entry.text,
                    line: Some(entry.line),
                };
                Some(match entry.access {
                    Access::Push => Report::Push(item),
                    Access::Pop => Report::Pop(item),
                    Access::Look => Report::Look(item),
                })
            }
        }
    }
}

/// A name for a value such as `(0, -1)`. Which move it really stands for is learnt from the pushes.
fn direction_of(value: &str) -> Option<Direction> {
    let mut parts = numbers(value).map(|number| i32::try_from(number?).ok());
    let (row, col) = (parts.next()??, parts.next()??);
    SignedPos { row: 0, col: 0 }.direction_to(SignedPos { row, col })
}
