//! The report in words.

use super::excerpt::{compare_grids, indented, last_lines, quote};
use super::findings::{Findings, describe, mistake_names};
use crate::check::{Failure, Trial, Verdict};
use crate::files::display_path;
use crate::messages::{Message, check as words};
use crate::program::TimeLimit;

/// A map longer than this, in bytes, is left out once it is in a file.
const LONGEST_SHOWN_MAP: usize = 4000;

/// The lines of the report.
pub fn to_text(findings: &Findings<'_>) -> Vec<Message> {
    let Some(failure) = &findings.report.failure else {
        return pass(findings);
    };
    let trial = &failure.trial;
    let map_path = display_path(&findings.map_path());

    let mut lines = vec![headline(findings, failure)];
    if findings.saved.is_some() && trial.input.len() > LONGEST_SHOWN_MAP {
        lines.push(indented(words::map_too_large(&map_path)));
    } else {
        lines.extend(trial.input.lines().map(indented));
    }
    lines.extend(symptoms(findings, trial));
    lines.extend(audit(failure));
    if trial.verdict == Verdict::WrongAnswer {
        lines.extend(diagnosis(failure));
    }
    lines.extend(findings.hints(failure));
    if failure.ran_out_of_time {
        lines.push(words::SHRINKING_RAN_OUT);
    }
    if findings.saved.is_none() {
        lines.push(words::save_it(&map_path));
    }
    lines.push(words::watch_it(&findings.watch_command(failure)));
    lines
}

fn pass(findings: &Findings<'_>) -> Vec<Message> {
    let report = findings.report;
    vec![
        words::passed(report.tests, &findings.args.puzzle.name()),
        words::usage(report.usage.time.as_secs_f64(), findings.peak_mib()),
        words::limits_applied(&time_limit(findings), report.allowance.memory),
    ]
}

fn time_limit(findings: &Findings<'_>) -> Message {
    match findings.report.allowance.time {
        TimeLimit::Clock(limit) => words::by_the_clock(limit.as_secs_f64()),
        TimeLimit::Processor(limit) => words::of_the_processor(limit.as_secs_f64()),
    }
}

fn headline(findings: &Findings<'_>, failure: &Failure) -> Message {
    let verdict = match failure.trial.verdict {
        Verdict::Crashed(_) => words::CRASHED,
        Verdict::TooSlow => words::TOO_SLOW,
        Verdict::OutOfMemory => words::OUT_OF_MEMORY,
        Verdict::Right | Verdict::WrongAnswer | Verdict::EndlessOutput => words::WRONG_ANSWER,
    };
    let number = findings.report.tests;
    // The user's own maps are the first tests.
    let test = match findings.args.maps.get(number - 1) {
        Some(path) => words::own_test(number, &display_path(path)),
        None => words::test(number),
    };
    let size = failure.trial.draft.size();
    if failure.was_shrunk {
        words::failed_and_shrunk(&verdict, &test, size)
    } else {
        words::failed(&verdict, &test, size)
    }
}

fn symptoms(findings: &Findings<'_>, trial: &Trial) -> Vec<Message> {
    match trial.verdict {
        Verdict::Right | Verdict::WrongAnswer => compare(&trial.expected, &trial.got),
        Verdict::EndlessOutput => quote(words::ENDLESS_OUTPUT, &trial.got),
        Verdict::TooSlow => match findings.report.allowance.time {
            TimeLimit::Processor(limit) if trial.usage.time < limit => vec![words::STOPPED_WAITING],
            _ => vec![words::stopped_after(&time_limit(findings))],
        },
        Verdict::OutOfMemory => vec![words::stopped_at(findings.report.allowance.memory)],
        Verdict::Crashed(status) if trial.errors.trim().is_empty() => {
            vec![words::ended_with(&describe(status))]
        }
        Verdict::Crashed(status) => {
            let heading = words::ended_with_errors(&describe(status));
            quote(heading, &last_lines(&trial.errors))
        }
    }
}

fn compare(expected: &str, got: &str) -> Vec<Message> {
    let expected = expected.trim_ascii_end();
    let got = got.trim_ascii_end();
    let is_number = |output: &str| output.parse::<i64>().is_ok();
    if !is_number(expected) {
        compare_grids(expected, got)
    } else if got.is_empty() {
        vec![words::got_nothing(expected)]
    } else if is_number(got) {
        vec![words::got_number(expected, got)]
    } else {
        quote(words::got_text(expected), got)
    }
}

fn diagnosis(failure: &Failure) -> Vec<Message> {
    if let Some(suspect) = failure.suspects.first()
        && let Some(flaw) = &suspect.algorithm.flaw
    {
        let likeness = words::behaves_like(&mistake_names(failure), &flaw.why);
        return vec![likeness, words::to_fix(&flaw.fix)];
    }
    // Beside a fault of its own, that would be no news.
    let is_unexplained = failure.fault().is_none();
    Vec::from_iter(is_unexplained.then_some(words::NO_CLASSIC_MISTAKE))
}

/// The audit's sentences, and the line of source that it blames.
fn audit(failure: &Failure) -> Vec<Message> {
    let (Ok(program), Some(fault)) = (&failure.followed, failure.fault()) else {
        return Vec::new();
    };
    let file = program.file();
    let mut lines: Vec<Message> = fault.explanation.iter().map(|it| it.text.clone()).collect();
    if let Some(line) = fault.line
        && let Some(text) = file.lines.get(line - 1)
    {
        lines.push(indented(words::source_line(&file.name, line, text.trim())));
    }
    lines
}
