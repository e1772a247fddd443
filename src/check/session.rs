//! One whole check: build, test, and investigate the first failure.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::batch::Found;
use super::error::CheckError;
use super::investigate::Investigation;
use super::report::{Activity, Report};
use super::runner::TestRunner;
use super::sanitize::{self, Sanitizer};
use super::trial::{Allowance, Trial, Verdict};
use super::{plan, shrink};
use crate::os::{self, Interrupt, Orphans, Usage};
use crate::program::{
    self, BuildOptions, IsCancelled, Program, SourceLanguage, TimeLimit, WarmPool,
};
use crate::puzzle::{Draft, Judge};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Source(&'a Path),
    Command(&'a OsString, &'a [OsString]),
}

pub struct Settings<'a> {
    pub judge: &'static Judge,
    pub subject: Subject<'a>,
    pub build: BuildOptions,
    /// The user's own maps, within the judge's limits. All are tried, and first.
    pub maps: Vec<Draft>,
    /// `None` leaves it to the language, here and below.
    pub tests: Option<usize>,
    pub time_limit: Option<Duration>,
    pub seed: u64,
    pub shrink_time: Duration,
}

impl<'a> Settings<'a> {
    fn source(&self) -> Option<&'a Path> {
        match self.subject {
            Subject::Source(source) => Some(source),
            Subject::Command(..) => None,
        }
    }
}

/// A second build, of the sanitized program or of a warm server, goes on beside the plain one and
/// its tests.
pub fn check(
    settings: &Settings<'_>,
    interrupt: &Interrupt,
    progress: &mut dyn FnMut(Activity),
) -> Result<Report, CheckError> {
    let _orphans = Orphans::adopt();
    os::allow_deep_recursion();
    let is_over = AtomicBool::new(false);
    let is_needless = || is_over.load(Ordering::Relaxed) || interrupt.has_come();
    let (sanitized, warm) = (OnceLock::new(), OnceLock::new());
    thread::scope(|scope| {
        scope.spawn(|| sanitized.get_or_init(|| build_sanitized(settings, &is_needless)));
        scope.spawn(|| warm.get_or_init(|| build_warm(settings, &is_needless)));
        let report = build(settings, interrupt, progress).and_then(|program| {
            let session = Session {
                runner: runner_of(&program, &warm, settings, interrupt),
                sanitized: &sanitized,
                settings,
            };
            session.run(progress)
        });
        is_over.store(true, Ordering::Relaxed);
        report
    })
}

fn build(
    settings: &Settings<'_>,
    interrupt: &Interrupt,
    progress: &mut dyn FnMut(Activity),
) -> Result<Program, CheckError> {
    Ok(match settings.subject {
        Subject::Source(source) => {
            progress(Activity::Building);
            program::compile(source, settings.build, &|| interrupt.has_come())?
        }
        Subject::Command(path, arguments) => Program::new(path, arguments),
    })
}

fn build_sanitized(settings: &Settings<'_>, is_cancelled: IsCancelled<'_>) -> Option<Program> {
    let source = settings.source()?;
    SourceLanguage::of(source).filter(|language| language.has_sanitizers())?;
    let options = BuildOptions {
        is_sanitized: true,
        ..settings.build
    };
    program::compile(source, options, is_cancelled).ok()
}

fn build_warm(settings: &Settings<'_>, is_cancelled: IsCancelled<'_>) -> Option<WarmPool> {
    let language = SourceLanguage::of(settings.source()?)?;
    WarmPool::build(language, settings.build, is_cancelled)
}

fn runner_of<'a>(
    program: &'a Program,
    warm: &'a OnceLock<Option<WarmPool>>,
    settings: &Settings<'_>,
    interrupt: &'a Interrupt,
) -> TestRunner<'a> {
    TestRunner {
        judge: settings.judge,
        program,
        warm: Some(warm),
        allowance: Allowance {
            time: (settings.time_limit).map_or(program.time_limit(), TimeLimit::Clock),
            memory: settings.build.memory,
        },
        interrupt,
    }
}

