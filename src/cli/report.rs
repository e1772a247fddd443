//! What `check` found, in words or as JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::args::CheckArgs;
use crate::check::{Failure, Report, Trial, Verdict, is_same_output};
use crate::files::display_path;
use crate::format::Format;
use crate::map::{Map, Origin};
use crate::puzzle::RunConfig;
use crate::text::{count, escaped, needs_escape, series};

/// How much of a program's output is shown.
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 120;
/// A map longer than this, in bytes, is left out once it is in a file.
const LONGEST_SHOWN_MAP: usize = 4000;
/// How much of endless output goes into the JSON, in bytes.
const KEPT_FLOOD: usize = 4096;

pub struct Telling<'a> {
    pub report: &'a Report,
    pub args: &'a CheckArgs,
    pub saved: Option<&'a Path>,
}

impl Telling<'_> {
    pub fn json(&self) -> String {
        let Some(
            failure @ Failure {
                trial, suspects, ..
            },
        ) = &self.report.failure
        else {
            return json!({"verdict": "passed", "tests": self.report.tests}).to_string();
        };
        let (verdict, status, kept) = match &trial.verdict {
            Verdict::Crashed(status) => ("crashed", Some(status), usize::MAX),
            Verdict::TooSlow => ("too-slow", None, usize::MAX),
            Verdict::EndlessOutput => ("wrong-answer", None, KEPT_FLOOD),
            Verdict::Right | Verdict::WrongAnswer => ("wrong-answer", None, usize::MAX),
        };
        let order = trial
            .draft
            .spec
            .order
            .and(suspects.first())
            .map(|config| config.order.to_string());
        terminal_safe(&json!({
            "verdict": verdict,
            "tests": self.report.tests,
            "map": trial.input,
            "expected": trial.expected,
            "got": trial.got[..trial.got.floor_char_boundary(kept)],
            "mistakes": names(suspects),
            "order": order,
            "status": status,
            "stderr": last_lines(&trial.errors),
            "saved": self.saved.map(Path::to_string_lossy),
            "command": self.command(failure),
        }))
    }

    pub fn text(&self) -> String {
        let (tests, judge) = (self.report.tests, self.args.puzzle);
        let Some(failure @ Failure { trial, .. }) = &self.report.failure else {
            return format!(
                "Passed {} within the limits of {judge:?}. That is evidence, not proof.",
                count(tests, "test")
            );
        };
        let what = match &trial.verdict {
            Verdict::Crashed(_) => "Crashed",
            Verdict::TooSlow => "Too slow",
            _ => "Wrong answer",
        };
        let own = self
            .args
            .maps
            .get(tests - 1)
            .map(|name| format!(" ({})", display_path(name)))
            .unwrap_or_default();
        let size = format!(
            "{} {}",
            if failure.was_shrunk {
                "shrunk to"
            } else {
                "a map of"
            },
            trial.draft.size()
        );
        let mut lines = vec![format!("{what} on test {tests}{own}, {size}:")];
        match self.saved {
            Some(path) if trial.input.len() > LONGEST_SHOWN_MAP => lines.push(format!(
                "  (too large to show; it is in {})",
                display_path(path)
            )),
            _ => lines.extend(trial.input.lines().map(|line| format!("  {line}"))),
        }
        lines.extend(self.symptoms(trial));
        lines.extend((trial.verdict == Verdict::WrongAnswer).then(|| diagnosis(failure)));
        lines.extend(
            failure.ran_out_of_time.then(|| {
                "Shrinking ran out of time; --shrink-time SECONDS allows more.".to_owned()
            }),
        );
        lines.extend(
            self.saved
                .is_none()
                .then(|| "Save the map as counterexample.txt; --save FILE does that.".to_owned()),
        );
        lines.push(format!("Watch it: {}", self.command(failure)));
        lines.join("\n")
    }

    fn symptoms(&self, trial: &Trial) -> Vec<String> {
        match &trial.verdict {
            Verdict::Right | Verdict::WrongAnswer => comparison(&trial.expected, &trial.got),
            Verdict::EndlessOutput => quoted(
                "Its output had no end in sight, so it was stopped. It began:",
                &trial.got,
            ),
            Verdict::TooSlow => {
                let seconds = self.args.time_limit.as_secs_f64();
                vec![format!(
                    "It was stopped after {seconds} s; --time-limit SECONDS allows more."
                )]
            }
            Verdict::Crashed(status) if trial.errors.trim().is_empty() => {
                vec![format!("It ended with {status}.")]
            }
            Verdict::Crashed(status) => quoted(
                &format!("It ended with {status}. The end of its standard error:"),
                &last_lines(&trial.errors),
            ),
        }
    }

    /// The command that shows the map; beside the mistake, if there is one.
    fn command(&self, failure: &Failure) -> String {
        let (draft, suspect) = (&failure.trial.draft, failure.suspects.first());
        let (format, usual) = (Format::of_judge(draft.spec), draft.spec.default_config());
        let path = self.saved.unwrap_or(Path::new("counterexample.txt"));
        let mut map = Map::new(Origin::File(path.to_owned()), draft.clone());
        map.options.format = format.must_be_named(draft).then_some(format);
        let command = map
            .command(usual, suspect.map(|config| config.algorithm))
            .unwrap_or_default();
        let order = draft
            .spec
            .order
            .and(suspect)
            .map(|config| format!(" --order {}", config.order));
        command + &order.unwrap_or_default()
    }
}

