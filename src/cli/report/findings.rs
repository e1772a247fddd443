//! The facts that both forms of the report give.

use std::path::{Path, PathBuf};

use super::area::ReportArea;
use crate::check::{Failure, Report, Slip, Verdict};
use crate::cli::args::CheckArgs;
use crate::follow::FollowError;
use crate::format::Format;
use crate::grid::Order;
use crate::map::{Map, Origin};
use crate::messages::{Message, check as words};
use crate::program::{Alarm, AlarmKind, MIB, SourceLine};

/// What a counterexample's file is called unless the user says.
pub const DEFAULT_STEM: &str = "counterexample";

pub struct Findings<'a> {
    pub report: &'a Report,
    pub args: &'a CheckArgs,
    pub area: ReportArea,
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

    /// What the audit has to say, if it has found no fault and nothing else has either.
    pub(super) fn audit_hint(&self, failure: &Failure) -> Option<Message> {
        let alarm = failure.trial.alarm.as_ref();
        let has_crashed = matches!(failure.trial.verdict, Verdict::Crashed(_));
        let is_explained = failure.slip.is_some()
            || failure.fault().is_some()
            || alarm.is_some_and(|alarm| alarm.kind != AlarmKind::Undefined);
        match failure.followed.as_ref().filter(|_| !is_explained)? {
            // A command is mostly a finished program, that nobody means to add lines to.
            Err(FollowError::Unfollowable(..)) if self.args.source.is_none() => None,
            // The report has shown that crash already.
            Err(error) if error.is_early_crash() && has_crashed => None,
            Err(error) => Some(words::not_followed(&error.message())),
            Ok(program) => program.finding().conclusion.last().cloned(),
        }
    }

    /// The command that shows the map: beside the program's own run, at its fault; or else beside
    /// the classic mistake, if there is one.
    pub(super) fn watch_command(&self, failure: &Failure) -> String {
        let draft = &failure.trial.draft;
        let format = Format::sent_by(self.args.puzzle);
        let mut map = Map::new(Origin::File(self.map_path()), draft.clone());
        map.options.format = format.must_be_named(draft).then_some(format);
        if let (Some(source), Some(Ok(_))) = (&self.args.source, &failure.followed) {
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

/// A sentence, and the line that it is about.
pub struct Remark<'a> {
    pub text: Message,
    pub line: Option<&'a SourceLine>,
}

impl<'a> Remark<'a> {
    pub fn on_alarm(alarm: &'a Alarm) -> Self {
        let text = match (alarm.kind, &alarm.detail) {
            (AlarmKind::Overrun, Some(detail)) => words::overrun_at(detail),
            (AlarmKind::Overrun, None) => words::OVERRUN,
            (AlarmKind::EmptyContainer, _) => words::EMPTY_CONTAINER,
            (AlarmKind::FreedMemory, _) => words::FREED_MEMORY,
            (AlarmKind::StackOverflow, _) => words::STACK_OVERFLOW,
            (AlarmKind::Undefined, Some(detail)) => words::undefined(detail),
            (AlarmKind::Undefined | AlarmKind::Crash, _) => words::CRASHES_HERE,
        };
        let line = alarm.line.as_ref();
        Self { text, line }
    }

    pub fn on_slip(slip: &'a Slip) -> Self {
        let (text, line) = match slip {
            Slip::NeverReads => (words::NEVER_READS, None),
            Slip::ReadsAFile(line) => (words::READS_A_FILE, Some(line)),
            Slip::WritesAFile(line) => (words::WRITES_A_FILE, line.as_ref()),
            Slip::Spacing => (words::SPACING, None),
            Slip::ZeroForLetterO => (words::ZERO_FOR_LETTER_O, None),
            Slip::OffBy(excess @ 0..) => (words::too_great(*excess), None),
            Slip::OffBy(excess) => (words::too_small(-excess), None),
            Slip::WrongSecond(later) => (words::wrong_second(*later), None),
            Slip::StrayOutput(_) => (words::STRAY_OUTPUT, None),
            Slip::OnlyOblong => (words::ONLY_OBLONG, None),
        };
        Self { text, line }
    }

    pub fn on_failure(failure: &'a Failure) -> impl Iterator<Item = Self> {
        let alarm = failure.trial.alarm.as_ref().map(Self::on_alarm);
        alarm
            .into_iter()
            .chain(failure.slip.as_ref().map(Self::on_slip))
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
