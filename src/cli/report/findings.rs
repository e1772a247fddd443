//! The facts that both forms of the report give.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use crate::check::{Failure, Report};
use crate::cli::args::CheckArgs;
use crate::format::Format;
use crate::grid::Order;
use crate::map::{Map, Origin};

/// What a counterexample's file is called unless the user says.
pub const DEFAULT_STEM: &str = "counterexample";

pub struct Findings<'a> {
    pub report: &'a Report,
    pub args: &'a CheckArgs,
    /// Where the counterexample is, if it was saved.
    pub saved: Option<&'a Path>,
}

impl Findings<'_> {
    /// Where the counterexample is, or where the user is told to put it.
    pub(super) fn map_path(&self) -> PathBuf {
        match self.saved {
            Some(path) => path.to_owned(),
            None => Path::new(DEFAULT_STEM).with_extension("txt"),
        }
    }

    /// The command that shows the map; beside the mistake, if there is one.
    pub(super) fn watch_command(&self, failure: &Failure) -> String {
        let draft = &failure.trial.draft;
        let format = Format::of_judge(draft.spec);
        let mut map = Map::new(Origin::File(self.map_path()), draft.clone());
        map.options.format = format.must_be_named(draft).then_some(format);
        let mistake = failure.suspects.first().map(|suspect| suspect.algorithm);
        let command = map
            .command(draft.spec.default_config(), mistake)
            .unwrap_or_default();
        match mistake_order(failure) {
            Some(order) => format!("{command} --order {order}"),
            None => command,
        }
    }
}

pub fn mistake_names(failure: &Failure) -> Vec<&'static str> {
    let suspects = failure.suspects.iter();
    let mut names: Vec<&str> = suspects.map(|suspect| suspect.algorithm.name).collect();
    names.dedup();
    names
}

/// The order of neighbours under which the first mistake fits, if the puzzle has such orders.
pub fn mistake_order(failure: &Failure) -> Option<Order> {
    let suspect = failure.suspects.first()?;
    failure.trial.draft.spec.order.and(Some(suspect.order))
}

/// In the system's words: `exit status 3`, `signal 11 (SIGSEGV)`.
pub fn describe(status: ExitStatus) -> String {
    status.to_string().replace(':', "")
}
