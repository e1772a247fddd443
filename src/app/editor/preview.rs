//! The editor's live answer. It is worked out between keys, so painting never waits for it.

use std::mem;

use crate::app::footprint::is_large;
use crate::app::run_view::RunView;
use crate::messages::Message;
use crate::puzzle::{Brief, Draft, Missing, RunConfig};
use crate::scene::{Moment, RecordingStatus, Run, Selection};

/// A map of this many cells is solved within the stroke, so that its answer never flickers.
const SMALL_MAP: usize = 4096;
const STATES_WITHIN_A_STROKE: usize = 60_000;

#[derive(Default)]
pub struct Preview {
    status: Status,
    /// The last run to finish. Unless it is large, it stays on show until the next one is done.
    finished: Option<Box<dyn Run>>,
    /// That of the last draft that could be run.
    pub brief: Option<Brief>,
    /// Why the draft cannot be run.
    pub missing: Vec<Missing>,
}

#[derive(Default)]
enum Status {
    #[default]
    Stale,
    Solving(Box<dyn Run>),
    Current,
}

impl Preview {
    pub(super) fn invalidate(&mut self, draft: &Draft, config: RunConfig) {
        self.status = Status::Stale;
        self.finished
            .take_if(|run| run.size() != draft.size() || is_large(&**run, config.memory));
        if draft.size().cells() <= SMALL_MAP {
            self.work(draft, config, STATES_WITHIN_A_STROKE);
        }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.status, Status::Current)
    }

    pub(super) fn work(&mut self, draft: &Draft, config: RunConfig, states: usize) {
        let mut run = match mem::replace(&mut self.status, Status::Current) {
            Status::Current => return,
            Status::Solving(run) => run,
            Status::Stale => {
                let Ok(puzzle) = draft.build() else {
                    self.finished = None;
                    self.missing = draft.missing();
                    return;
                };
                self.missing.clear();
                self.brief = Some(puzzle.solvable().brief());
                puzzle.solvable().run(config)
            }
        };
        run.record(states);
        match run.progress().status {
            RecordingStatus::Recording => self.status = Status::Solving(run),
            RecordingStatus::Done | RecordingStatus::Stopped => self.finished = Some(run),
        }
    }

    /// The run to draw, at its last step.
    pub fn last_step(&self) -> Option<RunView<'_>> {
        let run = self.finished.as_deref()?;
        let progress = run.progress();
        Some(RunView {
            run,
            at: Moment::at(progress.end().min(progress.recorded)),
            selection: Selection::default(),
            is_rival: false,
        })
    }

    /// The answer for the draft as it stands now, once that is known.
    pub fn answer(&self) -> Option<Message> {
        let last = self.last_step().filter(|_| !self.is_busy())?;
        last.run.answer(last.at)
    }
}
