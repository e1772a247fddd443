//! The report in words. It fits a screen: excerpts get shorter, and a large map goes to a file.

use super::excerpt::{ExcerptSize, MOST_LINES, indented};
use super::findings::{Findings, Remark, mistake_names};
use super::grids::compare_grids;
use crate::check::{Failure, Trial, Verdict};
use crate::files::display_path;
use crate::messages::program::exit_status;
use crate::messages::{Message, check as words};
use crate::program::{LONGEST_WAIT, SourceLine, TimeLimit};
use crate::scene::FaultKind;

/// The map is left out rather than that an excerpt be cut to less.
const LINES_BESIDE_THE_MAP: usize = 5;

/// The lines of the report.
pub fn to_text(findings: &Findings<'_>) -> Vec<Message> {
    let Some(failure) = &findings.report.failure else {
        return pass(findings);
    };
    // A map that is in no file must not be lost.
    let shows_map = findings.saved.is_none() || has_room_for_the_map(findings, failure);
    let with_excerpts_of = |lines| failure_lines(findings, failure, shows_map, lines);
    let mut reports = (2..=MOST_LINES).rev().map(with_excerpts_of);
    let fitting = reports.find(|report| findings.area.fits(report));
    fitting.unwrap_or_else(|| with_excerpts_of(1))
}

pub fn has_room_for_the_map(findings: &Findings<'_>, failure: &Failure) -> bool {
    let area = findings.area;
    // Rows that wrap are no map, but LeetCode's single line never was one.
    let wraps = |line: &str| !line.starts_with('[') && line.len() + 2 > area.cols;
    !failure.trial.input.lines().any(wraps)
        && area.fits(&failure_lines(
            findings,
            failure,
            true,
            LINES_BESIDE_THE_MAP,
        ))
}

fn failure_lines(
    findings: &Findings<'_>,
    failure: &Failure,
    shows_map: bool,
    lines: usize,
) -> Vec<Message> {
    let trial = &failure.trial;
    let map_path = display_path(&findings.map_path());
    let cols = findings.area.cols;
    let excerpt = ExcerptSize { lines, cols };

    let mut lines = vec![headline(findings, failure)];
    if shows_map {
        lines.extend(trial.input.lines().map(indented).map(Message::verbatim));
    } else {
        lines.push(words::map_is_in(&map_path).map(indented));
    }
    lines.extend(symptoms(findings, trial, excerpt));
    lines.extend(excerpt.errors(&trial.errors));
    lines.extend(Remark::on_failure(failure).flat_map(|remark| remark_lines(remark, excerpt)));
    lines.extend(audit(failure, excerpt));
    lines.extend(diagnosis(failure));
    lines.extend(findings.audit_hint(failure));
    if failure.ran_out_of_time {
        lines.push(words::SHRINKING_RAN_OUT);
    }
    if findings.saved.is_none() {
        lines.push(words::save_it(&map_path));
    } else if findings
        .args
        .save
        .as_deref()
        .is_some_and(|asked| Some(asked) != findings.saved)
    {
        lines.push(words::saved_as(&map_path));
    }
    lines.push(words::watch_it(&findings.watch_command(failure)));
    lines
}

fn pass(findings: &Findings<'_>) -> Vec<Message> {
    let report = findings.report;
    let mut lines = vec![
        words::passed(report.tests, &findings.args.puzzle.name()),
        words::usage(report.usage.time.as_secs_f64(), findings.peak_mib()),
        words::limits_applied(&time_limit(findings), report.allowance.memory),
    ];
    lines.extend(report.sanitized.map(|runs| match runs {
        0 => words::NO_SANITIZERS,
        runs => words::sanitized(runs),
    }));
    if let Some(alarm) = &report.warning {
        let cols = findings.area.cols;
        lines.extend(remark_lines(
            Remark::on_alarm(alarm),
            ExcerptSize { lines: 1, cols },
        ));
    }
    lines
}

fn remark_lines(remark: Remark<'_>, excerpt: ExcerptSize) -> Vec<Message> {
    let mut lines = vec![remark.text];
    lines.extend(remark.line.map(|line| blamed(line, excerpt)));
    lines
}

fn blamed(line: &SourceLine, excerpt: ExcerptSize) -> Message {
    let text = words::source_line(&line.file, line.number, &Message::verbatim(&line.text));
    // The faulty part may be at its end.
    let cols = 2 * excerpt.cols;
    ExcerptSize { cols, ..excerpt }.line(text.english())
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
        _ if failure.trial.has_memory_fault() => words::CRASHED_UNDER_SANITIZERS,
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

fn symptoms(findings: &Findings<'_>, trial: &Trial, excerpt: ExcerptSize) -> Vec<Message> {
    match trial.verdict {
        Verdict::Right => vec![words::RIGHT_BY_LUCK],
        Verdict::WrongAnswer => compare(&trial.expected, &trial.got, excerpt),
        Verdict::EndlessOutput => excerpt.quote(words::ENDLESS_OUTPUT, &trial.got),
        Verdict::TooSlow => match findings.report.allowance.time {
            TimeLimit::Processor(limit) if trial.usage.time < limit => {
                vec![words::stopped_waiting(LONGEST_WAIT.as_secs())]
            }
            _ => vec![words::stopped_after(&time_limit(findings))],
        },
        Verdict::OutOfMemory => vec![words::stopped_at(findings.report.allowance.memory)],
        Verdict::Crashed(status) if trial.lacks_only_success() => {
            vec![words::right_but_ended_with(&exit_status(status))]
        }
        Verdict::Crashed(status) => vec![words::ended_with(&exit_status(status))],
    }
}

fn compare(expected: &str, got: &str, excerpt: ExcerptSize) -> Vec<Message> {
    let expected = expected.trim_ascii_end();
    let got = got.trim_ascii_end();
    let is_number = |output: &str| output.len() < excerpt.cols && output.parse::<i64>().is_ok();
    if !is_number(expected) {
        compare_grids(expected, got, excerpt)
    } else if got.is_empty() {
        vec![words::got_nothing(expected)]
    } else if is_number(got) {
        vec![words::got_number(expected, got)]
    } else {
        excerpt.quote(words::got_text(expected), got)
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
    let is_unexplained = failure.trial.verdict == Verdict::WrongAnswer
        && failure.fault().is_none()
        && Remark::on_failure(failure).next().is_none();
    Vec::from_iter(is_unexplained.then_some(words::NO_CLASSIC_MISTAKE))
}

/// The audit's sentences, and the line of source that it blames.
fn audit(failure: &Failure, excerpt: ExcerptSize) -> Vec<Message> {
    let (Some(Ok(program)), Some(fault)) = (&failure.followed, failure.fault()) else {
        return Vec::new();
    };
    // The slip says the same, and more exactly.
    if fault.kind == FaultKind::WrongReport && failure.slip.is_some() {
        return Vec::new();
    }
    let mut lines: Vec<Message> = fault.explanation.iter().map(|it| it.text.clone()).collect();
    let line = fault
        .line
        .and_then(|number| SourceLine::of(program.file(), number));
    lines.extend(line.map(|line| blamed(&line, excerpt)));
    lines
}
