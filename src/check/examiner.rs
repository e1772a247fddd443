//! Tries maps on a program as a judge would: on all cores, with results that timing does not change.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};

use super::Program;
use super::process::{self, Ending, Limits};
use crate::files::Fingerprint;
use crate::files::cause;
use crate::format::Format;
use crate::os::Interrupt;
use crate::puzzle::{Draft, Judge, RunConfig};

/// How much more than the right answer a program may print before it is stopped.
const SPARE_OUTPUT: usize = 1 << 20;
/// On a map of more cells, a right program may come near the time limit.
const LARGE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    EndlessOutput,
    /// With its status in words.
    Crashed(String),
    TooSlow,
}

/// One map, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub draft: Draft,
    pub input: String,
    pub expected: String,
    pub got: String,
    /// The end of its standard error.
    pub errors: String,
    pub verdict: Verdict,
}

pub struct Examiner<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    pub time_limit: Duration,
    pub interrupt: &'a Interrupt,
}

/// The map as the judge would send it.
fn input_of(draft: &Draft) -> String {
    Format::of_judge(draft.spec).write(draft)
}

/// Tells apart the maps that a program could.
pub fn fingerprint(draft: &Draft) -> Fingerprint {
    Fingerprint::of(input_of(draft).as_bytes())
}

/// What an algorithm prints for a complete map within a judge's limits.
pub fn output_of(draft: &Draft, config: RunConfig) -> String {
    let answer = draft
        .build()
        .ok()
        .and_then(|puzzle| puzzle.solvable().solve(config, &mut |_| {}).ok());
    answer.map(|answer| answer.text()).unwrap_or_default()
}

pub fn right_output(draft: &Draft) -> String {
    output_of(draft, draft.spec.config(draft.spec.fastest))
}

/// Judges forgive blank space at the end of each line and of the output, and nothing else.
pub fn is_same_output(a: &str, b: &str) -> bool {
    a.trim_ascii_end()
        .lines()
        .map(str::trim_ascii_end)
        .eq(b.trim_ascii_end().lines().map(str::trim_ascii_end))
}

impl Examiner<'_> {
    /// The earliest of the maps whose trial is `wanted`, and its place among them. Later maps run
    /// beside it, but can never win. `hear` is told of each trial as it ends. Past the deadline,
    /// the search is called off.
    pub fn find(
        &self,
        drafts: impl Iterator<Item = Draft> + Send,
        wanted: impl Fn(&Trial) -> bool + Sync,
        deadline: Option<Instant>,
        mut hear: impl FnMut(&Trial),
    ) -> Result<Option<(usize, Trial)>> {
        let (drafts, earliest) = (Mutex::new(drafts.enumerate()), AtomicUsize::new(usize::MAX));
        let is_moot = |index: usize| {
            index > earliest.load(Ordering::Relaxed)
                || self.interrupt.has_come()
                || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        };
        let next = || drafts.lock().unwrap_or_else(PoisonError::into_inner).next();
        // A large map that is too slow gets a second try with the machine to itself.
        let machine = RwLock::new(());
        let try_fairly = |draft: Draft, called_off: &dyn Fn() -> bool| {
            let shared = machine.read();
            let trial = self.try_one(draft, called_off)?;
            drop(shared);
            match trial {
                Some(trial)
                    if trial.verdict == Verdict::TooSlow && trial.draft.size().cells() > LARGE =>
                {
                    let _alone = machine.write();
                    self.try_one(trial.draft, called_off)
                }
                trial => Ok(trial),
            }
        };
        let work = |results: mpsc::Sender<(usize, bool, Result<Trial>)>| {
            while let Some((index, draft)) = next().filter(|&(index, _)| !is_moot(index))
                && let Some(trial) = try_fairly(draft, &|| is_moot(index)).transpose()
            {
                let ends_search = trial.as_ref().map_or(true, &wanted);
                if ends_search {
                    earliest.fetch_min(index, Ordering::Relaxed);
                }
                let _ = results.send((index, ends_search, trial));
            }
        };
        let mut found = Vec::new();
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
                scope.spawn(|| work(sender));
            }
            for (index, ends_search, trial) in results {
                trial.iter().for_each(&mut hear);
                found.extend(ends_search.then_some((index, trial)));
            }
        });
        ensure!(!self.interrupt.has_come(), "interrupted");
        found
            .into_iter()
            .min_by_key(|&(index, _)| index)
            .map(|(index, trial)| Ok((index, trial?)))
            .transpose()
    }

    /// `None` if it was called off.
    fn try_one(&self, draft: Draft, called_off: &dyn Fn() -> bool) -> Result<Option<Trial>> {
        // The last line of defence: a right program must never be accused.
        if let Some(objection) = self.judge.objection(&draft) {
            return Err(anyhow!(
                "this is a bug in gridscope: a test breaks the judge's limits: {objection}"
            ));
        }
        let (input, expected) = (input_of(&draft), right_output(&draft));
        let limits = Limits {
            time: self.time_limit,
            output: expected.len() + SPARE_OUTPUT,
        };
        let outcome = process::run(self.program.command(), input.as_bytes(), limits, called_off)
            .map_err(|error| anyhow!("cannot run {}: {}", self.program.name(), cause(&error)))?;
        let [got, errors] = [outcome.output, outcome.errors]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let verdict = match outcome.ending {
            Ending::CalledOff => return Ok(None),
            Ending::OutOfTime => Verdict::TooSlow,
            Ending::TooMuchOutput => Verdict::EndlessOutput,
            Ending::Exited(status) if !status.success() => {
                Verdict::Crashed(process::describe(status))
            }
            Ending::Exited(_) if is_same_output(&expected, &got) => Verdict::Right,
            Ending::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Some(Trial {
            draft,
            input,
            expected,
            got,
            errors,
            verdict,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trailing_blank_space_is_forgiven() {
        for got in [".O\nO.", ".O \r\nO.\t\r\n\r\n"] {
            assert!(is_same_output(".O\nO.\n", got), "{got:?}");
        }
        for got in [" .O\nO.", "\n.O\nO.", ".O\n\nO.", ".O O.", ".O", ""] {
            assert!(!is_same_output(".O\nO.\n", got), "{got:?}");
        }
    }
}
