//! Makes a failing map as small as it will go, while the program still fails in the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::answers::fingerprint;
use super::cuts::{self, Cut, Weight};
use super::error::CheckError;
use super::plan;
use super::runner::TestRunner;
use super::sampler::{LONGEST_SAMPLED_SIDE, Sampler};
use super::trial::{Trial, Verdict};
use super::vary::nudged;
use crate::files::Fingerprint;
use crate::grid::Size;
use crate::puzzle::Draft;
use crate::random::Random;

/// A map of this many cells can be worked through by hand. A larger one gets a second effort.
const SMALL: usize = 50;
/// How many runs on small maps shrinking may take. Counting runs, and not only the time, makes
/// a quick program's report the same on every machine.
const MOST_RUNS: usize = 3000;
/// A run on a large map counts as one more for each so many cells.
const CELLS_PER_RUN: usize = 20_000;
/// How many maps go to the runner at once.
const BATCH: usize = 16;

pub struct Shrunk {
    /// The smallest failure found.
    pub trial: Trial,
    pub is_smaller: bool,
    pub ran_out_of_time: bool,
}

pub fn shrink(
    runner: &TestRunner<'_>,
    failure: Trial,
    time: Duration,
    seed: u64,
    progress: &mut dyn FnMut(Size),
) -> Result<Shrunk, CheckError> {
    // Each smaller map would have to be given the whole limit, and not one would fit in the time.
    if failure.verdict == Verdict::TooSlow && runner.allowance.time.duration() >= time / 2 {
        return Ok(Shrunk {
            ran_out_of_time: failure.draft.size().cells() > SMALL,
            is_smaller: false,
            trial: failure,
        });
    }
    progress(failure.draft.size());
    let original = failure.draft.clone();
    let started = Instant::now();
    let mut shrinker = Shrinker {
        runner,
        best: failure,
        tried: HashSet::new(),
        runs: 0,
        most_runs: MOST_RUNS / 2,
        deadline: started + time / 2,
        random: Random::new(seed),
        progress,
    };
    shrinker.descend(cuts::all)?;

    shrinker.most_runs = MOST_RUNS;
    shrinker.deadline = started + time;
    shrinker.get_unstuck(Sampler::new(runner.judge, !seed))?;
    shrinker.descend(cuts::all)?;
    Ok(Shrunk {
        is_smaller: shrinker.best.draft != original,
        trial: shrinker.best,
        ran_out_of_time: started.elapsed() >= time,
    })
}

struct Shrinker<'a> {
    runner: &'a TestRunner<'a>,
    best: Trial,
    /// Maps that are known not to fail in the same way.
    tried: HashSet<Fingerprint>,
    runs: usize,
    /// The first effort gets half of the runs and half of the time.
    most_runs: usize,
    deadline: Instant,
    random: Random,
    progress: &'a mut dyn FnMut(Size),
}

/// A map that is worth a run.
struct Attempt {
    /// Its place among the maps that were offered.
    index: usize,
    draft: Draft,
    fingerprint: Fingerprint,
}

