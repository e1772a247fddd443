//! What a search puzzle must tell so that its history can be shown and explained.

use super::{Earliest, History, Painter, StateId, Window};
use crate::grid::{BitGrid, Direction, Order, Pos};
use crate::scene::{Algorithm, Event, Hue, Label, Layer, Layering, LegendEntry, Lens};
use crate::search::{Search, State};

/// Everything recorded about a search, lent to its [`Story`].
pub struct Record {
    pub history: History,
    /// For each cell that walls alone do not cut off, the step at which [`Story::survey`]
    /// reached it. It is there once the run is done.
    pub survey: Option<Earliest>,
    /// Once the run is done, its answer.
    pub answer: Option<u64>,
}

/// What became of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Taken(StateId),
    Edge,
    Wall,
    /// A rule of the puzzle forbids it: a door, or an empty budget.
    Barred,
    /// The algorithm had been there before.
    Seen,
    /// The algorithm threw the state away.
    Dropped,
}

/// A move out of a popped state.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub from: StateId,
    pub direction: Direction,
    pub to: Pos,
    /// One past the last state pushed before this move was tried.
    pub tried_at: StateId,
}

/// What a line of pseudocode does, so that it can light up when that happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Start,
    Pop,
    Wall,
    Barred,
    /// The state's tag changes: a key is taken, or a move is paid for.
    Change,
    Seen,
    Push,
    Finish,
}

pub trait Story: 'static {
    type State: State;
    /// What the queue holds, such as `state`.
    const NOUN: &'static str;
    const LAYERING: Layering;

    fn algorithm(&self) -> &'static Algorithm;
    fn order(&self) -> Order;
    fn walls(&self) -> &BitGrid;
    fn search(&self) -> Search<Self::State>;
    /// A search that only walls can stop, to tell why a cell was never reached.
    fn survey(&self) -> Search<Self::State>;

    /// Hears of each state as it is recorded.
    fn note(&mut self, state: StateId, step: u64, pos: Pos, carry: <Self::State as State>::Carry, first_visit: bool);
    /// The memory that those notes take.
    fn bytes(&self) -> usize;
    /// In order of step.
    fn events(&self) -> &[Event];
    /// How many states of a step get popped.
    fn pops(&self, history: &History, step: u64) -> u32 {
        history.level(step).len() as u32
    }

    /// Paints over the walls that `painter` has already laid down.
    fn paint(&self, record: &Record, lens: Lens, painter: &mut Painter<'_>);
    fn paint_thumbnail(&self, record: &Record, layer: u32, painter: &mut Painter<'_>);
    fn prepare(&mut self, _history: &History, _layer: Option<u32>) {}
    fn legend(&self, record: &Record, lens: Lens, finished: bool) -> Vec<LegendEntry>;
    fn label(&self, history: &History, state: StateId) -> Label;
    /// The state whose route is the answer.
    fn goal(&self) -> Option<StateId> {
        None
    }
    /// The colour that the route takes on from `state` onwards, if it changes there.
    fn turning_point(&self, _history: &History, _state: StateId, _parent: StateId) -> Option<Hue> {
        None
    }

    fn layers(&self, history: &History, window: &Window) -> Vec<Layer>;
    fn layer_name(&self, layer: u32) -> Vec<(Hue, String)>;
    /// Whether a state belongs in a layer.
    fn in_layer(&self, _history: &History, _state: StateId, _layer: u32) -> bool {
        true
    }

    /// A sentence on the most notable of the states just pushed, if any is.
    fn highlight(&self, history: &History, window: &Window) -> Option<String>;
    /// A sentence on an ordinary step.
    fn narrate(&self, history: &History, step: u64) -> String;
    /// A sentence on the last step.
    fn conclude(&self, record: &Record) -> String;

    /// What a state holds, such as `keys ab`.
    fn holds(&self, history: &History, state: StateId) -> String;
    /// The same as numbers, to compare the states of two algorithms.
    fn identity(&self, history: &History, state: StateId) -> [u64; 2];
    fn queue_heading(&self) -> String;
    fn queue_row(&self, history: &History, state: StateId) -> String;
    /// Each line, what it does, and whether it is the mistake.
    fn code(&self) -> Vec<(&'static str, Act, bool)>;

    /// What stands on a cell, such as `door B`.
    fn tile_name(&self, pos: Pos) -> String;
    /// Why a move onto a cell that is no wall pushed nothing.
    fn refusal(&self, history: &History, attempt: Move) -> Verdict;
    /// The same in words, and any working to show on a line below.
    fn explain(&self, history: &History, attempt: Move, verdict: Verdict) -> (String, Option<String>);
    /// Why a cell that is `survey_step` steps away, but for the rules, is never reached.
    fn why_unreached(&self, record: &Record, pos: Pos, survey_step: u32) -> String;
}
