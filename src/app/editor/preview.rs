//! The editor's live answer. It is worked out between keys, so painting never waits for it.

use crate::puzzle::{Draft, Missing, RunConfig};
use crate::scene::{Moment, RecordingStatus, Run};

/// A map of this many cells is solved within the stroke, so that its answer never flickers.
const SMALL: usize = 4096;
const SMALL_WORK: usize = 60_000;

enum Progress {
    Stale,
    Solving(Box<dyn Run>),
    Current,
}

pub struct Preview {
    progress: Progress,
    /// The last finished run. It stays on show until the next one is done.
    finished: Option<Box<dyn Run>>,
    pub missing: Vec<Missing>,
}

impl Preview {
    pub fn new() -> Self {
        Self {
            progress: Progress::Stale,
            finished: None,
            missing: Vec::new(),
        }
    }

    pub fn invalidate(&mut self, draft: &Draft, config: RunConfig) {
        self.progress = Progress::Stale;
        self.finished.take_if(|run| run.size() != draft.size());
        if draft.size().cells() <= SMALL {
            self.work(draft, config, SMALL_WORK);
        }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.progress, Progress::Current)
    }

    pub fn work(&mut self, draft: &Draft, config: RunConfig, work: usize) {
        let mut run = match std::mem::replace(&mut self.progress, Progress::Current) {
            Progress::Current => return,
            Progress::Solving(run) => run,
            Progress::Stale => {
                let Ok(puzzle) = draft.build() else {
                    (self.finished, self.missing) = (None, draft.missing());
                    return;
                };
                self.missing.clear();
                puzzle.solvable().run(config)
            }
        };
        run.record(work);
        match run.progress().status {
            RecordingStatus::Recording => self.progress = Progress::Solving(run),
            RecordingStatus::Done | RecordingStatus::Stopped(_) => self.finished = Some(run),
        }
    }

    /// The run to draw, and its last moment.
    pub fn picture(&self) -> Option<(&dyn Run, Moment)> {
        self.finished.as_deref().map(|run| {
            (
                run,
                Moment::at(run.progress().end().min(run.progress().recorded)),
            )
        })
    }

    pub fn answer(&self) -> Option<crate::messages::Message> {
        self.picture()
            .filter(|_| !self.is_busy())
            .and_then(|(run, at)| run.answer(at))
    }
}
