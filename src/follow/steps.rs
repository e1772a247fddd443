//! Runs a program once for each step of a simulation. Its outputs are the run.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::error::FollowError;
use super::limits::{RunLimits, outcome_of};
use super::observer::{Activity, Observer};
use crate::audit::Outcome;
use crate::format::Format;
use crate::program::Program;
use crate::puzzle::{Draft, Parameter};

/// Past this step, or this time, only the step that the map asks for is still run.
const MOST_STEPS: u64 = 200;
/// Every output is kept, so a large map gets fewer steps.
const MOST_CELLS_IN_ALL: u64 = 200_000_000;
const TIME_FOR_ALL: Duration = Duration::from_secs(20);

pub struct StepRunner<'a> {
    pub program: &'a Program,
    pub format: &'static Format,
    pub draft: &'a Draft,
    pub parameter: &'static Parameter,
    pub observer: Observer<'a>,
}

impl StepRunner<'_> {
    /// In order of step. `known` is the outcome for the map's own step, if it has been run already.
    pub fn run(&self, known: Option<Outcome>) -> Result<Vec<(u64, Outcome)>, FollowError> {
        let asked = self.draft.numbers.get(self.parameter).unwrap_or(0);
        let affordable = MOST_CELLS_IN_ALL / self.draft.size().cells() as u64;
        let last = asked.saturating_sub(1).min(MOST_STEPS).min(affordable);
        let started = Instant::now();
        let next = AtomicU64::new(1);
        let has_hung = AtomicBool::new(false);
        let outcomes = Mutex::new(Vec::new());
        let work = || {
            while started.elapsed() < TIME_FOR_ALL && !has_hung.load(Ordering::Relaxed) {
                let step = next.fetch_add(1, Ordering::Relaxed);
                if step > last {
                    break;
                }
                let outcome = self.run_for(step)?;
                has_hung.fetch_or(matches!(outcome, Outcome::TooSlow(_)), Ordering::Relaxed);
                let mut outcomes = outcomes.lock().expect("no worker panics");
                outcomes.push((step, outcome));
                (self.observer.on_activity)(Activity::RunningSteps {
                    done: outcomes.len(),
                    total: last as usize + 1,
                });
            }
            Ok::<(), FollowError>(())
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            let mut results = workers.into_iter().map(|worker| worker.join());
            results.try_for_each(|result| result.expect("no worker panics"))
        })?;

        let mut outcomes = outcomes.into_inner().expect("no worker panics");
        outcomes.sort_by_key(|&(step, _)| step);
        outcomes.push((asked, known.map_or_else(|| self.run_for(asked), Ok)?));
        Ok(outcomes)
    }

    fn run_for(&self, step: u64) -> Result<Outcome, FollowError> {
        let mut draft = self.draft.clone();
        draft.numbers.set(self.parameter, step);
        let input = self.format.write(&draft);
        let run_limits = RunLimits::on(draft.size());
        let mut limits = run_limits.of_process();
        // Every output is kept, so none may be much more than a grid.
        limits.output = 2 * input.len() + (1 << 16);
        let run = self
            .program
            .run(&input, limits, self.observer.is_cancelled)?;
        outcome_of(run, run_limits.time).ok_or(FollowError::Cancelled)
    }
}
