//! What a search puzzle must tell so that its history can be recorded and pictured.

use super::{Earliest, History, Painter, StateId, Window, Words};
use crate::grid::{BitGrid, Order, Pos};
use crate::scene::{Hue, Label, Layer, LegendEntry, Milestone, Selection};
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

pub trait Story: Words + 'static {
    type State: State;
    /// What the queue holds, such as `state`.
    const NOUN: &'static str;
    const LAYERS: &'static str;
    const ALL_LAYERS: &'static str;

    fn order(&self) -> Order;
    fn walls(&self) -> &BitGrid;
    fn search(&self) -> Search<Self::State>;
    /// A search that only walls can stop, to tell why a cell was never reached.
    fn survey(&self) -> Search<Self::State>;

    /// Hears of each state as it is recorded.
    fn note(
        &mut self,
        state: StateId,
        step: u64,
        pos: Pos,
        carry: <Self::State as State>::Carry,
        first_visit: bool,
    );
    /// The memory that those notes take.
    fn bytes(&self) -> usize;
    /// In order of step.
    fn milestones(&self) -> &[Milestone];
    /// How many states of a step get popped.
    fn pops(&self, history: &History, step: u64) -> u32 {
        history.level(step).len() as u32
    }

    /// Paints over the walls that `painter` has already laid down.
    fn paint(&self, record: &Record, selection: Selection, painter: &mut Painter<'_>);
    fn paint_thumbnail(&self, record: &Record, layer: u32, painter: &mut Painter<'_>);
    fn prepare(&mut self, _history: &History, _layer: Option<u32>) {}
    fn legend(&self, record: &Record, selection: Selection, finished: bool) -> Vec<LegendEntry>;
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

    /// What a state holds, as numbers, to compare the states of two algorithms.
    fn identity(&self, history: &History, state: StateId) -> [u64; 2];
}
