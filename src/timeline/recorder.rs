//! Pulls steps from a search into a history, a slice of work at a time.
//!
//! Nothing runs in the background: dropping the recorder cancels it, and there is nothing to lock.

use super::{Earliest, History, Record, Story};
use crate::scene::{RecordingStatus, RunProgress};
use crate::search::{Frontier, Lattice, OutOfMemory, Search, State};

/// State numbers and arena offsets are 32 bits wide. This many bytes cannot overflow them.
const ADDRESSABLE: u64 = 1 << 34;
/// How many states to take in between two looks at the memory used.
const BATCH: usize = 256;

enum Phase<S: State> {
    /// `pending` is a step of which only the first so many states are in the history.
    Searching {
        search: Search<S>,
        pending: Option<(Frontier<S>, usize)>,
    },
    Surveying {
        search: Search<S>,
        steps: Earliest,
        step: u32,
    },
    Done,
    Stopped(OutOfMemory),
}

pub struct Recorder<T: Story> {
    pub story: T,
    pub record: Record,
    phase: Phase<T::State>,
    lattice: Lattice,
    limit: usize,
}

impl<T: Story> Recorder<T> {
    /// Step 0 is recorded at once, whatever the limit, so there is always something to show.
    pub fn new(story: T, limit: usize) -> Self {
        let size = story.walls().size();
        let limit = (limit as u64).min(ADDRESSABLE) as usize;
        let search = story.search().with_memory_limit(limit);
        let mut recorder = Self {
            story,
            record: Record {
                history: History::new(size),
                survey: None,
                answer: None,
            },
            phase: Phase::Searching {
                search,
                pending: None,
            },
            lattice: Lattice::new(size),
            limit,
        };
        while recorder.record.history.steps() == 0 {
            recorder.advance();
        }
        recorder
    }

    pub fn record(&mut self, work: usize) {
        let mut done = 0;
        while done < work && self.progress().status == RecordingStatus::Recording {
            done += self.advance();
        }
    }

    pub fn progress(&self) -> RunProgress {
        let newest = self.record.history.steps() - 1;
        let (status, recorded, last) = match self.phase {
            // The newest step looks different if it proves to be the last, so it waits.
            Phase::Searching { .. } | Phase::Surveying { .. } => {
                (RecordingStatus::Recording, newest.saturating_sub(1), None)
            }
            Phase::Done => (RecordingStatus::Done, newest, Some(newest)),
            Phase::Stopped(error) => (RecordingStatus::Stopped(error), newest, None),
        };
        RunProgress {
            status,
            recorded,
            last,
            period: None,
            states: self.record.history.len().into(),
        }
    }

    /// Does a little work, and tells how much.
    fn advance(&mut self) -> usize {
        let history = &mut self.record.history;
        match &mut self.phase {
            Phase::Searching {
                search,
                pending: pending @ None,
            } => {
                *pending = search
                    .next_beside(history.bytes() + self.story.bytes())
                    .map(|frontier| (frontier, 0));
                if let Some((frontier, _)) = pending {
                    return frontier.len() / 2;
                }
                self.phase = match search.finish() {
                    Ok(answer) => {
                        self.record.answer = answer;
                        Phase::Surveying {
                            search: self.story.survey(),
                            steps: Earliest::new(history.size()),
                            step: 0,
                        }
                    }
                    Err(error) => Phase::Stopped(error),
                };
                1
            }
            Phase::Searching {
                search,
                pending: pending @ Some(_),
            } => {
                let Some((frontier, taken)) = pending else {
                    return 0;
                };
                let (step, rest) = (history.steps(), &frontier.nodes()[*taken..]);
                let batch = rest.len().min(BATCH);
                for node in &rest[..batch] {
                    let (state, pos) = (history.len(), self.lattice.pos(node.cell));
                    let first_visit = history.push(pos, T::State::tag(node.carry), node.parent);
                    self.story.note(state, step, pos, node.carry, first_visit);
                }
                *taken += batch;
                if *taken == frontier.len() {
                    history.close_step();
                    *pending = None;
                } else if step > 0
                    && history.bytes() + self.story.bytes() + search.bytes() > self.limit
                {
                    self.phase = Phase::Stopped(OutOfMemory { limit: self.limit });
                }
                batch
            }
            Phase::Surveying {
                search,
                steps,
                step,
            } => {
                if let Some(frontier) = search.next() {
                    for node in frontier.nodes() {
                        steps.insert(self.lattice.pos(node.cell), *step);
                    }
                    *step += 1;
                    return frontier.len();
                }
                if let Phase::Surveying { steps, .. } =
                    std::mem::replace(&mut self.phase, Phase::Done)
                {
                    self.record.survey = Some(steps);
                }
                1
            }
            Phase::Done | Phase::Stopped(_) => 0,
        }
    }
}
