//! What a judge sends for a map, what it expects, and how it compares two outputs.

use crate::files::Fingerprint;
use crate::format::Format;
use crate::puzzle::{Answer, Draft, Judge, RunConfig, Solvable};
use crate::search::{DEFAULT_MEMORY, OutOfMemory};

/// The map as the judge would send it.
pub fn input_of(judge: &Judge, draft: &Draft) -> String {
    Format::sent_by(judge).write(draft)
}

/// Two maps have the same one if a program could not tell them apart.
pub fn fingerprint(draft: &Draft) -> Fingerprint {
    Fingerprint::of(Format::of_puzzle(draft.spec).write(draft).as_bytes())
}

/// What an algorithm prints for a complete map within a judge's limits.
pub fn output_of(draft: &Draft, config: RunConfig) -> String {
    printed(draft, |puzzle| puzzle.solve(config, &mut |_| {}))
}

pub fn right_output(draft: &Draft) -> String {
    printed(draft, |puzzle| {
        puzzle.right_answer(DEFAULT_MEMORY, &mut |_| {})
    })
}

fn printed(
    draft: &Draft,
    solve: impl FnOnce(&dyn Solvable) -> Result<Answer, OutOfMemory>,
) -> String {
    let Ok(puzzle) = draft.build() else {
        return String::new();
    };
    let answer = solve(puzzle.solvable());
    answer.map(|answer| answer.text()).unwrap_or_default()
}

/// Judges forgive blank space at the end of each line and of the output, and nothing else.
pub fn is_same_output(a: &str, b: &str) -> bool {
    trimmed_lines(a).eq(trimmed_lines(b))
}

pub fn trimmed_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trailing_blank_space_is_forgiven() {
        for got in [".O\nO.", ".O \r\nO.\t\r\n\r\n"] {
            assert!(is_same_output(".O\nO.\n", got), "{got:?}");
        }
        for got in [" .O\nO.", "\n.O\nO.", ".O\n\nO.", ".O O.", ".O", ""] {
            assert!(!is_same_output(".O\nO.\n", got), "{got:?}");
        }
    }
}
