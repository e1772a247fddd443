//! A program that has found the answer, and prints something near it.

use super::slip::{AnswerPlace, SIDES, Slip};
use crate::audit::NO_ANSWER;
use crate::check::answers::{is_same_output, right_output, trimmed_lines};
use crate::check::error::CheckError;
use crate::check::runner::TestRunner;
use crate::check::sampler::Sampler;
use crate::check::trial::{Trial, Verdict};
use crate::puzzle::{Audit, Draft, Judge};

/// On how many further maps a slip in the output must show.
const FURTHER_MAPS: usize = 24;

/// A slip that accounts for all that the program prints.
pub fn of_output(runner: &TestRunner<'_>, failure: &Trial) -> Result<Option<Slip>, CheckError> {
    let guesses = guesses(failure);
    if guesses.is_empty() {
        return Ok(None);
    }
    let mut standing = guesses.clone();
    let refutes_all = |trial: &Trial| !guesses.iter().any(|slip| slip.fits(trial));
    runner.find(further_maps(runner.judge), refutes_all, None, |trial| {
        standing.retain(|slip| slip.fits(trial));
    })?;
    Ok(standing.into_iter().next())
}

fn further_maps(judge: &'static Judge) -> impl Iterator<Item = Draft> + Send {
    let judge = judge.plainest();
    let mut sampler = Sampler::new(judge, 0);
    let sampled = SIDES.cycle().take(FURTHER_MAPS);
    judge
        .witnesses()
        .chain(sampled.map(move |side| sampler.sample(side)))
}

fn guesses(failure: &Trial) -> Vec<Slip> {
    let mut guesses = vec![Slip::Spacing, Slip::ZeroForLetterO];
    guesses.extend([1, -1, 2, -2].map(Slip::OffBy));
    guesses.extend([1, -1, 2, -2].map(Slip::WrongSecond));
    guesses.extend([AnswerPlace::OwnLine, AnswerPlace::Anywhere].map(Slip::StrayOutput));
    for others in 0..3 {
        guesses.extend(
            [AnswerPlace::FromEnd(others), AnswerPlace::FromStart(others)].map(Slip::StrayOutput),
        );
    }
    guesses.retain(|slip| failure.verdict == Verdict::WrongAnswer && slip.explains(failure));
    guesses
}

impl Slip {
    /// Whether a program with this slip, and no other fault, could have printed that.
    fn fits(&self, trial: &Trial) -> bool {
        let has_no_say = match self {
            // That answer is mostly printed by a line of its own.
            Self::OffBy(_) => {
                trial.verdict == Verdict::Right && number(&trial.got) == Some(NO_ANSWER)
            }
            Self::WrongSecond(later) => seconds_later(&trial.draft, *later).is_none(),
            Self::ZeroForLetterO => !trial.got.contains('0'),
            _ => false,
        };
        has_no_say || self.explains(trial)
    }

    fn explains(&self, trial: &Trial) -> bool {
        let Trial { expected, got, .. } = trial;
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        match *self {
            Self::Spacing => unspaced(expected) == unspaced(got),
            // It may look for the digit in its input too, and then go wrong in other cells as well.
            Self::ZeroForLetterO => {
                let shape = |text| trimmed_lines(text).map(str::len);
                number(expected).is_none() && got.contains('0') && shape(expected).eq(shape(got))
            }
            Self::OffBy(excess) => {
                number(expected).is_some_and(|it| number(got) == Some(it + excess))
            }
            Self::WrongSecond(later) => seconds_later(&trial.draft, later)
                .is_some_and(|draft| is_same_output(&right_output(&draft), got)),
            Self::StrayOutput(place) => place.holds(expected, got),
            _ => false,
        }
    }
}

impl AnswerPlace {
    fn holds(self, expected: &str, got: &str) -> bool {
        let parts = got.split(|c: char| !c.is_ascii_digit() && c != '-');
        let mut numbers = parts.filter_map(number);
        let trimmed = |text| trimmed_lines(text).collect::<Vec<_>>().join("\n");
        match (self, number(expected)) {
            (Self::FromStart(others), answer @ Some(_)) => numbers.nth(others) == answer,
            (Self::FromEnd(others), answer @ Some(_)) => numbers.nth_back(others) == answer,
            (Self::OwnLine, answer @ Some(_)) => got.lines().any(|line| number(line) == answer),
            (Self::Anywhere, None) => trimmed(got).contains(&trimmed(expected)),
            _ => false,
        }
    }
}

fn number(text: &str) -> Option<i64> {
    text.trim().parse().ok()
}

/// `None` if the puzzle has no seconds, or that one comes before the first.
fn seconds_later(draft: &Draft, later: i64) -> Option<Draft> {
    let puzzle = draft.build().ok()?;
    let Audit::OfSteps(steps) = puzzle.solvable().audit() else {
        return None;
    };
    let second = draft.numbers.get(steps.parameter())?;
    let second = second.checked_add_signed(later).filter(|&it| it > 0)?;
    let mut draft = draft.clone();
    draft.numbers.set(steps.parameter(), second);
    Some(draft)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_further_maps_have_too_many_answers_for_a_match_by_chance() {
        for judge in Judge::all() {
            let outputs = further_maps(judge).map(|draft| right_output(&draft));
            let distinct: HashSet<String> = outputs.collect();
            assert!(distinct.len() >= 8, "{judge:?}: {distinct:?}");
        }
    }
}
