//! A guess at the next step, how it has turned out, and the score.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{BitGrid, Pos};
use crate::scene::{CellGrid, Guess, Quiz, Role};

/// Of more misses than this, the rest are drawn and counted, but not explained.
const MOST_MISSES_TOLD: usize = 10_000;

#[derive(Default)]
pub struct Prediction {
    /// The step that the marks are for. They are kept while the playhead is elsewhere.
    asked: u64,
    marks: BTreeSet<Pos>,
    /// Whether the drag under way adds marks, or takes them off.
    pub(super) is_adding: bool,
    pub(super) reveal: Option<Reveal>,
    /// The first try at each step.
    tallies: BTreeMap<u64, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub hits: usize,
    pub missed: usize,
    pub wrong: usize,
}

/// A guess beside the truth.
pub struct Reveal {
    pub step: u64,
    pub tally: Tally,
    pub is_scored: bool,
    /// A mark that counts as a hit, since it has only lost a tie.
    pub tie: Option<Pos>,
    /// The cells that were missed, and then the wrong marks.
    pub misses: Vec<(Pos, Guess)>,
    hits: Vec<Pos>,
    missed: BitGrid,
}

impl Prediction {
    pub fn marks(&self, asked: u64) -> impl Iterator<Item = Pos> {
        self.marks
            .iter()
            .copied()
            .filter(move |_| asked == self.asked)
    }

    pub(super) fn set_mark(&mut self, asked: u64, pos: Pos, is_marked: bool) {
        if asked != self.asked {
            self.clear_marks();
            self.asked = asked;
        }
        self.reveal = None;
        if is_marked {
            self.marks.insert(pos);
        } else {
            self.marks.remove(&pos);
        }
    }

    pub(super) fn clear_marks(&mut self) {
        self.marks.clear();
    }

    /// Holds the marks to the cells that are right.
    pub(super) fn reveal(&mut self, asked: u64, quiz: &dyn Quiz) -> &Reveal {
        let mut right = quiz.cells(asked);
        let has_hit = self.marks(asked).any(|pos| right.get(pos));
        let tie = self
            .marks(asked)
            .find(|&pos| !has_hit && quiz.is_as_good(asked, pos));
        if let Some(pos) = tie {
            right = BitGrid::empty(right.size());
            right.set(pos, true);
        }
        let (hits, wrong): (Vec<Pos>, Vec<Pos>) =
            self.marks(asked).partition(|&pos| right.get(pos));
        let mut missed = right;
        for &hit in &hits {
            missed.set(hit, false);
        }
        let tally = Tally {
            hits: hits.len(),
            missed: missed.count(),
            wrong: wrong.len(),
        };
        let is_scored = !self.tallies.contains_key(&asked);
        self.tallies.entry(asked).or_insert(tally);
        self.clear_marks();
        let told = missed.positions().take(MOST_MISSES_TOLD);
        let mut misses: Vec<_> = told.map(|pos| (pos, Guess::Missed)).collect();
        misses.extend(wrong.into_iter().map(|pos| (pos, Guess::Wrong)));
        self.reveal.insert(Reveal {
            step: asked,
            tally,
            is_scored,
            tie,
            misses,
            hits,
            missed,
        })
    }

    /// The hits so far, and those together with the misses of both kinds.
    pub fn score(&self) -> (usize, usize) {
        let tallies = self.tallies.values();
        let all = tallies.clone().map(|it| it.hits + it.missed + it.wrong);
        (tallies.map(|it| it.hits).sum(), all.sum())
    }
}

impl Reveal {
    pub fn place_of(&self, pos: Pos) -> Option<usize> {
        self.misses.iter().position(|&(miss, _)| miss == pos)
    }

    /// In a block of cells, a miss covers a hit.
    pub(super) fn paint(&self, cell_grid: &mut CellGrid) {
        paint(self.hits.iter().copied(), Guess::Hit, cell_grid);
        cell_grid.for_each(|region, view| {
            if self.missed.count_in(region) > 0 {
                view.role = Role::Guess(Guess::Missed);
            }
        });
        let wrong = self.misses[self.misses.len() - self.tally.wrong..]
            .iter()
            .map(|&(pos, _)| pos);
        paint(wrong, Guess::Wrong, cell_grid);
    }
}

pub(super) fn paint(cells: impl Iterator<Item = Pos>, guess: Guess, cell_grid: &mut CellGrid) {
    for pos in cells {
        if let Some(view) = cell_grid.view_at(pos) {
            view.role = Role::Guess(guess);
        }
    }
}
