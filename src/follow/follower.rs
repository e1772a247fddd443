//! From the name of a file, or a program that is built already, to an audited run.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{iter, thread};

use memchr::memmem;

use super::error::{FollowError, LogProblem, Obstacle};
use super::job::FollowJob;
use super::limits::{MEMORY, RunLimits};
use super::log::{LogReader, POP, has_reports};
use super::observer::{Activity, Observer};
use super::probe::{Detail, Probed, has_probe};
use super::search::{SearchWatcher, Watched, run_once};
use super::steps::StepRunner;
use crate::audit::{MoveLines, Outcome};
use crate::files::{self, display_path};
use crate::format::{Format, Place, Text};
use crate::messages::{Message, program as words};
use crate::os;
use crate::program::{self, BuildOptions, Program, is_log, source_file};
use crate::program_run::{AuditedProgram, ObservedSearch};
use crate::puzzle::{Audit, Draft, Judge, Objection, Puzzle};

pub type Followed = Result<Arc<dyn AuditedProgram>, FollowError>;

/// Builds a source file and follows it, or reads a log.
pub fn follow(job: &FollowJob, observer: Observer<'_>) -> Followed {
    let FollowJob {
        ref path,
        judge,
        ref draft,
        limits,
    } = *job;
    let puzzle = puzzle_of(judge, draft)?;
    let text = read(path)?;
    if is_log(path) {
        return read_log(job, &text, &puzzle);
    }
    (observer.on_activity)(Activity::Building);
    let follower = Follower {
        path,
        text: Some(&text),
        may_log: memmem::find(&text, POP.as_bytes()).is_some() || !has_probe(path, &text),
        judge,
        draft,
        puzzle: &puzzle,
        limits,
        observer,
    };
    let needs_a_probe =
        matches!(puzzle.solvable().audit(), Audit::OfSearch(_)) && !follower.may_log;
    let options = build_options(judge);
    let has_failed = AtomicBool::new(false);
    let is_needless = || has_failed.load(Ordering::Relaxed) || (observer.is_cancelled)();
    let (plain, probed) = thread::scope(|scope| {
        let build_probe = || Probed::build(path, &text, Detail::All, options, &is_needless);
        let probed = needs_a_probe.then(|| scope.spawn(build_probe));
        let plain = program::compile(path, options, observer.is_cancelled);
        has_failed.store(plain.is_err(), Ordering::Relaxed);
        (
            plain,
            probed.map(|probed| probed.join().expect("no build panics")),
        )
    });
    if (observer.is_cancelled)() {
        return Err(FollowError::Cancelled);
    }
    follower.follow(&plain?, None, probed)
}

/// Follows a program that has been run on this map, with that outcome and those `errors`. A command
/// has no `source`.
pub fn follow_built(
    source: Option<&Path>,
    plain: &Program,
    judge: &'static Judge,
    draft: &Draft,
    outcome: Outcome,
    errors: &str,
    observer: Observer<'_>,
) -> Followed {
    let text = source.map(read).transpose()?;
    let follower = Follower {
        path: source.unwrap_or(plain.path()),
        text: text.as_deref(),
        may_log: has_reports(errors),
        judge,
        draft,
        puzzle: &puzzle_of(judge, draft)?,
        limits: RunLimits::on(draft.size()),
        observer,
    };
    follower.follow(plain, Some(outcome), None)
}

/// Builds a source file, and runs it once with no probe.
pub fn run_plainly(
    path: &Path,
    judge: &'static Judge,
    draft: &Draft,
    observer: Observer<'_>,
) -> Result<Outcome, FollowError> {
    puzzle_of(judge, draft)?;
    os::allow_deep_recursion();
    (observer.on_activity)(Activity::Building);
    let plain = program::compile(path, build_options(judge), observer.is_cancelled)?;
    (observer.on_activity)(Activity::Running);
    let input = Format::sent_by(judge).input_for_program(draft);
    run_once(&plain, &input, RunLimits::on(draft.size()), observer)
}

fn build_options(judge: &Judge) -> BuildOptions {
    BuildOptions {
        method: judge.method,
        memory: MEMORY,
        ..BuildOptions::default()
    }
}

