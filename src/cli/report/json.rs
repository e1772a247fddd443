//! The report as one JSON object. Scripts read it, so it is in English whatever the language.

use std::path::Path;

use serde_json::{Value, json};

use super::excerpt::last_lines;
use super::findings::{Findings, Remark, mistake_names, mistake_order};
use crate::check::{Failure, Verdict};
use crate::grid::SignedPos;
use crate::messages::check as words;
use crate::messages::program::exit_status;
use crate::program::{Alarm, AlarmKind};
use crate::scene::{Fault, FaultKind};
use crate::text::terminal_safe_json;

/// How many bytes of endless output are kept.
const KEPT_FLOOD: usize = 4096;

pub fn to_json(findings: &Findings<'_>) -> String {
    let report = findings.report;
    let object = match &report.failure {
        None => json!({
            "verdict": "passed",
            "tests": report.tests,
            "slowest_seconds": report.usage.time.as_millis() as f64 / 1000.0,
            "peak_mib": findings.peak_mib(),
            "sanitized": report.sanitized,
            "alarm": report.warning.as_ref().map(alarm_object),
        }),
        Some(failure) => failure_object(findings, failure),
    };
    terminal_safe_json(&object)
}

fn failure_object(findings: &Findings<'_>, failure: &Failure) -> Value {
    let trial = &failure.trial;
    let verdict = match trial.verdict {
        _ if trial.has_memory_fault() => "crashed",
        // Which of the two limits a search that never ends meets first is a matter of chance.
        Verdict::OutOfMemory if failure.fault().is_some() => "too-slow",
        Verdict::Crashed(_) | Verdict::OutOfMemory => "crashed",
        Verdict::TooSlow => "too-slow",
        Verdict::Right | Verdict::WrongAnswer | Verdict::EndlessOutput => "wrong-answer",
    };
    let status = match trial.verdict {
        Verdict::Crashed(status) => Some(exit_status(status).english().to_owned()),
        Verdict::OutOfMemory => Some("out-of-memory".to_owned()),
        _ if trial.has_memory_fault() => Some("memory-fault".to_owned()),
        _ => None,
    };
    let got = match trial.verdict {
        Verdict::EndlessOutput => &trial.got[..trial.got.floor_char_boundary(KEPT_FLOOD)],
        _ => &trial.got,
    };
    let remarks = Remark::on_failure(failure).map(|remark| match remark.line {
        Some(line) => words::source_line(&line.file, line.number, &remark.text),
        None => remark.text,
    });
    let hints = remarks
        .chain(findings.audit_hint(failure))
        .map(|hint| hint.english().to_owned());
    json!({
        "verdict": verdict,
        "tests": findings.report.tests,
        "map": trial.input,
        "expected": trial.expected,
        "got": got,
        "mistakes": mistake_names(failure),
        "order": mistake_order(failure).map(|order| order.to_string()),
        "fault": failure.fault().map(fault_object),
        "alarm": trial.alarm.as_ref().map(alarm_object),
        "hints": hints.collect::<Vec<_>>(),
        "status": status,
        "stderr": last_lines(&trial.errors),
        "saved": findings.saved.map(Path::to_string_lossy),
        "command": findings.watch_command(failure),
    })
}

fn alarm_object(alarm: &Alarm) -> Value {
    json!({
        "kind": match alarm.kind {
            AlarmKind::Overrun => "overrun",
            AlarmKind::EmptyContainer => "empty-container",
            AlarmKind::FreedMemory => "freed-memory",
            AlarmKind::StackOverflow => "stack-overflow",
            AlarmKind::Crash => "crash",
            AlarmKind::Undefined => "undefined",
        },
        "line": alarm.line.as_ref().map(|line| line.number),
        "text": Remark::on_alarm(alarm).text.english(),
    })
}

fn fault_object(fault: &Fault) -> Value {
    let pair = |cell: SignedPos| [cell.row, cell.col];
    let mut object = json!({
        "kind": fault.kind.name(),
        "line": fault.line,
        "from": fault.from.map(pair),
        "to": fault.to.map(pair),
        "text": fault.text().english(),
    });
    if fault.kind == FaultKind::WrongSecond {
        object["second"] = fault.at.step.into();
    }
    object
}
