//! The moves that a tour has still to make, or fewer: those to the farthest thing that it must visit,
//! as if every door stood open.

use std::cmp::Reverse;

use super::landmarks::Landmark;
use super::legs::Leg;
use crate::puzzle::keys::key_set::KeySet;
use crate::puzzle::keys::maze::{Feature, Goal, Maze};

const NO_WAY: u32 = u32::MAX;

/// An exit, or a key of some letter, and the moves to the nearest one.
struct Errand {
    to: Feature,
    moves: u32,
}

/// The errands from each landmark, the longest first.
pub struct Estimates(Vec<Vec<Errand>>);

impl Estimates {
    pub fn new(maze: &Maze, landmarks: &[Landmark], legs: &[Vec<Leg>]) -> Self {
        let wanted: Vec<Feature> = match maze.goal {
            Goal::Exit | Goal::ExitCountingCells => vec![Feature::Exit],
            Goal::EveryKey => maze.keys.keys().map(Feature::Key).collect(),
        };
        let errands_from = |(landmark, legs): (&Landmark, &Vec<Leg>)| {
            let errand = |&to: &Feature| {
                let leads_there = |leg: &&Leg| landmarks[usize::from(leg.to)].feature == Some(to);
                let shortest = legs.iter().filter(leads_there).map(|leg| leg.moves).min();
                let moves = shortest.unwrap_or(NO_WAY);
                Errand { to, moves }
            };
            let elsewhere = wanted.iter().filter(|&&to| landmark.feature != Some(to));
            let mut errands: Vec<Errand> = elsewhere.map(errand).collect();
            errands.sort_by_key(|errand| Reverse(errand.moves));
            errands
        };
        Self(landmarks.iter().zip(legs).map(errands_from).collect())
    }

    /// `None` if the goal cannot be reached from there.
    pub fn moves_left(&self, landmark: u8, held: KeySet) -> Option<u32> {
        let is_done = |errand: &Errand| matches!(errand.to, Feature::Key(key) if held.has(key));
        let mut errands = self.0[usize::from(landmark)].iter();
        let longest = errands.find(|errand| !is_done(errand));
        let moves = longest.map_or(0, |errand| errand.moves);
        (moves != NO_WAY).then_some(moves)
    }
}
