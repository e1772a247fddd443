//! Finds the classic mistakes, and the neighbour orders, that print just what the program prints.

use anyhow::Result;

use super::examiner::{Examiner, Trial, Verdict, is_same_output, output_of, right_output};
use super::plan::{self, LONGEST_SIFTED_SIDE, Sieve};
use crate::puzzle::{Draft, RunConfig};

/// How many maps there are to choose from.
const POOL: usize = 120;
/// On how many maps the program must go wrong exactly as the mistake does.
const CONFIRMATIONS: usize = 16;
/// On how many others, whatever the mistake does there, it must do the same.
const SPOT_CHECKS: usize = 12;

/// Every mistake and order that agrees with the failure, and with a set of maps on which they
/// tell each other, and the right answer, apart. The default order comes first.
pub fn suspects(
    examiner: &Examiner<'_>,
    failure: &Trial,
    progress: &mut dyn FnMut(),
) -> Result<Vec<RunConfig>> {
    let spec = examiner.judge.spec;
    let agrees = |config: &RunConfig, trial: &Trial| {
        matches!(trial.verdict, Verdict::Right | Verdict::WrongAnswer)
            && is_same_output(&output_of(&trial.draft, *config), &trial.got)
    };
    let all = spec.mistakes().flat_map(|mistake| {
        spec.orders().map(move |order| RunConfig {
            order,
            ..spec.config(mistake)
        })
    });
    let mut suspects: Vec<RunConfig> = all.collect();
    // Solving a large map 96 times is slow, so then the small ones thin the suspects out first.
    if failure.draft.size().cells() <= LONGEST_SIFTED_SIDE.pow(2) {
        suspects.retain(|config| agrees(config, failure));
    }
    if suspects.is_empty() {
        return Ok(suspects);
    }
    let mut hear_out = |suspects: &mut Vec<RunConfig>, drafts: Vec<Draft>| {
        let candidates = suspects.clone();
        let clears_all = |trial: &Trial| !candidates.iter().any(|config| agrees(config, trial));
        let hear = |trial: &Trial| {
            suspects.retain(|config| agrees(config, trial));
            progress();
        };
        examiner
            .find(
                drafts.into_iter().filter(|_| !candidates.is_empty()),
                clears_all,
                None,
                hear,
            )
            .map(drop)
    };

    // The first judge's numbers are small enough for a program that simulates every second.
    let judge = &spec.judges[0];
    let mut sieve = Sieve::new(judge, 0);
    let sifted: Vec<Draft> = (0..POOL)
        .map(|n| sieve.best(5 + (LONGEST_SIFTED_SIDE - 5) * n / POOL))
        .collect();
    let witnesses = judge
        .test_maps
        .witnesses
        .iter()
        .map(|&sketch| judge.sketched(sketch));
    hear_out(
        &mut suspects,
        witnesses
            .chain(sifted.iter().step_by(POOL / SPOT_CHECKS).cloned())
            .collect(),
    )?;

    // Large maps first: where there is more to get wrong, a match means more.
    let pool: Vec<Draft> = sifted
        .into_iter()
        .rev()
        .chain(plan::directed(judge))
        .collect();
    for draft in &pool {
        let mut outputs = suspects.iter().map(|&config| output_of(draft, config));
        if outputs
            .next()
            .is_some_and(|first| outputs.any(|other| other != first))
        {
            hear_out(&mut suspects, vec![draft.clone()])?;
        }
    }
    if let Some(&first) = suspects.first() {
        let exposing = pool
            .into_iter()
            .filter(|draft| output_of(draft, first) != right_output(draft));
        hear_out(&mut suspects, exposing.take(CONFIRMATIONS).collect())?;
    }
    suspects.retain(|config| agrees(config, failure));
    Ok(suspects)
}
