//! Gets the transcript of a program's search on one map, by its log or through a probe.

use std::path::Path;
use std::thread;

use super::calibration::{TrialRun, calibrate};
use super::error::{FollowError, Obstacle};
use super::limits::{RunLimits, outcome_of};
use super::log::{LogReader, has_reports};
use super::observer::{Activity, Observer};
use super::probe::{Probed, ProbedRun, QueueSet};
use crate::audit::{MoveLines, Outcome, Transcript};
use crate::files::display_path;
use crate::format::Format;
use crate::messages::follow as words;
use crate::program::{Ending, KeptErrors, Program};
use crate::puzzle::{Draft, Judge};

/// A line of a log is seldom longer than this, in bytes.
const LOG_LINE: u64 = 32;

pub struct Watched {
    pub transcript: Transcript,
    pub move_lines: MoveLines,
    pub outcome: Outcome,
}

pub struct SearchWatcher<'a> {
    /// Its name, for errors.
    pub path: &'a Path,
    /// As the judge would build it.
    pub plain: &'a Program,
    pub judge: &'static Judge,
    pub draft: &'a Draft,
    pub limits: RunLimits,
    /// How it ends on this map, if it has been run already.
    pub known: Option<Outcome>,
    pub observer: Observer<'a>,
}

impl SearchWatcher<'_> {
    /// `None` if it prints no log.
    pub fn by_log(&mut self) -> Result<Option<Watched>, FollowError> {
        (self.observer.on_activity)(Activity::Running);
        let run_limits = self.limits;
        let mut limits = run_limits.of_process();
        limits.errors = KeptErrors::AllUpTo((run_limits.queue_events * LOG_LINE) as usize);
        let input = self.input_of(self.draft);
        let mut run = self.plain.run(&input, limits, self.observer.is_cancelled)?;
        if run.ending == Ending::Cancelled {
            return Err(FollowError::Cancelled);
        }
        if !has_reports(&run.errors) {
            return Ok(None);
        }
        // A program that is stopped may be in the middle of a line.
        let has_ended = matches!(run.ending, Ending::Exited(_));
        let whole_lines = run.errors.rfind('\n').filter(|_| !has_ended);
        let reader = LogReader {
            text: &run.errors[..whole_lines.unwrap_or(run.errors.len())],
            size: self.draft.size(),
            setting: self.draft.setting(),
            most_reports: run_limits.queue_events,
        };
        let mut transcript = reader.read().map_err(|(place, problem)| {
            FollowError::BadLog(
                words::errors_of(&display_path(self.path)).into(),
                place,
                problem,
            )
        })?;
        transcript.is_cut |= !has_ended;

        let outcome = if run.ending == Ending::TooMuchOutput || self.known.is_some() {
            self.plain_outcome(run_limits.after_too_many_events())?
        } else {
            let other_lines = run.errors.lines().filter(|line| !has_reports(line));
            run.errors = other_lines.collect::<Vec<_>>().join("\n");
            outcome_of(run, run_limits.time).ok_or(FollowError::Cancelled)?
        };
        Ok(Some(Watched {
            transcript,
            move_lines: MoveLines::default(),
            outcome,
        }))
    }

    /// Tries each probe in turn, until one gives a run that can be vouched for.
    pub fn by_probes(
        &mut self,
        probes: impl Iterator<Item = Probed>,
    ) -> Result<Watched, FollowError> {
        let mut obstacle = Obstacle::ProbeDoesNotBuild;
        for probed in probes {
            obstacle = match self.by_probe(&probed)? {
                Ok(watched) => return Ok(watched),
                Err(obstacle) => obstacle,
            };
            // A probe that sees less can help only where this one has got in the program's way.
            let may_be_ours = match &obstacle {
                Obstacle::NoQueue(outcome) => matches!(outcome, Outcome::Crashed { .. }),
                other => matches!(other, Obstacle::BehavesOtherwise),
            };
            if !may_be_ours {
                break;
            }
        }
        if (self.observer.is_cancelled)() {
            return Err(FollowError::Cancelled);
        }
        Err(FollowError::Unfollowable(self.path.to_owned(), obstacle))
    }

    fn by_probe(&mut self, probed: &Probed) -> Result<Result<Watched, Obstacle>, FollowError> {
        (self.observer.on_activity)(Activity::Calibrating);
        let mut calibration = match calibrate(self.trials(probed)?, probed.detail) {
            Ok(calibration) => calibration,
            Err(obstacle) => return Ok(Err(obstacle)),
        };

        (self.observer.on_activity)(Activity::Running);
        let limits = self.limits;
        let run = self.run_probed(probed, self.draft, calibration.decoder.queues, limits)?;
        let (transcript, error) = calibration.decoder.transcribe(&run, self.draft);
        if let Some(error) = error {
            return Ok(Err(Obstacle::NotOneSearch(error)));
        }
        let outcome = if transcript.is_cut {
            self.plain_outcome(limits.after_too_many_events())?
        } else {
            self.plain_outcome(limits)?
        };
        if !transcript.is_cut && !agree(&run.outcome, &outcome) {
            return Ok(Err(Obstacle::BehavesOtherwise));
        }
        calibration.move_lines.study(&transcript);
        Ok(Ok(Watched {
            transcript,
            move_lines: calibration.move_lines,
            outcome,
        }))
    }

    fn trials(&self, probed: &Probed) -> Result<Vec<TrialRun>, FollowError> {
        let try_on = |sketch| {
            let draft = self.judge.sketched(sketch);
            let run = self.run_probed(probed, &draft, QueueSet::ALL, RunLimits::CALIBRATION)?;
            Ok(TrialRun { draft, run })
        };
        thread::scope(|scope| {
            let sketches = self.judge.test_maps.calibration.iter();
            let runs: Vec<_> = sketches
                .map(|&it| scope.spawn(move || try_on(it)))
                .collect();
            let trials = runs.into_iter().map(|run| run.join());
            trials
                .map(|trial| trial.expect("no trial panics"))
                .collect()
        })
    }

    fn run_probed(
        &self,
        probed: &Probed,
        draft: &Draft,
        queues: QueueSet,
        limits: RunLimits,
    ) -> Result<ProbedRun, FollowError> {
        let input = self.input_of(draft);
        let run = probed.run(&input, queues, limits, self.observer.is_cancelled)?;
        run.ok_or(FollowError::Cancelled)
    }

    /// What the user is told that the program prints always comes from the plain one.
    fn plain_outcome(&mut self, limits: RunLimits) -> Result<Outcome, FollowError> {
        let outcome = match self.known.take() {
            Some(known) => known,
            None => run_once(
                self.plain,
                &self.input_of(self.draft),
                limits,
                self.observer,
            )?,
        };
        Ok(self.known.insert(outcome).clone())
    }

    fn input_of(&self, draft: &Draft) -> String {
        Format::sent_by(self.judge).input_for_program(draft)
    }
}

pub fn run_once(
    program: &Program,
    input: &str,
    limits: RunLimits,
    observer: Observer<'_>,
) -> Result<Outcome, FollowError> {
    let run = program.run(input, limits.of_process(), observer.is_cancelled)?;
    outcome_of(run, limits.time).ok_or(FollowError::Cancelled)
}

/// The plain one may have had less time, or less memory.
fn agree(probed: &Outcome, plain: &Outcome) -> bool {
    match (probed, plain) {
        (Outcome::Crashed { .. }, Outcome::Crashed { .. }) => true,
        (_, Outcome::TooSlow(_) | Outcome::OutOfMemory(_)) => true,
        _ => probed == plain,
    }
}
