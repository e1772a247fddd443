//! How a puzzle has a user's program watched, and audits what is seen.

use std::sync::Arc;

use super::draft::Draft;
use super::parameter::Parameter;
use crate::audit::{Outcome, Setting};
use crate::program_run::{AuditedProgram, ObservedSearch};
use crate::scene::SourceFile;

pub enum Audit<'a> {
    /// By the pushes and pops of one run.
    OfSearch(&'a dyn SearchAudit),
    /// By the outputs of many runs, one for each step.
    OfSteps(&'a dyn StepAudit),
}

pub trait SearchAudit {
    fn setting(&self) -> Setting;
    fn audit(&self, observed: ObservedSearch) -> Arc<dyn AuditedProgram>;
}

impl Draft {
    /// That of a map which is complete, and solved by a search; or else an empty one.
    pub fn setting(&self) -> Setting {
        match self
            .build()
            .as_ref()
            .map(|puzzle| puzzle.solvable().audit())
        {
            Ok(Audit::OfSearch(search)) => search.setting(),
            Ok(Audit::OfSteps(_)) | Err(_) => Setting::default(),
        }
    }
}

pub trait StepAudit {
    /// The number that says which step a program is to print.
    fn parameter(&self) -> &'static Parameter;
    /// The outcomes are in order of step, and may have gaps.
    fn audit(&self, file: SourceFile, outcomes: Vec<(u64, Outcome)>) -> Arc<dyn AuditedProgram>;
}
