//! `check`: reads the user's maps, runs the check, and prints its report.

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use super::args::CheckArgs;
use super::counterexample;
use super::input::prompt_if_typed;
use super::output::{print, print_note};
use super::progress::ProgressLine;
use super::report::{Findings, ReportArea, to_json, to_text};
use crate::check::{self, Activity, CheckError, Report, Settings, Subject};
use crate::map::{Map, MapError, MapProblem};
use crate::messages::{Language, check as words};
use crate::os::Interrupt;
use crate::program::BuildOptions;
use crate::puzzle::Draft;

const FOUND_COUNTEREXAMPLE: u8 = 1;

pub fn check(args: &CheckArgs, language: Language) -> Result<ExitCode> {
    let mut maps = Vec::new();
    for name in &args.maps {
        maps.push(own_map(name, args, language)?);
    }
    counterexample::refuse_to_replace_an_input(args)?;

    // Until the program and its folder are gone, a signal must not end the process.
    let interrupt = Interrupt::catch()?;
    let report = interrupt.held_back(|| run(args, maps, &interrupt, language))?;

    let unsaved = Findings {
        report: &report,
        args,
        area: ReportArea::of_output(language),
        saved: None,
    };
    let saved = counterexample::save(&unsaved);
    // The report is worth having even if the save has failed.
    print_findings(&Findings {
        saved: saved.as_ref().ok().and_then(Option::as_deref),
        ..unsaved
    })?;
    saved?;
    Ok(match report.failure {
        Some(_) => ExitCode::from(FOUND_COUNTEREXAMPLE),
        None => ExitCode::SUCCESS,
    })
}

fn own_map(name: &Path, args: &CheckArgs, language: Language) -> Result<Draft, MapError> {
    prompt_if_typed(name, language);
    let map = Map::open(name, args.reading.options())?.beyond_doubt()?;
    let map = map.preferring(args.puzzle.spec)?;
    map.notes().for_each(|note| print_note(note, language));
    let mut draft = map.document.draft;
    if let Some(objection) = args.puzzle.objection(&draft) {
        let problem = MapProblem::NeverSent(args.puzzle, objection);
        return Err(MapError::new(&map.origin, problem));
    }
    // It is sent in the judge's format, so the way to its exit is counted as that judge counts.
    draft.objective = args.puzzle.objective;
    Ok(draft)
}

fn run(
    args: &CheckArgs,
    maps: Vec<Draft>,
    interrupt: &Interrupt,
    language: Language,
) -> Result<Report, CheckError> {
    let settings = Settings {
        judge: args.puzzle,
        subject: match &args.source {
            Some(source) => Subject::Source(source),
            // The parser of the flags has insisted on a source or a command.
            None => Subject::Command(&args.command[0], &args.command[1..]),
        },
        build: BuildOptions {
            method: args.puzzle.method,
            uses_pypy: args.pypy,
            is_sanitized: false,
            memory: args.memory_limit,
        },
        maps,
        tests: args.tests.map(|tests| tests as usize),
        time_limit: args.time_limit,
        seed: args.seed,
        shrink_time: args.shrink_time,
    };
    let mut progress = ProgressLine::after(Duration::ZERO, language);
    check::check(&settings, interrupt, &mut |activity| match activity {
        Activity::Building => progress.show(|| words::BUILDING),
        Activity::Testing { done, total } => {
            progress.show_bar(done, total, || words::testing(done, total));
        }
        Activity::Sanitizing { done, total } => {
            progress.show_bar(done, total, || words::sanitizing(done, total));
        }
        Activity::Shrinking(size) => progress.show(|| words::shrinking(size)),
        Activity::Auditing => progress.show(|| words::AUDITING),
        Activity::Diagnosing => progress.show(|| words::DIAGNOSING),
    })
}

fn print_findings(findings: &Findings<'_>) -> io::Result<()> {
    let printed = print(|out| {
        if findings.args.json {
            return writeln!(out, "{}", to_json(findings));
        }
        for line in findings.area.lay_out(&to_text(findings)) {
            writeln!(out, "{line}")?;
        }
        Ok(())
    });
    match printed {
        // The verdict stands, however little of the report was read.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}
