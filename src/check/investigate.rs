//! All that can be said about the cause of a failure, once its map is small.

use std::path::Path;

use super::diagnose;
use super::error::CheckError;
use super::report::{Activity, Failure};
use super::runner::TestRunner;
use super::sanitize::Sanitizer;
use super::shrink::Shrunk;
use super::slips;
use super::trial::{Trial, Verdict};
use crate::follow::{self, Followed, Observer};

pub struct Investigation<'a> {
    pub runner: &'a TestRunner<'a>,
    /// Waits for the second build.
    pub sanitizer: &'a dyn Fn() -> Option<Sanitizer<'a>>,
    /// The program's, unless it is a command.
    pub source: Option<&'a Path>,
}

impl Investigation<'_> {
    pub fn explain(
        &self,
        shrunk: Shrunk,
        progress: &mut dyn FnMut(Activity),
    ) -> Result<Failure, CheckError> {
        let runner = self.runner;
        progress(Activity::Diagnosing);
        let mut failure = Failure {
            slip: slips::of_streams(runner, &shrunk.trial)?,
            trial: shrunk.trial,
            was_shrunk: shrunk.is_smaller,
            ran_out_of_time: shrunk.ran_out_of_time,
            suspects: Vec::new(),
            followed: None,
        };
        if failure.slip.is_some() {
            return Ok(failure);
        }
        let trial = &mut failure.trial;
        if trial.verdict == Verdict::WrongAnswer {
            let mut show = || progress(Activity::Diagnosing);
            failure.suspects = diagnose::suspects(runner, trial, &mut show)?;
        }
        if trial.verdict != Verdict::Right && !trial.lacks_only_success() {
            if failure.suspects.is_empty() {
                failure.slip = match slips::of_output(runner, trial)? {
                    None => slips::of_shape(runner, trial)?,
                    slip => slip,
                };
            }
            progress(Activity::Auditing);
            failure.followed = Some(self.follow(trial));
        }
        if let Some(sanitizer) = (self.sanitizer)() {
            // What it says now has the line, and must not make less of what is known.
            let alarms = [sanitizer.explain(trial)?, trial.alarm.take()];
            trial.alarm = alarms.into_iter().flatten().min_by_key(|alarm| alarm.kind);
        }
        Ok(failure)
    }

    fn follow(&self, trial: &Trial) -> Followed {
        let runner = self.runner;
        let observer = Observer {
            is_cancelled: &|| runner.interrupt.has_come(),
            on_activity: &|_| {},
        };
        follow::follow_built(
            self.source,
            runner.program,
            runner.judge,
            &trial.draft,
            trial.outcome(runner.allowance),
            &trial.errors,
            observer,
        )
    }
}
