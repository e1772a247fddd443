//! The strategies, each of which works on the rules of any puzzle that it suits.

use std::panic::RefUnwindSafe;

use super::mover::Mover;
use super::one_by_one::OneByOne;
use super::open_entries::Priority;
use super::queue::{Misuse, Queue};
use super::rules::{RawState, Rules};
use super::step::Stepper;
use super::visited::{LowestTags, SeenStates};
use super::zero_one::ZeroOne;
use crate::grid::Order;

/// Which waiting state goes next, and when one counts as visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Breadth-first search.
    Queue,
    /// The same, but a cell is entered again whenever the tag is lower than before.
    ReenteringQueue,
    /// A mistake: when a move changes the tag, all other states are dropped.
    RestartingQueue,
    /// A mistake: a free move is repeated at once, and yet waits at the back of the queue.
    SweepingQueue,
    /// The same mistake, but the repeated move passes over marked cells.
    LeapingQueue,
    /// 0-1 breadth-first search, for rules under which one axis is free.
    ZeroOne,
    /// Depth-first search.
    Stack,
    /// Best-first search.
    Heap(Priority),
}

/// What holds the states that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenSet {
    /// A state is marked when it is pushed, so no entry goes stale.
    Queue,
    /// A state is marked when it is taken, so it may have several entries.
    Stack,
    /// A state has a second entry only if that costs less than the first.
    Heap(Priority),
}

impl Strategy {
    pub fn open_set(self) -> OpenSet {
        match self {
            Self::Queue
            | Self::ReenteringQueue
            | Self::RestartingQueue
            | Self::SweepingQueue
            | Self::LeapingQueue
            | Self::ZeroOne => OpenSet::Queue,
            Self::Stack => OpenSet::Stack,
            Self::Heap(priority) => OpenSet::Heap(priority),
        }
    }

    /// Whether a step is one state, rather than a whole level.
    pub fn takes_one_state_at_a_time(self) -> bool {
        self.open_set() != OpenSet::Queue
    }

    /// Whether one pop pushes whole runs of free moves to the back of the queue.
    pub fn pushes_runs(self) -> bool {
        matches!(self, Self::SweepingQueue | Self::LeapingQueue)
    }

    /// Whether a better arrival enters a cell again.
    pub fn reenters(self) -> bool {
        self == Self::ReenteringQueue
    }
}

/// All that it takes to start a search, with the type of the rules hidden.
pub trait Plan<S>: Send + Sync + RefUnwindSafe {
    fn begin(&self) -> Box<dyn Stepper>;
    fn spell_out(&self, state: RawState) -> S;
}

pub struct RulesAndStrategy<R> {
    pub rules: R,
    pub strategy: Strategy,
    pub order: Order,
}

impl<R: Rules> Plan<R::State> for RulesAndStrategy<R> {
    fn begin(&self) -> Box<dyn Stepper> {
        let mover = || Mover::new(self.rules.clone(), self.order);
        let queue = |misuse| Box::new(Queue::<R, SeenStates>::new(mover(), misuse));
        let one_by_one =
            |priority| Box::new(OneByOne::new(self.rules.clone(), priority, self.order));
        match self.strategy {
            Strategy::Queue => queue(None),
            Strategy::RestartingQueue => queue(Some(Misuse::Restart)),
            Strategy::SweepingQueue => queue(Some(Misuse::Sweep)),
            Strategy::LeapingQueue => queue(Some(Misuse::Leap)),
            Strategy::ReenteringQueue => Box::new(Queue::<R, LowestTags>::new(mover(), None)),
            Strategy::ZeroOne => Box::new(ZeroOne::new(mover())),
            Strategy::Stack => one_by_one(None),
            Strategy::Heap(priority) => one_by_one(Some(priority)),
        }
    }

    fn spell_out(&self, state: RawState) -> R::State {
        self.rules.spell_out(state)
    }
}
