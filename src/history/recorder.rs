//! Pulls a source's pushes and pops into a history, a slice of work at a time.
//!
//! Nothing is recorded in the background: dropping the recorder cancels it, and there is nothing to lock.

use std::mem;

use super::distances::Distances;
use super::log::History;
use super::source::{Source, SourceStatus};
use super::steps::Clock;
use super::survey::{Plan, Survey};
use crate::scene::RecordingStatus;
use crate::search::{Allowance, OutOfMemory, Rules};

/// How many entries to take in between two looks at the memory used.
const BATCH: usize = 1024;

/// A table grows by this much in the time that it takes to record a state.
const BYTES_FILLED_PER_STATE: usize = 128;

enum Phase<R: Rules> {
    Searching(Box<dyn Source>),
    Surveying(Box<Survey<R>>),
    Done(Distances),
    /// At the limit of its memory.
    Stopped,
}

pub struct Recorder<R: Rules> {
    rules: R,
    history: History,
    phase: Phase<R>,
    answer: Option<u64>,
    memory: Allowance,
}

impl<R: Rules> Recorder<R> {
    /// Step 0 is recorded at once, whatever the limit, so there is always something to show.
    pub fn new(rules: R, source: Box<dyn Source>, clock: Clock, limit: usize) -> Self {
        let mut recorder = Self {
            history: History::new(rules.walls().size(), clock),
            rules,
            phase: Phase::Searching(source),
            answer: None,
            memory: Allowance::UNLIMITED,
        };
        while recorder.history.step_count() == 0 {
            // Small batches stop close to its end, and growing ones get through millions of starts.
            recorder.advance_by(1 + recorder.history.entries().len() as usize / 16, 0);
        }
        recorder.memory = Allowance::for_keeping_states(limit);
        recorder
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Once the run is done, its answer; `None` is -1.
    pub fn answer(&self) -> Option<u64> {
        self.answer
    }

    /// Once the run is done, how far the cells are that it never reached.
    pub fn distances(&self) -> Option<&Distances> {
        match &self.phase {
            Phase::Done(distances) => Some(distances),
            _ => None,
        }
    }

    pub fn status(&self) -> RecordingStatus {
        match self.phase {
            Phase::Searching(_) | Phase::Surveying(_) => RecordingStatus::Recording,
            Phase::Done(_) => RecordingStatus::Done,
            Phase::Stopped => RecordingStatus::Stopped,
        }
    }

    /// Whether the limit leaves that many bytes besides what has been recorded.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        let distances = self.distances().map_or(0, Distances::bytes);
        self.memory
            .less(self.history.bytes() + distances)
            .check(bytes)
            .is_ok()
    }

    /// Does a little work, and tells how much. `elsewhere` bytes of the limit are taken by what
    /// the caller keeps about the history.
    pub fn advance(&mut self, elsewhere: usize) -> usize {
        if !self.rules.get_ready(BATCH) {
            return BATCH;
        }
        self.advance_by(BATCH, elsewhere)
    }

    fn advance_by(&mut self, batch: usize, elsewhere: usize) -> usize {
        let memory = self
            .memory
            .less(elsewhere + self.history.bytes() + self.rules.bytes());
        let mut work = batch;
        self.phase = match mem::replace(&mut self.phase, Phase::Stopped) {
            Phase::Searching(mut source) => {
                let bytes = source.bytes();
                let outcome = memory
                    .check(bytes)
                    .and_then(|()| source.report(&mut self.history, batch, memory));
                work = work.max(source.bytes().saturating_sub(bytes) / BYTES_FILLED_PER_STATE);
                match outcome {
                    Ok(SourceStatus::Running) => Phase::Searching(source),
                    Ok(SourceStatus::Ended(answer)) => {
                        drop(source);
                        self.end_search(answer)
                    }
                    Err(OutOfMemory { .. }) => Phase::Stopped,
                }
            }
            Phase::Surveying(survey) if memory.check(survey.bytes()).is_err() => Phase::Stopped,
            Phase::Surveying(mut survey) => match survey.advance(batch) {
                None => Phase::Done(survey.into_distances()),
                Some(cells) => {
                    work = cells;
                    Phase::Surveying(survey)
                }
            },
            ended => ended,
        };
        work
    }

    fn end_search(&mut self, answer: Option<u64>) -> Phase<R> {
        self.history.complete();
        self.answer = answer;
        match Survey::plan(&self.rules, self.history.entries().reached()) {
            Plan::Known(distances) => Phase::Done(distances),
            Plan::Needs(survey) => Phase::Surveying(survey),
        }
    }
}
