//! The report as one JSON object.

use std::path::Path;

use serde_json::{Value, json};

use super::excerpt::last_lines;
use super::findings::{Findings, describe, mistake_names, mistake_order};
use crate::check::{Failure, Verdict};
use crate::grid::SignedPos;
use crate::messages::Message;
use crate::scene::{Fault, FaultKind};
use crate::text::terminal_safe_json;

/// How many bytes of endless output are kept.
const KEPT_FLOOD: usize = 4096;

pub fn to_json(findings: &Findings<'_>) -> String {
    let object = match &findings.report.failure {
        None => json!({
            "verdict": "passed",
            "tests": findings.report.tests,
            "slowest_seconds": findings.report.usage.time.as_millis() as f64 / 1000.0,
            "peak_mib": findings.peak_mib(),
        }),
        Some(failure) => failure_object(findings, failure),
    };
    terminal_safe_json(&object)
}

fn failure_object(findings: &Findings<'_>, failure: &Failure) -> Value {
    let trial = &failure.trial;
    let verdict = match trial.verdict {
        // Which of the two limits a search that never ends meets first is a matter of chance.
        Verdict::OutOfMemory if failure.fault().is_some() => "too-slow",
        Verdict::Crashed(_) | Verdict::OutOfMemory => "crashed",
        Verdict::TooSlow => "too-slow",
        Verdict::Right | Verdict::WrongAnswer | Verdict::EndlessOutput => "wrong-answer",
    };
    let status = match trial.verdict {
        Verdict::Crashed(status) => Some(describe(status)),
        Verdict::OutOfMemory => Some("out-of-memory".to_owned()),
        _ => None,
    };
    let got = match trial.verdict {
        Verdict::EndlessOutput => &trial.got[..trial.got.floor_char_boundary(KEPT_FLOOD)],
        _ => &trial.got,
    };
    json!({
        "verdict": verdict,
        "tests": findings.report.tests,
        "map": trial.input,
        "expected": trial.expected,
        "got": got,
        "mistakes": mistake_names(failure),
        "order": mistake_order(failure).map(|order| order.to_string()),
        "fault": failure.fault().map(fault_object),
        "hints": findings.hints(failure).iter().map(Message::to_string).collect::<Vec<_>>(),
        "status": status,
        "stderr": last_lines(&trial.errors),
        "saved": findings.saved.map(Path::to_string_lossy),
        "command": findings.watch_command(failure),
    })
}

fn fault_object(fault: &Fault) -> Value {
    let pair = |cell: SignedPos| [cell.row, cell.col];
    let mut object = json!({
        "kind": fault.kind.name(),
        "line": fault.line,
        "from": fault.from.map(pair),
        "to": fault.to.map(pair),
        "text": fault.text().to_string(),
    });
    if fault.kind == FaultKind::WrongSecond {
        object["second"] = fault.at.step.into();
    }
    object
}
