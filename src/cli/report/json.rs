//! The report as one JSON object.

use std::path::Path;

use serde_json::{Value, json};

use super::excerpt::last_lines;
use super::findings::{Findings, describe, mistake_names, mistake_order};
use crate::check::{Failure, Verdict};
use crate::text::needs_escape;

/// How many bytes of endless output are kept.
const KEPT_FLOOD: usize = 4096;

pub fn to_json(findings: &Findings<'_>) -> String {
    let object = match &findings.report.failure {
        None => json!({"verdict": "passed", "tests": findings.report.tests}),
        Some(failure) => failure_object(findings, failure),
    };
    terminal_safe(&object.to_string())
}

fn failure_object(findings: &Findings<'_>, failure: &Failure) -> Value {
    let trial = &failure.trial;
    let verdict = match trial.verdict {
        Verdict::Crashed(_) => "crashed",
        Verdict::TooSlow => "too-slow",
        Verdict::Right | Verdict::WrongAnswer | Verdict::EndlessOutput => "wrong-answer",
    };
    let status = match trial.verdict {
        Verdict::Crashed(status) => Some(describe(status)),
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
        "status": status,
        "stderr": last_lines(&trial.errors),
        "saved": findings.saved.map(Path::to_string_lossy),
        "command": findings.watch_command(failure),
    })
}

/// JSON lets some characters stand as they are that a terminal would act on.
fn terminal_safe(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if needs_escape(c) {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}
