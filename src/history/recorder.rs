//! Pulls a source's pushes and pops into a history, a slice of work at a time.
//!
//! Nothing runs in the background: dropping the recorder cancels it, and there is nothing to lock.

use super::distances::Distances;
use super::first_visits::FirstVisits;
use super::log::History;
use super::source::{Source, SourceStatus};
use super::steps::Clock;
use crate::scene::{RecordingStatus, RunProgress};
use crate::search::{Allowance, OutOfMemory, Rules, Search, WallsOnly};

/// How many entries to take in between two looks at the memory used.
const BATCH: usize = 256;

enum Phase<R: Rules> {
    Searching(Box<dyn Source>),
    /// The search has ended, and another finds how far each cell is when only walls count.
    Surveying {
        search: Box<Search<R::State>>,
        distances: FirstVisits,
        distance: u32,
    },
    Done {
        distances: Distances,
    },
    Stopped(OutOfMemory),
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
            recorder.advance_by(1, 0);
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

    /// Once the run is done, the moves to each cell that walls alone do not cut off, not counting
    /// free moves.
    pub fn distances(&self) -> Option<&Distances> {
        match &self.phase {
            Phase::Done { distances } => Some(distances),
            _ => None,
        }
    }

    pub fn status(&self) -> RecordingStatus {
        match self.phase {
            Phase::Searching(_) | Phase::Surveying { .. } => RecordingStatus::Recording,
            Phase::Done { .. } => RecordingStatus::Done,
            Phase::Stopped(error) => RecordingStatus::Stopped(error),
        }
    }

    pub fn progress(&self) -> RunProgress {
        let status = self.status();
        let newest = self.history.step_count() - 1;
        RunProgress {
            status,
            recorded: match status {
                // The newest step looks different if it proves to be the last, so it waits.
                RecordingStatus::Recording => newest.saturating_sub(1),
                RecordingStatus::Done | RecordingStatus::Stopped(_) => newest,
            },
            last: (status == RecordingStatus::Done).then_some(newest),
            period: None,
            states: self.history.entries().len().into(),
        }
    }

    /// Whether the limit leaves that many bytes besides the history.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.memory.less(self.history.bytes()).check(bytes).is_ok()
    }

    /// Does a little work, and tells how much. `elsewhere` bytes of the limit are taken by what
    /// the caller keeps about the history.
    pub fn advance(&mut self, elsewhere: usize) -> usize {
        self.advance_by(BATCH, elsewhere)
    }

    fn advance_by(&mut self, batch: usize, elsewhere: usize) -> usize {
        match &mut self.phase {
            Phase::Searching(source) => {
                let memory = self.memory.less(elsewhere + self.history.bytes());
                let outcome = memory
                    .check(source.bytes())
                    .and_then(|()| source.report(&mut self.history, batch, memory));
                match outcome {
                    Ok(SourceStatus::Running) => {}
                    Ok(SourceStatus::Ended(answer)) => self.begin_survey(answer),
                    Err(error) => self.phase = Phase::Stopped(error),
                }
                // Finding an entry is about half as much work again as keeping it.
                batch + batch / 2
            }
            Phase::Surveying {
                search,
                distances,
                distance,
            } => {
                if search.advance() {
                    for &node in search.nodes() {
                        distances.insert(search.state(node).pos, *distance);
                    }
                    *distance += 1;
                    return search.nodes().len();
                }
                self.phase = Phase::Done {
                    distances: Distances::Surveyed(std::mem::take(distances)),
                };
                1
            }
            Phase::Done { .. } | Phase::Stopped(_) => 0,
        }
    }

    fn begin_survey(&mut self, answer: Option<u64>) {
        self.history.complete();
        self.answer = answer;
        if self.rules.walls().is_empty()
            && !self.rules.has_free_moves()
            && let [start] = self.rules.starts()[..]
        {
            let distances = Distances::Direct(start.pos);
            self.phase = Phase::Done { distances };
            return;
        }
        self.phase = Phase::Surveying {
            search: Box::new(WallsOnly::search(self.rules.clone())),
            distances: FirstVisits::new(self.history.entries().size()),
            distance: 0,
        };
    }
}
