//! A program that uses files of its own, as it did on its author's machine.

use super::slip::Slip;
use crate::check::answers::input_of;
use crate::check::error::CheckError;
use crate::check::plan;
use crate::check::runner::TestRunner;
use crate::check::trial::{Trial, Verdict};
use crate::program::{SourceLine, words};

/// How runtimes say it.
const NO_SUCH_FILE: [&str; 4] = ["FileNotFound", ": NotFound", "ENOENT", "NoSuchFile"];
const OPENS_A_FILE: [&str; 13] = [
    "freopen",
    "fopen",
    "ifstream",
    "ofstream",
    "open",
    "Open",
    "File",
    "FileReader",
    "FileWriter",
    "FileInputStream",
    "FileOutputStream",
    "readFileSync",
    "read_to_string",
];

/// Whether the program passes over its standard input or output. Then nothing else about it counts.
pub fn of_streams(runner: &TestRunner<'_>, failure: &Trial) -> Result<Option<Slip>, CheckError> {
    let judge = runner.judge;
    let small = plan::sketches(judge).into_iter().next();
    let input = input_of(judge, small.as_ref().unwrap_or(&failure.draft));
    let limits = runner.allowance.for_a_short_run().limits(&input);
    let is_cancelled = || runner.interrupt.has_come();
    let piped = (runner.program).run_on_a_pipe(&input, limits, &is_cancelled)?;
    let mut opening = lines_that_open_a_file(runner).into_iter();
    if !piped.has_read {
        // One that crashes or hangs may only not have got so far.
        let has_ended = failure.verdict == Verdict::WrongAnswer;
        let has_other_reason = !has_ended && names_another_cause(&piped.run.errors);
        return Ok(match opening.next() {
            Some(line) if !has_other_reason => Some(Slip::ReadsAFile(line)),
            _ => has_ended.then_some(Slip::NeverReads),
        });
    }
    let is_silent = failure.got.is_empty() && piped.run.output.is_empty();
    Ok((is_silent && piped.run.has_left_files).then(|| Slip::WritesAFile(opening.next_back())))
}

/// Whether a runtime has said why it ends, and the reason is no file.
fn names_another_cause(errors: &str) -> bool {
    !errors.is_empty() && !NO_SUCH_FILE.iter().any(|it| errors.contains(it))
}

/// Those that name one: `open(0)` and `/dev/stdin` are the standard input.
fn lines_that_open_a_file(runner: &TestRunner<'_>) -> Vec<SourceLine> {
    let Some(source) = &runner.program.source else {
        return Vec::new();
    };
    let opens = |word: &[u8]| OPENS_A_FILE.iter().any(|name| name.as_bytes() == word);
    let lines = (1..).map_while(|number| SourceLine::of(source, number));
    let mut conditions = 0;
    lines
        .filter(|SourceLine { text, .. }| {
            // What stands between `#ifndef ONLINE_JUDGE` and `#endif` may not be in the program.
            conditions +=
                i32::from(text.starts_with("#if")) - i32::from(text.starts_with("#endif"));
            let is_comment = text.starts_with(['#', '/', '*']);
            let names_a_file = text.contains(['"', '\'']) && !text.contains("/dev/std");
            conditions == 0 && !is_comment && names_a_file && words(text.as_bytes()).any(opens)
        })
        .collect()
}
