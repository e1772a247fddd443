//! The facts that both forms of the report give.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use crate::check::{Failure, Report, Slip};
use crate::cli::args::CheckArgs;
use crate::follow::FollowError;
use crate::format::Format;
use crate::grid::Order;
use crate::map::{Map, Origin};
use crate::messages::{Message, check as words};
use crate::program::MIB;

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

    pub(super) fn peak_mib(&self) -> u64 {
        self.report.usage.memory.div_ceil(MIB).max(1)
    }

    /// What else may help, a sentence each.
    pub(super) fn hints(&self, failure: &Failure) -> Vec<Message> {
        let slip = failure.slip.map(|slip| match slip {
            Slip::ZeroForLetterO => words::ZERO_FOR_LETTER_O,
            Slip::OutputBeforeAnswer => words::OUTPUT_BEFORE_ANSWER,
        });
        let obstacle = match &failure.followed {
            // A command is mostly a finished program, that nobody means to add lines to.
            Err(FollowError::Unfollowable(..)) if self.args.source.is_none() => None,
            Err(error) => Some(words::not_followed(&error.message())),
            Ok(_) if failure.fault().is_some() => None,
            Ok(program) => program.finding().conclusion.last().cloned(),
        };
        slip.into_iter().chain(obstacle).collect()
    }

    /// The command that shows the map: beside the program's own run, at its fault; or else beside
    /// the classic mistake, if there is one.
    pub(super) fn watch_command(&self, failure: &Failure) -> String {
        let draft = &failure.trial.draft;
        let format = Format::sent_by(self.args.puzzle);
        let mut map = Map::new(Origin::File(self.map_path()), draft.clone());
        map.options.format = format.must_be_named(draft).then_some(format);
        if let (Some(source), Ok(_)) = (&self.args.source, &failure.followed) {
            let command = map.command(draft.spec.default_config(), None, [None, Some(source)]);
            let mut words = Vec::from_iter(command);
            if let Some(fault) = failure.fault() {
                words.push(format!("--at {}", fault.at.step));
                words.extend(fault.at.part.map(|part| format!("--fine {part}")));
            }
            return words.join(" ");
        }
        let mistake = failure.suspects.first().map(|suspect| suspect.algorithm);
        let command = map
            .command(draft.spec.default_config(), mistake, [None, None])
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
