//! Tries one map on a program, as a judge would.

use std::sync::OnceLock;

use super::answers::{input_of, is_same_output, right_output};
use super::error::CheckError;
use super::trial::{Allowance, Trial, Verdict};
use crate::os::{Interrupt, Usage};
use crate::program::{Ending, Forecast, IsCancelled, Limits, Program, WarmPool};
use crate::puzzle::{Draft, Judge};

/// On a map of more cells, a right program may come near the time limit.
const LARGE: usize = 1000;

pub struct TestRunner<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    /// Once it is there, it forecasts the runs on small maps.
    pub warm: Option<&'a OnceLock<Option<WarmPool>>>,
    pub allowance: Allowance,
    pub interrupt: &'a Interrupt,
}

impl TestRunner<'_> {
    pub(super) fn try_map(&self, draft: Draft) -> Result<Trial, CheckError> {
        let trial = self.try_afresh(self.test_of(draft)?, &|| self.interrupt.has_come())?;
        trial.ok_or(CheckError::Interrupted)
    }

    pub(super) fn test_of(&self, draft: Draft) -> Result<Test, CheckError> {
        // This is the last line of defence: a right program must never be accused.
        if let Some(objection) = self.judge.objection(&draft) {
            return Err(CheckError::UnfairTest(objection));
        }
        Ok(Test {
            input: input_of(self.judge, &draft),
            expected: right_output(&draft),
            draft,
        })
    }

    /// Time, memory and stack matter on these, and only a fresh process shows them truly.
    pub(super) fn is_large(&self, draft: &Draft) -> bool {
        draft.size().cells() > LARGE.min(self.judge.side.pow(2) - 1)
    }

    /// A forecast stands only if its trial is not wanted. `None` if it was cancelled.
    pub(super) fn try_quickly(
        &self,
        test: Test,
        is_wanted: &dyn Fn(&Trial) -> bool,
        is_cancelled: IsCancelled<'_>,
    ) -> Result<Option<Trial>, CheckError> {
        let warm = self.warm.and_then(|warm| warm.get()?.as_ref());
        let Some(warm) = warm.filter(|_| !self.is_large(&test.draft)) else {
            return self.try_afresh(test, is_cancelled);
        };
        let limits = self.allowance.limits(&test.expected);
        let forecast = warm.forecast(self.program, &test.input, limits, is_cancelled);
        if let Some(Forecast::Prints(output)) = &forecast {
            let trial = test.clone().answered(output.clone());
            if !is_wanted(&trial) {
                return Ok(Some(trial));
            }
        }
        let Some(trial) = self.try_afresh(test, is_cancelled)? else {
            return Ok(None);
        };
        match (forecast, trial.verdict) {
            (Some(Forecast::Crashes), Verdict::Right) => warm.strike(),
            (Some(Forecast::Prints(output)), Verdict::Right) if output != trial.got => {
                warm.strike()
            }
            (_, Verdict::TooSlow | Verdict::OutOfMemory | Verdict::EndlessOutput) => {}
            _ => warm.note_fresh_run(trial.usage.time),
        }
        Ok(Some(trial))
    }

    /// `None` if it was cancelled.
    pub(super) fn try_afresh(
        &self,
        test: Test,
        is_cancelled: IsCancelled<'_>,
    ) -> Result<Option<Trial>, CheckError> {
        let limits = Limits {
            is_watched_closely: self.is_large(&test.draft),
            ..self.allowance.limits(&test.expected)
        };
        let run = self.program.run(&test.input, limits, is_cancelled)?;
        let trial = test.answered(run.output);
        let verdict = match run.ending {
            Ending::Cancelled => return Ok(None),
            Ending::OutOfTime => Verdict::TooSlow,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::TooMuchOutput => Verdict::EndlessOutput,
            Ending::Exited(status) if !status.success() => Verdict::Crashed(status),
            Ending::Exited(_) => trial.verdict,
        };
        Ok(Some(Trial {
            errors: run.errors,
            verdict,
            usage: run.usage,
            alarm: run.alarm,
            ..trial
        }))
    }
}

/// A trial that is yet to be made.
#[derive(Clone)]
pub(super) struct Test {
    draft: Draft,
    input: String,
    expected: String,
}

impl Test {
    fn answered(self, got: String) -> Trial {
        Trial {
            verdict: match is_same_output(&self.expected, &got) {
                true => Verdict::Right,
                false => Verdict::WrongAnswer,
            },
            draft: self.draft,
            input: self.input,
            expected: self.expected,
            got,
            errors: String::new(),
            usage: Usage::default(),
            alarm: None,
        }
    }
}
