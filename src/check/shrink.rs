//! Makes a failing map as small as it will go, while the program still fails in the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::cuts::{self, Cut, weight};
use super::examiner::{Examiner, Trial, fingerprint};
use super::plan::{self, Sieve};
use super::vary::nudged;
use crate::files::Fingerprint;
use crate::puzzle::Draft;
use crate::random::Random;

/// A map of this many cells can be worked through by hand. A larger one gets a second effort.
const SMALL: usize = 50;
/// How many runs on small maps shrinking may take. Counting runs, and not only the time, makes
/// a quick program's report the same on every machine.
const MOST_RUNS: usize = 3000;
/// A run on a large map counts as one more for each so many cells.
const CELLS_PER_RUN: usize = 20_000;
const BATCH: usize = 16;

pub struct Shrinker<'a> {
    examiner: &'a Examiner<'a>,
    best: Trial,
    /// Maps that are known not to fail in the same way, or that have had their turn.
    tried: HashSet<Fingerprint>,
    runs: usize,
    /// Of the stage in progress.
    most_runs: usize,
    deadline: Instant,
    random: Random,
    progress: &'a mut dyn FnMut(&Draft),
}

/// Gives the smallest failure found, and whether the time ran out.
pub fn shrink(
    examiner: &Examiner<'_>,
    failure: Trial,
    time: Duration,
    seed: u64,
    progress: &mut dyn FnMut(&Draft),
) -> Result<(Trial, bool)> {
    let started = Instant::now();
    let mut shrinker = Shrinker {
        examiner,
        best: failure,
        tried: HashSet::new(),
        runs: 0,
        most_runs: MOST_RUNS / 2,
        deadline: started + time / 2,
        random: Random::new(seed),
        progress,
    };
    shrinker.descend(cuts::all)?;
    (shrinker.most_runs, shrinker.deadline) = (MOST_RUNS, started + time);
    shrinker.get_unstuck(Sieve::new(examiner.judge, !seed))?;
    shrinker.descend(cuts::all)?;
    Ok((shrinker.best, started.elapsed() >= time))
}

impl Shrinker<'_> {
    fn may_go_on(&self) -> bool {
        self.runs < self.most_runs && Instant::now() < self.deadline
    }

    /// Goes round the cuts until none of them helps. After one does, it goes on from the same
    /// place in the list, since those before it have just failed on nearly the same map.
    fn descend(&mut self, cuts_of: fn(&Draft) -> Vec<Cut>) -> Result<()> {
        let (mut cuts, mut next, mut fruitless) = (cuts_of(&self.best.draft), 0, 0);
        while fruitless < cuts.len() && self.may_go_on() {
            let (heaviest, batch) = (
                weight(&self.best.draft),
                &cuts[next..cuts.len().min(next + BATCH)],
            );
            let lighter = batch.iter().map(|cut| {
                Some(cut.apply(&self.best.draft)).filter(|draft| weight(draft) < heaviest)
            });
            match self.try_all(lighter.collect())? {
                Some(index) => {
                    (cuts, next, fruitless) = (cuts_of(&self.best.draft), next + index, 0)
                }
                None => (next, fruitless) = (next + batch.len(), fruitless + batch.len()),
            }
            next = if next < cuts.len() { next } else { 0 };
        }
        Ok(())
    }

    /// Large maps often stick. So it tries small maps afresh, and by turns shakes the large one
    /// in ways that keep its size, in case a row or a column then comes loose.
    fn get_unstuck(&mut self, mut sieve: Sieve) -> Result<()> {
        let is_stuck = |shrinker: &Self| shrinker.best.draft.size().cells() > SMALL;
        if is_stuck(self) {
            self.try_all(
                plan::directed(self.examiner.judge)
                    .into_iter()
                    .map(Some)
                    .collect(),
            )?;
        }
        // The last tenth of the runs is for tidying what this finds.
        while is_stuck(self) && self.may_go_on() && self.runs < MOST_RUNS * 9 / 10 {
            self.try_all(
                (0..BATCH)
                    .map(|_| Some(sieve.best(SMALL.isqrt())))
                    .collect(),
            )?;
            if self.best.draft.size().cells() <= plan::LONGEST_SIFTED_SIDE.pow(2) && is_stuck(self)
            {
                for _ in 0..BATCH {
                    let shaken = (0..2)
                        .map(|_| Some(nudged(&self.best.draft, &mut self.random)))
                        .collect();
                    self.try_all(shaken)?;
                }
                self.descend(cuts::bands)?;
            }
            self.runs += 1;
        }
        Ok(())
    }

    /// Takes the first of the maps that fails in the same way, and tells which it was.
    fn try_all(&mut self, drafts: Vec<Option<Draft>>) -> Result<Option<usize>> {
        let judge = self.examiner.judge;
        let mut fresh: Vec<(usize, Draft, Fingerprint)> = Vec::new();
        for (index, draft) in drafts
            .into_iter()
            .enumerate()
            .filter_map(|(index, draft)| Some((index, judge.fitted(draft?))))
        {
            let print = fingerprint(&draft);
            let is_known =
                self.tried.contains(&print) || fresh.iter().any(|&(.., earlier)| earlier == print);
            if !is_known && draft != self.best.draft && judge.objection(&draft).is_none() {
                fresh.push((index, draft, print));
            }
        }
        let (drafts, best) = (fresh.iter().map(|(_, draft, _)| draft.clone()), &self.best);
        let fails_alike = |trial: &Trial| trial.verdict == best.verdict;
        let found = self
            .examiner
            .find(drafts, fails_alike, Some(self.deadline), |_| {
                (self.progress)(&best.draft)
            })?;
        // Runs past the one found, or cut off by the deadline, depend on timing and count for nothing.
        let finished = if Instant::now() < self.deadline {
            fresh.len()
        } else {
            0
        };
        for (_, draft, print) in &fresh[..found.as_ref().map_or(finished, |&(place, _)| place)] {
            self.tried.insert(*print);
            self.runs += 1 + draft.size().cells() / CELLS_PER_RUN;
        }
        Ok(found.map(|(place, trial)| {
            (self.best, self.runs) = (trial, self.runs + 1);
            fresh[place].0
        }))
    }
}
