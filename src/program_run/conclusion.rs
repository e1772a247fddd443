//! The words for how a program has ended.

use std::io::{self, Write};

use crate::audit::Outcome;
use crate::messages::{Message, program as words};
use crate::text::{excerpt, terminal_safe_json};

/// Of a program's own words, a sentence quotes this many characters.
const MOST_QUOTED: usize = 80;
/// A label quotes this many.
const MOST_IN_A_LABEL: usize = 16;

/// A few words. `expected` is the right answer, as it is to be named.
pub fn summary_of(outcome: &Outcome, expected: &Message) -> Message {
    match outcome {
        Outcome::Printed(output) if output.trim().is_empty() => words::printed_nothing(expected),
        Outcome::Printed(output) => {
            words::printed_instead(expected, &excerpt(output.trim_end(), MOST_IN_A_LABEL))
        }
        Outcome::Crashed { .. } => words::CRASHED,
        Outcome::TooSlow(_) => words::TOO_SLOW,
        Outcome::OutOfMemory(_) => words::OUT_OF_MEMORY,
        Outcome::EndlessOutput => words::ENDLESS_OUTPUT,
        Outcome::Unknown => words::expected(expected),
    }
}

/// A sentence on a run that has not ended by printing an answer.
pub fn conclusion_of(outcome: &Outcome) -> Option<Message> {
    Some(match outcome {
        Outcome::Printed(_) => return None,
        Outcome::Crashed { status, errors } => {
            let status = words::exit_status(*status);
            // Python names the error last, and Java before the indented frames.
            let mut lines = errors.lines();
            match lines.rfind(|line| line.starts_with(|c: char| !c.is_whitespace())) {
                Some(line) => words::crashes_saying(&status, &excerpt(line, 2 * MOST_QUOTED)),
                None => words::crashes(&status),
            }
        }
        Outcome::TooSlow(time) => words::is_stopped_after(time.as_secs_f64()),
        Outcome::OutOfMemory(mib) => words::is_stopped_at(*mib),
        Outcome::EndlessOutput => words::PRINTS_WITHOUT_END,
        Outcome::Unknown => words::LOG_HAS_NO_ANSWER,
    })
}

/// A sentence on a number that it has printed, or on whatever it has printed instead.
pub(super) fn report_of(output: &str, expected: i64, is_right: bool) -> Message {
    let output = output.trim_end();
    if is_right {
        words::prints_the_answer(expected)
    } else if output.is_empty() {
        words::prints_nothing(expected)
    } else if let Some((_, last)) = output.rsplit_once('\n') {
        words::prints_several_lines(
            output.lines().count(),
            &excerpt(last, MOST_QUOTED),
            expected,
        )
    } else {
        words::prints_another(&excerpt(output, MOST_QUOTED), expected)
    }
}

/// The last line of a trace, for an output that is not of the form that the puzzle asks for: a
/// number if it is one, else its text, or null if the program gave none.
pub fn write_answer(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    let answer = match (outcome.number(), outcome) {
        (Some(number), _) => number.into(),
        (None, Outcome::Printed(output)) => output.trim_end().into(),
        (None, _) => serde_json::Value::Null,
    };
    writeln!(out, r#"{{"answer":{}}}"#, terminal_safe_json(&answer))
}
