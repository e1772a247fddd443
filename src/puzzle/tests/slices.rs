//! Work that is cut into slices, however thin, comes to what it does in one go.

use super::{Property, for_every_search};
use crate::history::{Clock, Fate, History, SourceStatus, built_in_source};
use crate::puzzle::searching::SearchPuzzle;
use crate::puzzle::{RunConfig, Solvable};
use crate::scene::{Comparison, RecordingStatus};
use crate::search::{Allowance, Rules};

/// All that a source has told, and its answer.
fn told(history: &History, status: SourceStatus) -> String {
    let entries = history.entries();
    let of_entry = |entry| {
        let (state, parent) = (entries.state(entry), history.parent(entry));
        (state, parent, history.pushed_by(entry), history.fate(entry))
    };
    let all: Vec<_> = (0..entries.len()).map(of_entry).collect();
    let steps: Vec<_> = (0..history.step_count())
        .map(|step| history.listed_by(step))
        .collect();
    format!("{all:?} {steps:?} {:?} {status:?}", history.goal())
}

struct Recording;

impl Property for Recording {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let (rules, strategy) = puzzle.rules(config.algorithm);
        for clock in [Clock::Levels, Clock::Expansions] {
            if clock == Clock::Levels && strategy.takes_one_state_at_a_time() {
                continue;
            }
            let [whole, thin, uneven] = [1 << 20, 1, 3].map(|batch| {
                let mut history = History::new(rules.walls().size(), clock);
                let mut source = built_in_source(rules.clone(), strategy, config.order);
                loop {
                    match source
                        .report(&mut history, batch, Allowance::UNLIMITED)
                        .unwrap()
                    {
                        SourceStatus::Running => {}
                        ended => return told(&history, ended),
                    }
                }
            });
            assert!(thin == whole && uneven == whole, "{clock:?} {context}");
        }
    }
}

#[test]
fn a_step_that_is_recorded_a_state_at_a_time_is_the_same_step() {
    for_every_search(40, &mut Recording);
}

/// How many stale entries it has met.
struct PoppingInSlices(usize);

impl Property for PoppingInSlices {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let (rules, strategy) = puzzle.rules(config.algorithm);
        if !strategy.takes_one_state_at_a_time() {
            return;
        }
        let mut history = History::new(rules.walls().size(), Clock::Expansions);
        let mut source = built_in_source(rules, strategy, config.order);
        let mut slices = 1;
        while source.report(&mut history, 1, Allowance::UNLIMITED) == Ok(SourceStatus::Running) {
            slices += 1;
        }
        let fates = (0..history.entries().len()).map(|entry| history.fate(entry));
        let popped = fates.clone().filter(|&fate| fate != Fate::Waits).count();
        assert!(slices >= popped, "{context}");
        self.0 += fates.filter(|&fate| fate == Fate::Stale).count();
    }
}

#[test]
fn passing_over_a_stale_entry_counts_as_work() {
    let mut popping = PoppingInSlices(0);
    for_every_search(40, &mut popping);
    assert!(popping.0 > 10, "{}", popping.0);
}

fn findings(comparison: &dyn Comparison) -> String {
    let steps = 0..=comparison.progress().end();
    let differing: Vec<_> = steps.map(|step| comparison.differing(step)).collect();
    format!("{differing:?} {:?}", comparison.divergence())
}

/// How many have found a cause.
struct Comparing(usize);

impl Property for Comparing {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let usual = RunConfig {
            algorithm: P::SPEC.default_algorithm(),
            ..config
        };
        let [whole, thin] = [usize::MAX, 4].map(|work| {
            let mut comparison = puzzle.comparison([usual, config]);
            while comparison.progress().status == RecordingStatus::Recording {
                comparison.record(work);
            }
            findings(comparison.as_ref())
        });
        assert_eq!(thin, whole, "{context}");
        self.0 += usize::from(whole.contains("cause: Some"));
    }
}

#[test]
fn a_comparison_finds_the_same_in_thin_slices() {
    let mut comparing = Comparing(0);
    for_every_search(60, &mut comparing);
    assert!(comparing.0 > 10, "{}", comparing.0);
}
