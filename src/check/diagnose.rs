//! Explains a wrong answer: by the classic mistakes that print just what the program prints.

use super::answers::{is_same_output, output_of, right_output};
use super::error::CheckError;
use super::plan;
use super::runner::TestRunner;
use super::sampler::{LONGEST_SAMPLED_SIDE, Sampler};
use super::trial::{Trial, Verdict};
use crate::puzzle::{Draft, Judge, PuzzleSpec, RunConfig};

/// How many sampled maps there are to choose from.
const POOL: usize = 120;
const SHORTEST_POOL_SIDE: usize = 5;
/// On how many maps the program must go wrong exactly as the mistake does.
const CONFIRMATIONS: usize = 16;
/// On how many others, whatever the mistake does there, it must do the same.
const SAMPLE_CHECKS: usize = 12;

/// Every mistake and order that agrees with the failure, and with a set of maps on which they
/// tell each other, and the right answer, apart. The default order comes first.
pub fn suspects(
    runner: &TestRunner<'_>,
    failure: &Trial,
    progress: &mut dyn FnMut(),
) -> Result<Vec<RunConfig>, CheckError> {
    let spec = runner.judge.spec;
    let mut suspects = every_mistake(spec);
    // Solving a large map for every suspect is slow, so then the small ones thin them out first.
    if failure.draft.size().cells() <= LONGEST_SAMPLED_SIDE.pow(2) {
        suspects.retain(|&suspect| agrees(suspect, failure));
    }
    if suspects.is_empty() {
        return Ok(suspects);
    }

    let judge = runner.judge.plainest();
    let sampled = sampled_maps(judge);
    let samples = sampled.iter().step_by(POOL / SAMPLE_CHECKS).cloned();
    eliminate(
        &mut suspects,
        judge.witnesses().chain(samples).collect(),
        runner,
        progress,
    )?;

    // Large maps go first: where there is more to get wrong, a match means more.
    let pool: Vec<Draft> = sampled
        .into_iter()
        .rev()
        .chain(plan::sketches(judge))
        .collect();
    for draft in &pool {
        if tells_apart(draft, &suspects) {
            eliminate(&mut suspects, vec![draft.clone()], runner, progress)?;
        }
    }
    if let Some(&first) = suspects.first() {
        let exposes = |draft: &Draft| output_of(draft, first) != right_output(draft);
        let exposing = pool.into_iter().filter(exposes).take(CONFIRMATIONS);
        eliminate(&mut suspects, exposing.collect(), runner, progress)?;
    }
    suspects.retain(|&suspect| agrees(suspect, failure));
    Ok(suspects)
}

/// Each of the puzzle's mistakes under each order of neighbours.
fn every_mistake(spec: &PuzzleSpec) -> Vec<RunConfig> {
    let mut configs = Vec::new();
    for mistake in spec.mistakes() {
        let usual = spec.config(mistake);
        configs.extend(spec.orders().map(|order| RunConfig { order, ..usual }));
    }
    configs
}

/// From small to large. They are the same whatever the user's seed.
fn sampled_maps(judge: &'static Judge) -> Vec<Draft> {
    let mut sampler = Sampler::new(judge, 0);
    let growth = LONGEST_SAMPLED_SIDE - SHORTEST_POOL_SIDE;
    (0..POOL)
        .map(|n| sampler.sample(SHORTEST_POOL_SIDE + growth * n / POOL))
        .collect()
}

fn agrees(suspect: RunConfig, trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::Right | Verdict::WrongAnswer)
        && is_same_output(&output_of(&trial.draft, suspect), &trial.got)
}

/// Whether the suspects do not all print the same for this map.
fn tells_apart(draft: &Draft, suspects: &[RunConfig]) -> bool {
    let mut outputs = suspects.iter().map(|&suspect| output_of(draft, suspect));
    let first = outputs.next();
    first.is_some_and(|first| outputs.any(|other| other != first))
}

/// Runs the program on the maps, and drops each suspect that prints something else for one.
fn eliminate(
    suspects: &mut Vec<RunConfig>,
    drafts: Vec<Draft>,
    runner: &TestRunner<'_>,
    progress: &mut dyn FnMut(),
) -> Result<(), CheckError> {
    let before = suspects.clone();
    let clears_all = |trial: &Trial| !before.iter().any(|&suspect| agrees(suspect, trial));
    runner.find(drafts.into_iter(), clears_all, None, |trial| {
        suspects.retain(|&suspect| agrees(suspect, trial));
        progress();
    })?;
    Ok(())
}
