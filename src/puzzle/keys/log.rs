//! The firsts of a search: each key taken, each door passed, and the goal.

use std::ops::Range;

use super::key_set::{door_letter, key_letter};
use super::{KeySet, Mark, Maze};
use crate::grid::Pos;
use crate::scene::{Hue, Milestone};
use crate::timeline::StateId;

#[derive(Default)]
pub struct FirstsLog {
    pub milestones: Vec<Milestone>,
    pub goal: Option<StateId>,
    firsts: Vec<(StateId, Mark)>,
}

impl FirstsLog {
    /// Hears of a state on a landmark's cell, or of the start.
    pub fn note(&mut self, maze: &Maze, state: StateId, step: u64, pos: Pos, keys: KeySet) {
        let first = maze
            .mark(pos)
            .filter(|&mark| self.firsts.iter().all(|&(_, earlier)| earlier != mark));
        if let Some(mark @ (Mark::Key(key) | Mark::Door(key))) = first {
            let symbol = if mark == Mark::Key(key) {
                key_letter(key)
            } else {
                door_letter(key)
            };
            self.firsts.push((state, mark));
            self.milestones.push(Milestone {
                step,
                symbol,
                hue: Hue::Series(key),
            });
        }
        if self.goal.is_none() && maze.is_goal(pos, keys) {
            self.goal = Some(state);
            self.milestones.push(Milestone {
                step,
                symbol: '◆',
                hue: Hue::Plain,
            });
        }
    }

    pub fn among(&self, states: Range<StateId>) -> impl Iterator<Item = (StateId, Mark)> {
        self.firsts
            .iter()
            .copied()
            .filter(move |(state, _)| states.contains(state))
    }

    /// Every key that a state before `end` holds.
    pub fn keys_taken(&self, end: StateId) -> KeySet {
        self.among(0..end)
            .fold(KeySet::default(), |keys, (_, mark)| match mark {
                Mark::Key(key) => keys.with(key),
                _ => keys,
            })
    }
}