/// A program is sent the map in the format of its judge, and answers that judge's question.
fn puzzle_of(judge: &Judge, draft: &Draft) -> Result<Puzzle, FollowError> {
    if let Some(objection @ Objection::EndsNotInCorners) = (judge.broken_promise)(draft) {
        return Err(FollowError::OtherQuestion(objection));
    }
    let puzzle = draft.build();
    puzzle.map_err(|part| FollowError::OtherQuestion(Objection::Incomplete(part)))
}

fn read(path: &Path) -> Result<Vec<u8>, FollowError> {
    files::read_regular(path).map_err(|error| FollowError::Unreadable(path.to_owned(), error))
}

fn read_log(job: &FollowJob, bytes: &[u8], puzzle: &Puzzle) -> Followed {
    let path = &job.path;
    let Audit::OfSearch(search) = puzzle.solvable().audit() else {
        return Err(FollowError::NoLogOfSteps(path.to_owned()));
    };
    let bad_log = |(place, problem)| {
        FollowError::BadLog(Message::verbatim(display_path(path)).into(), place, problem)
    };
    let text = Text::decode(bytes).map_err(|_| bad_log((Place::start(), LogProblem::NotText)))?;
    let reader = LogReader {
        text: text.as_str(),
        size: job.draft.size(),
        setting: search.setting(),
        most_reports: job.limits.queue_events,
    };
    Ok(search.audit(ObservedSearch {
        file: source_file(path, b""),
        transcript: reader.read().map_err(bad_log)?,
        move_lines: MoveLines::default(),
        outcome: Outcome::Unknown,
        objection: None,
    }))
}

/// A program, and the map to follow it on.
struct Follower<'a> {
    path: &'a Path,
    /// Its source, unless it is a command.
    text: Option<&'a [u8]>,
    /// Whether it is worth running plainly first, to see if it prints the log.
    may_log: bool,
    judge: &'static Judge,
    draft: &'a Draft,
    puzzle: &'a Puzzle,
    limits: RunLimits,
    observer: Observer<'a>,
}

impl Follower<'_> {
    /// `built` is what has come of building the full probe, if that has been tried.
    fn follow(
        &self,
        plain: &Program,
        known: Option<Outcome>,
        built: Option<Option<Probed>>,
    ) -> Followed {
        os::allow_deep_recursion();
        let file = source_file(self.path, self.text.unwrap_or_default());
        match self.puzzle.solvable().audit() {
            Audit::OfSteps(steps) => {
                let runner = StepRunner {
                    program: plain,
                    format: Format::sent_by(self.judge),
                    draft: self.draft,
                    parameter: steps.parameter(),
                    observer: self.observer,
                };
                Ok(steps.audit(file, runner.run(known)?))
            }
            Audit::OfSearch(search) => {
                let watched = self.watch(plain, known, built)?;
                (self.observer.on_activity)(Activity::Auditing);
                let objection = self.judge.objection(self.draft);
                let judge = self.judge.name();
                Ok(search.audit(ObservedSearch {
                    file,
                    transcript: watched.transcript,
                    move_lines: watched.move_lines,
                    outcome: watched.outcome,
                    objection: objection.map(|it| words::never_sent(&judge, &it.message())),
                }))
            }
        }
    }

    /// A log that the user has asked for comes before a probe.
    fn watch(
        &self,
        plain: &Program,
        known: Option<Outcome>,
        built: Option<Option<Probed>>,
    ) -> Result<Watched, FollowError> {
        let mut watcher = SearchWatcher {
            path: self.path,
            plain,
            judge: self.judge,
            draft: self.draft,
            limits: self.limits,
            known,
            observer: self.observer,
        };
        if self.may_log
            && let Some(watched) = watcher.by_log()?
        {
            return Ok(watched);
        }
        let Some(text) = self.text.filter(|text| has_probe(self.path, text)) else {
            return Err(FollowError::Unfollowable(
                self.path.to_owned(),
                Obstacle::NoProbe,
            ));
        };
        let is_cancelled = self.observer.is_cancelled;
        let build_probe =
            |detail| Probed::build(self.path, text, detail, plain.options, is_cancelled);
        let full = built.unwrap_or_else(|| build_probe(Detail::All));
        let lesser = iter::once_with(|| build_probe(Detail::QueuesOnly));
        watcher.by_probes(full.into_iter().chain(lesser.flatten()))
    }
}
