//! Rules that write down every question that a solver asks them.

use std::sync::{Arc, Mutex};

use crate::grid::{BitGrid, Direction};
use crate::search::{Move, RawState, Rules, Summary, Tag};

/// A move that the solver tried, and the tag that it led to, unless it was refused.
pub type Question = (Move, Option<Tag>);

/// It names no special cells, so a solver takes no short cut and asks about every move.
#[derive(Clone)]
pub struct Spy<R> {
    rules: R,
    questions: Arc<Mutex<Vec<Question>>>,
}

impl<R> Spy<R> {
    pub fn on(rules: R) -> Self {
        Self {
            rules,
            questions: Arc::default(),
        }
    }

    pub fn questions(&self) -> Vec<Question> {
        self.questions.lock().unwrap().clone()
    }
}

impl<R: Rules> Rules for Spy<R> {
    type State = R::State;
    type Refusal = R::Refusal;

    fn try_move(&self, attempt: Move) -> Result<Tag, R::Refusal> {
        let outcome = self.rules.try_move(attempt);
        self.questions.lock().unwrap().push((attempt, outcome.ok()));
        outcome
    }

    fn walls(&self) -> &BitGrid {
        self.rules.walls()
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        self.rules.starts()
    }

    fn spell_out(&self, state: RawState) -> R::State {
        self.rules.spell_out(state)
    }

    fn is_goal(&self, state: RawState) -> bool {
        self.rules.is_goal(state)
    }

    fn cost(&self, state: RawState, moves: u32) -> u32 {
        self.rules.cost(state, moves)
    }

    fn estimate(&self, state: RawState) -> u32 {
        self.rules.estimate(state)
    }

    fn class(&self, tag: Tag) -> u32 {
        self.rules.class(tag)
    }

    fn is_free(&self, direction: Direction) -> bool {
        self.rules.is_free(direction)
    }

    fn answer(&self, summary: Summary) -> Option<u64> {
        self.rules.answer(summary)
    }
}