impl Shrinker<'_> {
    fn may_go_on(&self) -> bool {
        self.runs < self.most_runs && Instant::now() < self.deadline
    }

    fn cells(&self) -> usize {
        self.best.draft.size().cells()
    }

    /// Goes round the cuts until none of them helps. After one does, it goes on from the same
    /// place in the list, since those before it have just failed on nearly the same map.
    fn descend(&mut self, cuts_of: fn(&Draft) -> Vec<Cut>) -> Result<(), CheckError> {
        let mut cuts = cuts_of(&self.best.draft);
        let mut next = 0;
        let mut failed_in_a_row = 0;
        while failed_in_a_row < cuts.len() && self.may_go_on() {
            let batch = &cuts[next..cuts.len().min(next + BATCH)];
            if let Some(index) = self.try_cuts(batch)? {
                cuts = cuts_of(&self.best.draft);
                next += index;
                failed_in_a_row = 0;
            } else {
                next += batch.len();
                failed_in_a_row += batch.len();
            }
            if next >= cuts.len() {
                next = 0;
            }
        }
        Ok(())
    }

    /// Large maps often stick. So it tries small maps afresh, and by turns shakes the large one
    /// in ways that keep its size, in case a row or a column then comes loose.
    fn get_unstuck(&mut self, mut sampler: Sampler) -> Result<(), CheckError> {
        if self.cells() > SMALL {
            self.try_maps(plan::sketches(self.runner.judge))?;
        }
        // The last tenth of the runs is for tidying what this finds.
        while self.cells() > SMALL && self.may_go_on() && self.runs < MOST_RUNS * 9 / 10 {
            self.try_maps((0..BATCH).map(|_| sampler.sample(SMALL.isqrt())))?;
            if self.cells() > SMALL && self.cells() <= LONGEST_SAMPLED_SIDE.pow(2) {
                for _ in 0..BATCH {
                    let shaken = [(); 2].map(|()| nudged(&self.best.draft, &mut self.random));
                    self.try_maps(shaken)?;
                }
                self.descend(cuts::bands)?;
            }
            // A round counts even if it had nothing new to try, so that the loop ends.
            self.runs += 1;
        }
        Ok(())
    }

    /// Makes the first cut that leaves a lighter map with the same failure, and gives its index.
    fn try_cuts(&mut self, cuts: &[Cut]) -> Result<Option<usize>, CheckError> {
        let weight = Weight::of(&self.best.draft);
        let judge = self.runner.judge;
        let results = cuts
            .iter()
            .map(|cut| judge.fitted(cut.apply(&self.best.draft)));
        let lighter = results
            .enumerate()
            .filter(|(_, draft)| Weight::of(draft) < weight);
        self.take_first_failure(&self.attempts(lighter))
    }

    fn try_maps(&mut self, drafts: impl IntoIterator<Item = Draft>) -> Result<(), CheckError> {
        self.take_first_failure(&self.attempts(drafts.into_iter().enumerate()))?;
        Ok(())
    }

    /// Leaves out the maps that are not new, and those that the judge would never send.
    fn attempts(&self, offered: impl Iterator<Item = (usize, Draft)>) -> Vec<Attempt> {
        let judge = self.runner.judge;
        let mut attempts: Vec<Attempt> = Vec::new();
        for (index, draft) in offered {
            let draft = judge.fitted(draft);
            let fingerprint = fingerprint(&draft);
            let is_known = draft == self.best.draft
                || self.tried.contains(&fingerprint)
                || attempts
                    .iter()
                    .any(|other| other.fingerprint == fingerprint);
            if !is_known && judge.objection(&draft).is_none() {
                attempts.push(Attempt {
                    index,
                    draft,
                    fingerprint,
                });
            }
        }
        attempts
    }

    /// The first attempt that fails in the same way becomes the best. Gives its index.
    fn take_first_failure(&mut self, attempts: &[Attempt]) -> Result<Option<usize>, CheckError> {
        let best = &self.best;
        let found = self.runner.find(
            attempts.iter().map(|attempt| attempt.draft.clone()),
            |trial| trial.fails_like(best),
            Some(self.deadline),
            |_| (self.progress)(best.draft.size()),
        )?;
        // Runs past the one found, or cut off by the deadline, depend on timing and do not count.
        let ruled_out = match &found {
            Some(found) => &attempts[..found.index],
            None if Instant::now() < self.deadline => attempts,
            None => &[],
        };
        for attempt in ruled_out {
            self.tried.insert(attempt.fingerprint);
            self.runs += 1 + attempt.draft.size().cells() / CELLS_PER_RUN;
        }
        let Some(found) = found else {
            return Ok(None);
        };
        self.best = found.trial;
        self.runs += 1;
        Ok(Some(attempts[found.index].index))
    }
}
