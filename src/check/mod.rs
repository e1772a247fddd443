//! Finds a small map on which a user's program is wrong, and the name of its mistake.
//!
//! `plan` chooses the maps, and `runner` tries them. After a failure, `shrink` makes the map small
//! and `diagnose` looks for a classic mistake. Last, the program is followed on that map.

mod axis;
mod cuts;
mod diagnose;
mod error;
mod plan;
mod runner;
mod sampler;
mod shrink;
mod trial;
mod vary;

use std::path::PathBuf;
use std::time::Duration;

pub use diagnose::Slip;
pub use error::CheckError;
pub use runner::TestRunner;
pub use trial::{Allowance, Trial, Verdict};

use crate::follow::{self, Followed, Observer};
use crate::grid::Size;
use crate::os::{self, Usage};
use crate::puzzle::{Draft, RunConfig};
use crate::scene::Fault;

pub struct Settings {
    /// The program's, unless it is a command.
    pub source: Option<PathBuf>,
    /// The user's own maps, within the judge's limits. All are tried, and first.
    pub maps: Vec<Draft>,
    pub tests: usize,
    pub seed: u64,
    pub shrink_time: Duration,
}

/// What a check is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    Testing { done: usize, total: usize },
    Shrinking(Size),
    Diagnosing,
    Auditing,
}

pub struct Report {
    /// How many maps were tried, up to the first that failed.
    pub tests: usize,
    pub allowance: Allowance,
    /// The most that any run has used.
    pub usage: Usage,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// After shrinking.
    pub trial: Trial,
    pub was_shrunk: bool,
    pub ran_out_of_time: bool,
    /// The mistakes, each under each order, that behave as the program does.
    pub suspects: Vec<RunConfig>,
    pub slip: Option<Slip>,
    /// The program's own run on the map, with its fault; or why it cannot be followed.
    pub followed: Followed,
}

impl Failure {
    pub fn fault(&self) -> Option<&Fault> {
        self.followed.as_ref().ok()?.finding().fault.as_ref()
    }
}

pub fn check(
    runner: &TestRunner<'_>,
    settings: &Settings,
    progress: &mut dyn FnMut(Activity),
) -> Result<Report, CheckError> {
    os::allow_deep_recursion();
    let own = &settings.maps;
    let total = settings.tests.max(own.len());
    let planned = plan::tests(runner.judge, settings.seed, total - own.len());
    let drafts = own.iter().cloned().chain(planned);

    let mut done = 0;
    let mut usage = Usage::default();
    progress(Activity::Testing { done, total });
    let fails = |trial: &Trial| trial.verdict != Verdict::Right;
    let found = runner.find(drafts, fails, None, |trial| {
        usage = usage.max(trial.usage);
        done += 1;
        progress(Activity::Testing { done, total });
    })?;

    Ok(match found {
        None => Report {
            tests: total,
            allowance: runner.allowance,
            usage,
            failure: None,
        },
        Some(found) => Report {
            tests: found.index + 1,
            allowance: runner.allowance,
            usage,
            failure: Some(investigate(runner, found.trial, settings, progress)?),
        },
    })
}

fn investigate(
    runner: &TestRunner<'_>,
    first: Trial,
    settings: &Settings,
    progress: &mut dyn FnMut(Activity),
) -> Result<Failure, CheckError> {
    let original = first.draft.clone();
    let mut show_size = |size| progress(Activity::Shrinking(size));
    show_size(original.size());
    let shrunk = shrink::shrink(
        runner,
        first,
        settings.shrink_time,
        settings.seed,
        &mut show_size,
    )?;

    let trial = shrunk.trial;
    let suspects = if trial.verdict == Verdict::WrongAnswer {
        diagnose::suspects(runner, &trial, &mut || progress(Activity::Diagnosing))?
    } else {
        Vec::new()
    };
    progress(Activity::Auditing);
    let observer = Observer {
        is_cancelled: &|| runner.interrupt.has_come(),
        on_activity: &|_| {},
    };
    let source = settings.source.as_deref();
    let outcome = trial.outcome(runner.allowance);
    Ok(Failure {
        followed: follow::follow_built(
            source,
            runner.program,
            runner.judge,
            &trial.draft,
            outcome,
            &trial.errors,
            observer,
        ),
        was_shrunk: trial.draft != original,
        ran_out_of_time: shrunk.ran_out_of_time,
        suspects,
        slip: Slip::of(&trial),
        trial,
    })
}