fn names(suspects: &[RunConfig]) -> Vec<&'static str> {
    let mut names: Vec<&str> = suspects
        .iter()
        .map(|config| config.algorithm.name)
        .collect();
    names.dedup();
    names
}

fn diagnosis(
    Failure {
        trial, suspects, ..
    }: &Failure,
) -> String {
    let is_right = |got: &str| is_same_output(&trial.expected, got);
    match suspects.first().and_then(|config| config.algorithm.flaw.as_ref()) {
        Some(flaw) => format!("It behaves like {}. {}\nTo mend it: {}", series(names(suspects), "or"), flaw.why, flaw.fix),
        None if trial.expected.contains('O') && trial.got.contains('0') => {
            "It prints the digit 0 where the letter O belongs. It matches none of the classic mistakes.".to_owned()
        }
        None if trial.got.match_indices('\n').take(1000).any(|(at, _)| is_right(&trial.got[at + 1..])) => {
            "The right answer comes after other output, which belongs on standard error. It matches none of the classic mistakes.".to_owned()
        }
        None => "It matches none of the classic mistakes.".to_owned(),
    }
}

fn comparison(expected: &str, got: &str) -> Vec<String> {
    let (expected, got) = (expected.trim_end(), got.trim_ascii_end());
    match (expected.parse::<i64>(), got) {
        (Ok(_), "") => vec![format!("Expected {expected}, got no output.")],
        (Ok(_), _) if got.parse::<i64>().is_ok() => {
            vec![format!("Expected {expected}, got {got}.")]
        }
        (Ok(_), _) => quoted(&format!("Expected {expected}, got:"), got),
        (Err(_), _) => grids(expected, got),
    }
}

/// Side by side, from the first row that differs if they are long, with a mark for each wrong cell.
fn grids(expected: &str, got: &str) -> Vec<String> {
    let [ours, theirs] =
        [expected, got].map(|grid| grid.lines().map(str::trim_ascii_end).collect::<Vec<_>>());
    let rows = ours.len().max(theirs.len());
    let pair = |row: usize| [&ours, &theirs].map(|grid| grid.get(row).copied().unwrap_or_default());
    let first = (0..rows)
        .find(|&row| rows > MOST_LINES && pair(row)[0] != pair(row)[1])
        .unwrap_or(0);
    let mut table = vec![["Expected", "Got", "Differs (x)"].map(str::to_owned)];
    table.extend(
        (first..rows)
            .take(MOST_LINES)
            .map(pair)
            .map(|[ours, theirs]| {
                let marks =
                    (0..ours.len().max(theirs.chars().count()).min(MOST_COLUMNS + 1)).map(|col| {
                        if ours.chars().nth(col) == theirs.chars().nth(col) {
                            '.'
                        } else {
                            'x'
                        }
                    });
                [
                    clipped(ours),
                    clipped(theirs),
                    clipped(&marks.collect::<String>()),
                ]
            }),
    );
    let [left, middle] = [0, 1].map(|column| {
        table
            .iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    });
    let lines = table
        .iter()
        .map(|[ours, theirs, marks]| format!("{ours:left$}   {theirs:middle$}   {marks}"));
    lines
        .chain((rows > MOST_LINES).then(|| format!("(from row {first} of {rows})")))
        .collect()
}

/// A heading, then the first lines of a program's text, made harmless.
fn quoted(heading: &str, text: &str) -> Vec<String> {
    let lines = text
        .lines()
        .take(MOST_LINES)
        .map(|line| format!("  {}", clipped(line)));
    [heading.to_owned()]
        .into_iter()
        .chain(lines)
        .chain(text.lines().nth(MOST_LINES).map(|_| "  ...".to_owned()))
        .collect()
}

fn clipped(line: &str) -> String {
    let shown: String = line.chars().take(MOST_COLUMNS).collect();
    escaped(&shown.replace('\t', "    ")) + if shown.len() < line.len() { "..." } else { "" }
}

fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(MOST_LINES)..].join("\n")
}

/// JSON lets some characters stand as they are that a terminal would act on.
fn terminal_safe(value: &Value) -> String {
    let safe = |c: char| {
        if needs_escape(c) {
            format!("\\u{:04x}", c as u32)
        } else {
            c.to_string()
        }
    };
    value.to_string().chars().map(safe).collect()
}
