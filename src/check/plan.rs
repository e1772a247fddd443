//! Which maps to send, and in which order: directed, then sifted, then extreme; small before large.

use std::collections::{HashMap, HashSet};

use super::examiner::{fingerprint, output_of, right_output};
use super::vary::{mirror_images, nudged, stretched};
use crate::files::Fingerprint;
use crate::grid::{Order, Size};
use crate::puzzle::{Draft, Judge, RunConfig};
use crate::random::Random;

/// Of how many candidates each sifted map is the best.
const CANDIDATES: usize = 12;
/// The longest side of a sifted map.
pub const LONGEST_SIFTED_SIDE: usize = 30;

/// `count` maps within the judge's limits. The same seed gives the same ones.
pub fn tests(judge: &'static Judge, seed: u64, count: usize) -> impl Iterator<Item = Draft> + Send {
    let directed = directed(judge);
    let undirected = count.saturating_sub(directed.len());
    let (side, middling) = (judge.side, (judge.side / 7).max(16));
    let sizes = [
        Size::new(6, 7),
        Size::new(1, side),
        Size::new(side, 1),
        Size::new(middling, middling + 1),
    ];
    let sizes = sizes.into_iter().chain([Size::new(side, side)]);
    let recipes: Vec<_> = sizes
        .flat_map(|size| {
            judge
                .test_maps
                .extremes
                .iter()
                .map(move |recipe| (size, recipe))
        })
        .collect();
    // A short plan keeps the largest of them.
    let extremes = recipes.len().min(undirected / 2);
    let (mut sieve, sifted) = (Sieve::new(judge, seed), undirected - extremes);
    let mut random = Random::new(!seed);
    let skipped = recipes.len() - extremes;
    directed
        .into_iter()
        // Half of the sifted maps have sides of at most 10.
        .chain(
            (0..sifted)
                .map(move |n| sieve.best(4 + (LONGEST_SIFTED_SIDE - 3) * n / sifted * n / sifted)),
        )
        .chain(
            recipes
                .into_iter()
                .skip(skipped)
                .map(move |(size, recipe)| judge.fitted(recipe(judge, size, &mut random))),
        )
        .take(count)
}

/// The witnesses and the edge cases, each followed by its mirror images.
pub fn directed(judge: &Judge) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for &sketch in judge
        .test_maps
        .witnesses
        .iter()
        .chain(judge.test_maps.edge_cases)
    {
        for image in mirror_images(&judge.sketched(sketch)) {
            if !drafts.contains(&image) {
                drafts.push(image);
            }
        }
    }
    drafts
}

/// Which classic mistakes a map exposes, and roughly how large its answer is. A map that trips
/// them up has the features that trip up other programs: a key that matters, a budget that binds.
type Character = (Vec<bool>, Option<u32>);

/// Solving here is cheap and starting the user's program is not, so of many candidates it sends
/// the one that is least like those before.
pub struct Sieve {
    judge: &'static Judge,
    random: Random,
    /// Maps that expose a mistake. What is near them is likelier than chance to expose another.
    telling: Vec<Draft>,
    sent: HashSet<Fingerprint>,
    characters: HashMap<Character, usize>,
}

impl Sieve {
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        let telling = judge
            .test_maps
            .witnesses
            .iter()
            .flat_map(|&sketch| mirror_images(&judge.sketched(sketch)))
            .collect();
        Self {
            judge,
            random: Random::new(seed),
            telling,
            sent: HashSet::new(),
            characters: HashMap::new(),
        }
    }

    /// A map whose sides are at most `side`, which is 2 or more.
    pub fn best(&mut self, side: usize) -> Draft {
        let mut candidates = Vec::new();
        while candidates.len() < CANDIDATES {
            let draft = self.judge.fitted(self.candidate(side));
            if draft.size().rows.max(draft.size().cols) <= side
                && self.judge.objection(&draft).is_none()
            {
                candidates.push((self.character(&draft), draft));
            }
        }
        let staleness = |(character, draft): &(Character, Draft)| {
            (
                self.sent.contains(&fingerprint(draft)),
                self.characters.get(character).copied(),
            )
        };
        candidates.sort_by_cached_key(staleness);
        let (character, draft) = candidates.swap_remove(0);
        self.telling
            .extend(character.0.contains(&true).then(|| draft.clone()));
        *self.characters.entry(character).or_default() += 1;
        self.sent.insert(fingerprint(&draft));
        draft
    }

    fn candidate(&mut self, side: usize) -> Draft {
        let random = &mut self.random;
        if random.chance(50) {
            let size = Size::new(
                random.within(side / 2..=side),
                random.within((side / 2).max(2)..=side),
            );
            return (self.judge.test_maps.random)(self.judge, size, random);
        }
        let images = mirror_images(&self.telling[random.below(self.telling.len())]);
        let mut draft = images[random.below(images.len())].clone();
        for _ in 0..random.within(1..=5) {
            draft = if random.chance(30) {
                stretched(&draft, random)
            } else {
                nudged(&draft, random)
            };
        }
        draft
    }

    fn character(&mut self, draft: &Draft) -> Character {
        let order = Order::UDLR
            .and_the_rest()
            .nth(self.random.below(24))
            .unwrap_or(Order::UDLR);
        let right = right_output(draft);
        let is_wrong = |mistake| {
            output_of(
                draft,
                RunConfig {
                    order,
                    ..draft.spec.config(mistake)
                },
            ) != right
        };
        (
            draft.spec.mistakes().map(is_wrong).collect(),
            right.trim().parse().ok().and_then(u64::checked_ilog2),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn the_first_twenty_tests_expose_every_mistake_under_every_order() {
        for judge in Judge::all() {
            let drafts: Vec<Draft> = tests(judge, 0, 20).collect();
            for (mistake, order) in judge
                .spec
                .mistakes()
                .flat_map(|m| Order::UDLR.and_the_rest().map(move |o| (m, o)))
            {
                let config = RunConfig {
                    order,
                    ..judge.spec.config(mistake)
                };
                let is_exposed = drafts
                    .iter()
                    .any(|draft| output_of(draft, config) != right_output(draft));
                assert!(is_exposed, "{} under {order}", mistake.name);
            }
        }
    }

    #[test]
    fn a_seed_decides_the_tests() {
        let judge = Judge::named("keys").unwrap();
        assert!(tests(judge, 1, 150).eq(tests(judge, 1, 150)));
        assert!(tests(judge, 1, 150).ne(tests(judge, 2, 150)));
    }
}
