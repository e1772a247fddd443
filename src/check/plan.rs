//! Which maps to send, and in which order: the puzzle's own sketches, then sampled maps, then
//! extreme ones; small before large.

use super::sampler::{LONGEST_SAMPLED_SIDE, Sampler};
use super::vary::mirror_images;
use crate::grid::Size;
use crate::puzzle::{Draft, Judge};
use crate::random::Random;

const SHORTEST_SAMPLED_SIDE: usize = 4;

/// `count` maps within the judge's limits. The same seed gives the same ones.
pub fn tests(judge: &'static Judge, seed: u64, count: usize) -> impl Iterator<Item = Draft> + Send {
    let sketches = sketches(judge);
    let remaining = count.saturating_sub(sketches.len());
    let extremes = extremes(judge, !seed, remaining / 2);
    let sampled = sampled(judge, seed, remaining - extremes.len());
    sketches
        .into_iter()
        .chain(sampled)
        .chain(extremes)
        .take(count)
}

/// The witnesses; then their mirror images, and the edge cases with theirs.
pub fn sketches(judge: &Judge) -> Vec<Draft> {
    let maps = judge.test_maps;
    let mut drafts: Vec<Draft> = judge.witnesses().collect();
    for &sketch in maps.witnesses.iter().chain(maps.edge_cases) {
        for image in mirror_images(&judge.sketched(sketch)) {
            let image = judge.fitted(image);
            if !drafts.contains(&image) {
                drafts.push(image);
            }
        }
    }
    drafts
}

/// Their sides grow with the square of their number, so half of them have sides of at most 10.
fn sampled(judge: &'static Judge, seed: u64, count: usize) -> impl Iterator<Item = Draft> + Send {
    let sides = LONGEST_SAMPLED_SIDE - SHORTEST_SAMPLED_SIDE + 1;
    let mut sampler = Sampler::new(judge, seed);
    (0..count).map(move |n| sampler.sample(SHORTEST_SAMPLED_SIDE + sides * n / count * n / count))
}

/// Each of the puzzle's extreme maps at several sizes. If they are too many, the largest stay.
fn extremes(
    judge: &'static Judge,
    seed: u64,
    most: usize,
) -> impl ExactSizeIterator<Item = Draft> + Send {
    let middling = (judge.side / 7).max(16).min(judge.side - 1);
    let sizes = [
        Size::new(6, 7),
        Size::new(judge.least_side, judge.side),
        Size::new(judge.side, judge.least_side),
        Size::new(middling, middling + 1),
        Size::new(judge.side, judge.side),
    ];
    let mut recipes = Vec::new();
    for size in sizes {
        recipes.extend(judge.test_maps.extremes.iter().map(|recipe| (size, recipe)));
    }
    recipes.drain(..recipes.len().saturating_sub(most));
    let mut random = Random::new(seed);
    recipes
        .into_iter()
        .map(move |(size, recipe)| judge.fitted(recipe(judge, size, &mut random)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::check::answers::{output_of, right_output};
    use crate::puzzle::RunConfig;

    #[test]
    fn every_test_keeps_to_the_judges_limits_and_the_last_reaches_them() {
        for judge in Judge::all() {
            let drafts: Vec<Draft> = tests(judge, 7, 300).collect();
            assert_eq!(drafts.len(), 300);
            let objection = drafts.iter().find_map(|draft| judge.objection(draft));
            assert!(objection.is_none(), "{judge:?}: {objection:?}");
            assert_eq!(drafts[299].size(), Size::new(judge.side, judge.side));
        }
    }

    /// A maze with no keys has none.
    fn judges_with_mistakes() -> impl Iterator<Item = &'static Judge> {
        Judge::all().filter(|judge| judge.number != "2178")
    }

    #[test]
    fn the_first_eight_tests_expose_every_mistake_under_every_order() {
        for judge in judges_with_mistakes() {
            let drafts: Vec<Draft> = tests(judge, 0, 8).collect();
            for mistake in judge.spec.mistakes() {
                for order in judge.spec.orders() {
                    let config = RunConfig {
                        order,
                        ..judge.spec.config(mistake)
                    };
                    let exposes = |draft| output_of(draft, config) != right_output(draft);
                    assert!(
                        drafts.iter().any(exposes),
                        "{judge:?}: {} under {order}",
                        mistake.name
                    );
                }
            }
        }
    }

    #[test]
    fn under_every_order_a_witness_tells_any_two_mistakes_apart() {
        for judge in judges_with_mistakes() {
            let drafts: Vec<Draft> = judge.witnesses().collect();
            for order in judge.spec.orders() {
                let outputs = |mistake| {
                    let usual = judge.spec.config(mistake);
                    let output = |draft| output_of(draft, RunConfig { order, ..usual });
                    drafts.iter().map(output).collect::<Vec<_>>()
                };
                let distinct: HashSet<_> = judge.spec.mistakes().map(outputs).collect();
                assert_eq!(
                    distinct.len(),
                    judge.spec.mistakes().count(),
                    "{judge:?}: {order}"
                );
            }
        }
    }

    #[test]
    fn a_seed_decides_the_tests() {
        for judge in Judge::all() {
            assert!(tests(judge, 1, 150).eq(tests(judge, 1, 150)));
            assert!(tests(judge, 1, 150).ne(tests(judge, 2, 150)));
        }
    }
}
