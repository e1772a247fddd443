//! Tries many maps on all cores, with results that timing cannot change.

use std::iter::Enumerate;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread;
use std::time::Instant;

use super::error::CheckError;
use super::runner::TestRunner;
use super::trial::{Trial, Verdict};
use crate::puzzle::Draft;

/// A trial that was looked for, and the place of its map among those given.
pub(super) struct Found {
    pub index: usize,
    pub trial: Trial,
}

impl TestRunner<'_> {
    /// The earliest of the maps whose trial is wanted. Later maps run beside it, but can never
    /// win. `on_trial` hears of each trial as it ends. Past the deadline, the rest is cancelled.
    pub(super) fn find(
        &self,
        drafts: impl Iterator<Item = Draft> + Send,
        is_wanted: impl Fn(&Trial) -> bool + Sync,
        deadline: Option<Instant>,
        mut on_trial: impl FnMut(&Trial),
    ) -> Result<Option<Found>, CheckError> {
        let batch = Batch {
            runner: self,
            drafts: Mutex::new(drafts.enumerate()),
            is_wanted: &is_wanted,
            deadline,
            earliest: AtomicUsize::new(usize::MAX),
            machine: RwLock::new(()),
        };
        let mut decisive = Vec::new();
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let cores = thread::available_parallelism().map_or(1, usize::from);
            // The last worker gets the sender itself, so the channel closes when all are done.
            for sender in vec![sender; cores] {
                scope.spawn(|| batch.work(sender));
            }
            for result in results {
                if let Ok(trial) = &result.trial {
                    on_trial(trial);
                }
                if result.is_decisive {
                    decisive.push(result);
                }
            }
        });
        if self.interrupt.has_come() {
            return Err(CheckError::Interrupted);
        }
        let Some(first) = decisive.into_iter().min_by_key(|result| result.index) else {
            return Ok(None);
        };
        Ok(Some(Found {
            index: first.index,
            trial: first.trial?,
        }))
    }
}

/// What the threads of one [`TestRunner::find`] share.
struct Batch<'a, Drafts> {
    runner: &'a TestRunner<'a>,
    drafts: Mutex<Enumerate<Drafts>>,
    is_wanted: &'a (dyn Fn(&Trial) -> bool + Sync),
    deadline: Option<Instant>,
    /// The least index that has had a decisive result.
    earliest: AtomicUsize,
    /// Runs share it. One that holds it for writing has the machine to itself.
    machine: RwLock<()>,
}

struct TestResult {
    index: usize,
    trial: Result<Trial, CheckError>,
    /// Whether it is wanted or an error, so that no later map matters.
    is_decisive: bool,
}

impl<Drafts: Iterator<Item = Draft> + Send> Batch<'_, Drafts> {
    fn work(&self, results: Sender<TestResult>) {
        while let Some((index, draft)) = self.next_draft() {
            let Some(trial) = self.try_fairly(index, draft).transpose() else {
                return;
            };
            let is_decisive = trial.as_ref().map_or(true, self.is_wanted);
            if is_decisive {
                self.earliest.fetch_min(index, Ordering::Relaxed);
            }
            // The receiver outlives every worker.
            let _ = results.send(TestResult {
                index,
                trial,
                is_decisive,
            });
        }
    }

    fn next_draft(&self) -> Option<(usize, Draft)> {
        let mut drafts = self.drafts.lock().unwrap_or_else(PoisonError::into_inner);
        drafts
            .next()
            .filter(|&(index, _)| !self.is_cancelled(index))
    }

    fn is_cancelled(&self, index: usize) -> bool {
        index > self.earliest.load(Ordering::Relaxed)
            || self.runner.interrupt.has_come()
            || self.deadline.is_some_and(|time| Instant::now() >= time)
    }

    /// A large map on which the program is too slow gets a second try, with nothing beside it.
    fn try_fairly(&self, index: usize, draft: Draft) -> Result<Option<Trial>, CheckError> {
        let is_cancelled = || self.is_cancelled(index);
        let runner = self.runner;
        let test = runner.test_of(draft)?;
        let shared = self.machine.read();
        let trial = runner.try_quickly(test, self.is_wanted, &is_cancelled)?;
        drop(shared);
        match trial {
            Some(trial) if trial.verdict == Verdict::TooSlow && runner.is_large(&trial.draft) => {
                let _alone = self.machine.write();
                runner.try_afresh(runner.test_of(trial.draft)?, &is_cancelled)
            }
            trial => Ok(trial),
        }
    }
}
