//! Runs a second build of a C or C++ program, under the sanitizers. A memory fault that does no
//! harm here may well do harm on a judge.

use super::batch::Found;
use super::error::CheckError;
use super::runner::TestRunner;
use super::trial::{Allowance, Trial, Verdict};
use crate::program::{Alarm, AlarmKind, Program, WITH_LINES};
use crate::puzzle::Draft;

/// A run takes ten times as long, so it gets the tests at both ends, where the edge cases and the
/// extremes are, and some of those between.
const FIRST_TESTS: usize = 100;
const LAST_TESTS: usize = 40;
const ONE_IN: usize = 20;

pub fn is_chosen(index: usize, total: usize) -> bool {
    index < FIRST_TESTS || index + LAST_TESTS >= total || index.is_multiple_of(ONE_IN)
}

pub struct Sanitizer<'a> {
    pub runner: TestRunner<'a>,
}

pub struct Sweep {
    /// How many maps the sanitizers have seen.
    pub runs: usize,
    pub memory_fault: Option<Found>,
    /// Undefined behaviour of a kind that judges let pass.
    pub warning: Option<Alarm>,
}

impl<'a> Sanitizer<'a> {
    pub fn beside(plain: &TestRunner<'a>, program: &'a Program) -> Self {
        let time = program.time_limit();
        let runner = TestRunner {
            program,
            warm: None,
            allowance: Allowance {
                time,
                ..plain.allowance
            },
            ..*plain
        };
        Self { runner }
    }

    /// The plain program has passed these maps, so any other failure is the sanitizers' own: they
    /// take time and stack, and on some systems do not start at all.
    pub fn sweep(
        &self,
        drafts: &[Draft],
        mut progress: impl FnMut(usize),
    ) -> Result<Sweep, CheckError> {
        let mut runs = 0;
        let mut undefined_on: Vec<String> = Vec::new();
        let ends_it = |trial: &Trial| trial.has_memory_fault() || trial.verdict == Verdict::TooSlow;
        let note = |trial: &Trial| {
            let kind = trial.alarm.as_ref().map(|alarm| alarm.kind);
            if kind == Some(AlarmKind::Undefined) {
                undefined_on.push(trial.input.clone());
            }
            runs += usize::from(trial.verdict == Verdict::Right || kind.is_some());
            progress(runs);
        };
        let found = (self.runner).find(drafts.iter().cloned(), ends_it, None, note)?;
        let memory_fault = found.filter(|found| found.trial.has_memory_fault());
        let smallest = undefined_on
            .iter()
            .min_by_key(|input| (input.len(), *input));
        let warning = match (smallest, &memory_fault) {
            (Some(input), None) => self.alarm_on(input, self.runner.allowance)?,
            _ => None,
        };
        Ok(Sweep {
            runs,
            memory_fault,
            warning,
        })
    }

    /// What they can add to a trial of the plain program.
    pub fn explain(&self, plain: &Trial) -> Result<Option<Alarm>, CheckError> {
        let allowance = match plain.verdict {
            Verdict::TooSlow | Verdict::OutOfMemory => self.runner.allowance.for_a_short_run(),
            _ => self.runner.allowance,
        };
        let has_crashed = matches!(plain.verdict, Verdict::Crashed(_));
        let alarm = self.alarm_on(&plain.input, allowance)?;
        Ok(alarm.filter(|alarm| match alarm.kind {
            AlarmKind::StackOverflow => has_crashed,
            AlarmKind::Crash => has_crashed && alarm.line.is_some(),
            _ => true,
        }))
    }

    fn alarm_on(&self, input: &str, allowance: Allowance) -> Result<Option<Alarm>, CheckError> {
        let variables = WITH_LINES.map(|(name, value)| (name, value.into()));
        let is_cancelled = || self.runner.interrupt.has_come();
        // No answer is longer than its map.
        let limits = allowance.limits(input);
        let run = (self.runner.program).run_with(&variables, input, limits, &is_cancelled)?;
        Ok(run.alarm)
    }
}
