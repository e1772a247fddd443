//! What there is to see at a moment, which may be part of the way through a second.
//!
//! A second's first fine step plants, and its last explodes. Between them, `one-by-one` gives each
//! bomb that is due a turn of its own.

use std::rc::Rc;
use std::sync::Arc;

use super::history::TickHistory;
use super::rule::Rule;
use super::snapshot::Snapshot;
use super::tick::{Phase, Tick};
use crate::grid::Pos;
use crate::scene::Moment;

/// The fine steps that plant and explode.
const HALVES: u64 = 2;

#[derive(Clone)]
pub struct Still {
    pub snapshot: Rc<Snapshot>,
    /// The second that has passed, or is passing.
    pub second: u64,
    /// Halfway through an odd second the grid is still that of the second before, with every
    /// fuse one shorter.
    pub is_before_blast: bool,
    pub turn: Option<Turn>,
}

/// The turn of one bomb that is due. The snapshot holds the blasts up to and including its own.
#[derive(Clone)]
pub struct Turn {
    /// Counted from 1.
    pub number: u64,
    pub pos: Pos,
    /// The second before, whose standing bombs are the ones that are due.
    pub before: Rc<Snapshot>,
}

/// How many fine steps lead from `step` to the next.
pub fn parts(history: &TickHistory, rule: Rule, step: u64) -> u64 {
    match (history.outline(step), history.outline(step + 1)) {
        (Some(now), Some(next)) if next.has_blast && rule == Rule::OneByOne => {
            HALVES + u64::from(now.standing)
        }
        (_, Some(next)) if next.is_ticking => HALVES,
        _ => 1,
    }
}

impl Still {
    pub fn at(history: &TickHistory, at: Moment) -> Self {
        let parts = at.parts_done();
        let second = at.step + parts.min(1);
        let is_before_blast = parts == 1 && second % 2 == 1;
        let mut still = Self {
            snapshot: history.snapshot(second - u64::from(is_before_blast)),
            second,
            is_before_blast,
            turn: None,
        };
        if let Some(earlier_turns) = parts.checked_sub(HALVES) {
            still.stop_after_turn(earlier_turns, history.snapshot(at.step));
        }
        still
    }

    fn stop_after_turn(&mut self, earlier_turns: u64, before: Rc<Snapshot>) {
        let whole = &self.snapshot.tick;
        let due = before.standing.bits.positions().nth(earlier_turns as usize);
        let (Some(pos), Some(fired)) = (due, whole.fired()) else {
            return;
        };
        let fired = fired.up_to(pos);
        self.snapshot = Rc::new(Snapshot::of(Tick {
            second: whole.second,
            standing: Arc::new(fired.spread().inverted()),
            phase: Phase::Blast(Arc::new(fired)),
        }));
        let number = earlier_turns + 1;
        self.turn = Some(Turn {
            number,
            pos,
            before,
        });
    }

    /// The second whose grid it shows.
    pub fn grid_second(&self) -> u64 {
        self.second - u64::from(self.is_before_blast)
    }

    /// What remains of the fuse of the bomb at `pos`, which was that long in the snapshot.
    pub fn burnt(&self, pos: Pos, fuse: u8) -> u8 {
        match &self.turn {
            Some(turn) if turn.before.standing.bits.get(pos) => 0,
            _ => fuse - u8::from(self.is_before_blast),
        }
    }
}