struct Session<'a> {
    runner: TestRunner<'a>,
    sanitized: &'a OnceLock<Option<Program>>,
    settings: &'a Settings<'a>,
}

impl<'a> Session<'a> {
    fn run(&'a self, progress: &mut dyn FnMut(Activity)) -> Result<Report, CheckError> {
        let Self {
            runner, settings, ..
        } = self;
        let own = &settings.maps;
        let total = (settings.tests.unwrap_or(runner.program.tests())).max(own.len());
        let mut report = Report {
            tests: total,
            allowance: runner.allowance,
            usage: Usage::default(),
            sanitized: None,
            warning: None,
            failure: None,
        };

        let planned = plan::tests(runner.judge, settings.seed, total - own.len());
        let mut chosen = Vec::new();
        let drafts = own.iter().cloned().chain(planned).enumerate();
        let drafts = drafts.map(|(index, draft)| {
            if index < own.len() || sanitize::is_chosen(index, total) {
                chosen.push((index, draft.clone()));
            }
            draft
        });
        let mut done = 0;
        progress(Activity::Testing { done, total });
        let fails = |trial: &Trial| trial.verdict != Verdict::Right;
        let found = runner.find(drafts, fails, None, |trial| {
            report.usage = report.usage.max(trial.usage);
            done += 1;
            progress(Activity::Testing { done, total });
        })?;

        match found {
            Some(found) => self.investigate(runner, found, &mut report, progress)?,
            None => self.sanitize(chosen, &mut report, progress)?,
        }
        Ok(report)
    }

    fn sanitizer(&self) -> Option<Sanitizer<'a>> {
        let program = self.sanitized.wait().as_ref()?;
        Some(Sanitizer::beside(&self.runner, program))
    }

    /// Each map comes with its place among the tests.
    fn sanitize(
        &'a self,
        chosen: Vec<(usize, Draft)>,
        report: &mut Report,
        progress: &mut dyn FnMut(Activity),
    ) -> Result<(), CheckError> {
        let language = self.runner.program.language;
        report.sanitized = language
            .is_some_and(SourceLanguage::has_sanitizers)
            .then_some(0);
        let Some(sanitizer) = self.sanitizer() else {
            return Ok(());
        };
        let (places, drafts): (Vec<usize>, Vec<Draft>) = chosen.into_iter().unzip();
        let total = drafts.len();
        let sweep = sanitizer.sweep(&drafts, |done| {
            progress(Activity::Sanitizing { done, total })
        })?;
        report.sanitized = Some(sweep.runs);
        report.warning = sweep.warning;
        if let Some(mut found) = sweep.memory_fault {
            found.index = places[found.index];
            self.investigate(&sanitizer.runner, found, report, progress)?;
        }
        Ok(())
    }

    /// `finder` runs the build that has failed.
    fn investigate(
        &'a self,
        finder: &TestRunner<'_>,
        found: Found,
        report: &mut Report,
        progress: &mut dyn FnMut(Activity),
    ) -> Result<(), CheckError> {
        let Settings {
            shrink_time, seed, ..
        } = *self.settings;
        let mut show_size = |size| progress(Activity::Shrinking(size));
        let mut shrunk = shrink::shrink(finder, found.trial, shrink_time, seed, &mut show_size)?;
        if shrunk.trial.has_memory_fault() {
            let plain = self.runner.try_map(shrunk.trial.draft)?;
            let alarm = shrunk.trial.alarm;
            shrunk.trial = Trial { alarm, ..plain };
        }
        let investigation = Investigation {
            runner: &self.runner,
            sanitizer: &|| self.sanitizer(),
            source: self.settings.source(),
        };
        report.tests = found.index + 1;
        report.failure = Some(investigation.explain(shrunk, progress)?);
        Ok(())
    }
}
