//! Random maps that are worth a program's time.
//!
//! Solving a map here is cheap and starting the user's program is not. So of many candidates, we
//! send the one that is least like those before.

use std::collections::{HashMap, HashSet};

use super::answers::{fingerprint, output_of, right_output};
use super::vary::{mirror_images, nudged, stretched};
use crate::files::Fingerprint;
use crate::grid::{Order, Size};
use crate::puzzle::{Draft, Judge, RunConfig};
use crate::random::Random;

/// The longest side that a sampled map is asked to have.
pub const LONGEST_SAMPLED_SIDE: usize = 30;
/// Of how many candidates each map is the best.
const CANDIDATES: usize = 12;

pub struct Sampler {
    judge: &'static Judge,
    random: Random,
    /// Every order of the four neighbours.
    orders: Vec<Order>,
    /// Maps that expose a mistake. What is near them is likelier than chance to expose another.
    exposing: Vec<Draft>,
    sent: HashSet<Fingerprint>,
    /// How many of the maps sent had each profile.
    profiles: HashMap<Profile, usize>,
}

/// What makes two maps alike. One that trips up the classic mistakes has the features that trip up
/// other programs too.
#[derive(PartialEq, Eq, Hash)]
struct Profile {
    /// For each of the puzzle's mistakes, whether the map exposes it.
    exposes: Vec<bool>,
    /// The binary logarithm of the answer, if that is a positive number.
    magnitude: Option<u32>,
}

struct Candidate {
    draft: Draft,
    profile: Profile,
}

impl Sampler {
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        Self {
            judge,
            random: Random::new(seed),
            orders: Order::UDLR.and_the_rest().collect(),
            exposing: judge
                .witnesses()
                .flat_map(|draft| mirror_images(&draft))
                .collect(),
            sent: HashSet::new(),
            profiles: HashMap::new(),
        }
    }

    /// A map whose sides are at most `side`, which is 2 or more.
    pub fn sample(&mut self, side: usize) -> Draft {
        let side = side.min(self.judge.side);
        let mut candidates: Vec<_> = (0..CANDIDATES).map(|_| self.candidate(side)).collect();
        candidates.sort_by_cached_key(|candidate| {
            let was_sent = self.sent.contains(&fingerprint(&candidate.draft));
            (was_sent, self.profiles.get(&candidate.profile).copied())
        });
        let Candidate { draft, profile } = candidates.swap_remove(0);
        if profile.exposes.contains(&true) {
            self.exposing.push(draft.clone());
        }
        *self.profiles.entry(profile).or_default() += 1;
        self.sent.insert(fingerprint(&draft));
        draft
    }

    /// A map within `side` and the judge's limits.
    fn candidate(&mut self, side: usize) -> Candidate {
        loop {
            let draft = if self.random.chance(50) || self.exposing.is_empty() {
                self.fresh_map(side)
            } else {
                self.variation()
            };
            let draft = self.judge.fitted(draft);
            let size = draft.size();
            if size.rows.max(size.cols) <= side && self.judge.objection(&draft).is_none() {
                let profile = self.profile(&draft);
                return Candidate { draft, profile };
            }
        }
    }

    fn fresh_map(&mut self, side: usize) -> Draft {
        let rows = self.random.within(side / 2..=side);
        let cols = self.random.within((side / 2).max(2)..=side);
        (self.judge.test_maps.random)(self.judge, Size::new(rows, cols), &mut self.random)
    }

    /// A map that is a few changes away from one that exposes a mistake.
    fn variation(&mut self) -> Draft {
        let random = &mut self.random;
        let images = mirror_images(&self.exposing[random.below(self.exposing.len())]);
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

    fn profile(&mut self, draft: &Draft) -> Profile {
        let order = self.random.pick(&self.orders);
        let right = right_output(draft);
        let is_exposed = |mistake| {
            let config = RunConfig {
                order,
                ..draft.spec.config(mistake)
            };
            output_of(draft, config) != right
        };
        Profile {
            exposes: draft.spec.mistakes().map(is_exposed).collect(),
            magnitude: right.trim().parse().ok().and_then(u64::checked_ilog2),
        }
    }
}
