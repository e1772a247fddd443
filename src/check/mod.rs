//! Finds a small map on which a user's program is wrong, and the name of its mistake.
//!
//! `program` builds it and `process` runs it once. `plan` chooses the maps, and `examiner` tries
//! them. After a failure, `shrink` makes the map small and `naming` looks for the mistake.

mod cuts;
mod examiner;
mod java;
mod naming;
mod plan;
mod process;
mod program;
mod shrink;
mod vary;

use std::time::Duration;

use anyhow::Result;

pub use examiner::{Examiner, Trial, Verdict, is_same_output};
pub use program::Program;

use crate::grid::Size;
use crate::puzzle::{Draft, RunConfig};

pub struct Settings {
    /// The user's own maps, within the judge's limits. All are tried, and first.
    pub maps: Vec<Draft>,
    pub tests: usize,
    pub seed: u64,
    pub shrink_time: Duration,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Testing { done: usize, total: usize },
    Shrinking(Size),
    Naming,
}

pub struct Report {
    /// How many maps were tried, up to the first that failed.
    pub tests: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// After shrinking.
    pub trial: Trial,
    pub was_shrunk: bool,
    pub ran_out_of_time: bool,
    /// The mistakes, each under each order, that behave as the program does.
    pub suspects: Vec<RunConfig>,
}

pub fn check(
    examiner: &Examiner<'_>,
    settings: Settings,
    progress: &mut dyn FnMut(Stage),
) -> Result<Report> {
    crate::os::allow_deep_recursion();
    let (total, mut done) = (settings.tests.max(settings.maps.len()), 0);
    let planned = plan::tests(examiner.judge, settings.seed, total - settings.maps.len());
    progress(Stage::Testing { done, total });
    let count = |_: &Trial| {
        done += 1;
        progress(Stage::Testing { done, total });
    };
    let fails = |trial: &Trial| trial.verdict != Verdict::Right;
    let Some((index, first)) =
        examiner.find(settings.maps.into_iter().chain(planned), fails, None, count)?
    else {
        return Ok(Report {
            tests: total,
            failure: None,
        });
    };

    let original = first.draft.clone();
    let mut show = |draft: &Draft| progress(Stage::Shrinking(draft.size()));
    show(&original);
    let (trial, ran_out_of_time) = shrink::shrink(
        examiner,
        first,
        settings.shrink_time,
        settings.seed,
        &mut show,
    )?;
    let suspects = match trial.verdict {
        Verdict::WrongAnswer => {
            naming::suspects(examiner, &trial, &mut || progress(Stage::Naming))?
        }
        _ => Vec::new(),
    };
    let failure = Failure {
        was_shrunk: trial.draft != original,
        trial,
        ran_out_of_time,
        suspects,
    };
    Ok(Report {
        tests: index + 1,
        failure: Some(failure),
    })
}
