//! The ways from the start or a key to a key or an exit.
//!
//! Where a maze has loops, the shortest way may need a key that a longer one does not. So each pair
//! has all the ways that no other beats in both its moves and its needs.

use std::collections::VecDeque;

use super::landmarks::{Landmark, Link};
use crate::puzzle::keys::key_set::KeySet;
use crate::puzzle::keys::maze::Feature;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub to: u8,
    pub moves: u32,
    /// The letters of the doors and the keys that it passes. A route that lacked such a key would
    /// take it there, and that is two legs.
    pub needs: KeySet,
}

impl Leg {
    fn beats(self, other: Self) -> bool {
        self.moves <= other.moves && other.needs.has_all(self.needs)
    }
}

/// The legs from each landmark; none begins or ends on a door. `None` if there are more than `most`,
/// or if it takes too long to find them: each door can double their number.
pub fn between(landmarks: &[Landmark], links: &[Vec<Link>], most: usize) -> Option<Vec<Vec<Leg>>> {
    let is_door = |it: usize| matches!(landmarks[it].feature, Some(Feature::Door(_)));
    let mut comparisons_left = most * landmarks.len();
    let mut room = most;
    let mut all = vec![Vec::new(); landmarks.len()];
    for from in (0..landmarks.len()).filter(|&from| !is_door(from)) {
        let mut legs = legs_from(from as u8, landmarks, links, &mut comparisons_left)?;
        legs.retain(|leg| !is_door(leg.to.into()));
        legs.shrink_to_fit();
        room = room.checked_sub(legs.len())?;
        all[from] = legs;
    }
    Some(all)
}

/// Lengthens each leg by each link, for as long as that gives one which is not beaten.
fn legs_from(
    from: u8,
    landmarks: &[Landmark],
    links: &[Vec<Link>],
    comparisons_left: &mut usize,
) -> Option<Vec<Leg>> {
    let standing_still = Leg {
        to: from,
        moves: 0,
        needs: KeySet::default(),
    };
    let mut best = vec![Vec::new(); landmarks.len()];
    best[usize::from(from)].push(standing_still);
    let mut queue = VecDeque::from([standing_still]);
    while let Some(leg) = queue.pop_front() {
        let here = usize::from(leg.to);
        if !best[here].contains(&leg) {
            continue;
        }
        let needs = match landmarks[here].feature {
            Some(Feature::Key(key) | Feature::Door(key)) => leg.needs.with(key),
            Some(Feature::Exit) | None => leg.needs,
        };
        for link in &links[here] {
            let longer = Leg {
                to: link.to,
                moves: leg.moves + link.moves,
                needs,
            };
            let rivals = &mut best[usize::from(link.to)];
            *comparisons_left = comparisons_left.checked_sub(rivals.len())?;
            if !rivals.iter().any(|rival| rival.beats(longer)) {
                rivals.retain(|&rival| !longer.beats(rival));
                rivals.push(longer);
                queue.push_back(longer);
            }
        }
    }
    best[usize::from(from)].clear();
    Some(best.concat())
}
