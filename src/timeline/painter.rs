//! The brushes that every search paints with: walls, the area reached, the wake, the frontier
//! and a route. Each costs what the canvas shows, or what a frontier holds.

use std::ops::Range;

use super::{History, StateId, Window};
use crate::grid::{BitGrid, Density, Pos, Region};
use crate::scene::{CellGrid, CellView, Hue, Label, Mark, Role};

/// A wider step is sampled. No screen has that many spots, so it fills its area all the same.
const MOST_STATES: usize = 1 << 17;
/// For each shade of the wake, how many spots wide it is.
const WAKE: [u64; Role::OLDEST as usize] = [1, 1, 2, 2, 3];

pub struct Painter<'a> {
    pub cell_grid: &'a mut CellGrid,
    pub window: &'a Window,
    /// Whether this is the last step of a finished run.
    pub finished: bool,
    history: &'a History,
}

impl<'a> Painter<'a> {
    pub fn new(
        cell_grid: &'a mut CellGrid,
        history: &'a History,
        window: &'a Window,
        finished: bool,
    ) -> Self {
        Self {
            cell_grid,
            window,
            finished,
            history,
        }
    }

    pub fn walls(&mut self, walls: &BitGrid, density: &Density) {
        self.cell_grid.for_each(|region, view| {
            let share = density.share(walls, region);
            *view = if share >= 1.0 {
                CellView::of(Role::Wall)
            } else {
                CellView::thinned(Role::Floor, 1.0 - share)
            };
        });
    }

    /// Paints the spots whose `earliest` state has been pushed.
    pub fn reached(
        &mut self,
        earliest: impl Fn(Region) -> Option<StateId>,
        role: impl Fn(StateId) -> Role,
    ) {
        let end = self.window.end();
        self.cell_grid.for_each(|region, view| {
            if view.role != Role::Wall
                && let Some(state) = earliest(region).filter(|&state| state < end)
            {
                view.role = role(state);
            }
        });
    }

    /// Paints the steps behind the frontier, oldest first. A front moves one cell a step, so
    /// when a spot is `n` cells wide, every `n`th step is enough to cover the spots it crossed.
    pub fn wake(&mut self, shown: impl Fn(StateId) -> bool + Copy) {
        let block = self.cell_grid.block() as u64;
        let ages = (0..)
            .zip(WAKE)
            .flat_map(|(age, width)| (0..width).map(move |_| age));
        let bands: Vec<(u64, u8)> = (1..).zip(ages).collect();
        for (behind, age) in bands.into_iter().rev() {
            if let Some(step) = self.window.newest_step.checked_sub(behind * block) {
                // Zoomed out, many states share a spot, and a sample of them paints the same.
                let most = if block > 1 {
                    4 * self.cell_grid.views().size().cells()
                } else {
                    MOST_STATES
                };
                self.states(self.history.level(step), most, shown, |_| {
                    Role::Reached(age)
                });
            }
        }
    }

    /// Paints what waits in the queue, and the state that a fine step has just popped.
    pub fn frontier(
        &mut self,
        shown: impl Fn(StateId) -> bool + Copy,
        role: impl Fn(StateId) -> Role,
    ) {
        self.states(self.window.waiting.clone(), MOST_STATES, shown, role);
    }

    pub fn popped(&mut self, shown: impl Fn(StateId) -> bool) {
        self.states(self.window.popped.clone(), 1, shown, |_| Role::Popped);
    }

    /// Labels each cell by the state that `latest` gives for it.
    pub fn labels(
        &mut self,
        latest: impl Fn(Pos) -> Option<StateId>,
        label: impl Fn(StateId) -> Label,
    ) {
        if self.cell_grid.labelled {
            self.cell_grid
                .for_each(|region, view| view.label = latest(region.from).map(&label));
        }
    }

    pub fn mark(&mut self, pos: Pos, mark: Mark) {
        if let Some(view) = self.cell_grid.view_at(pos) {
            view.mark = Some(mark);
        }
    }

    /// Paints the moves that lead to `state`. A cell keeps the label of its last pass, and the
    /// arrows change colour at each state that `turn` picks out, given the state and its parent.
    pub fn route(
        &mut self,
        state: StateId,
        turn: impl Fn(StateId, StateId) -> Option<Hue>,
        label: impl Fn(StateId) -> Label,
    ) {
        let (exact, labelled, history) = (
            self.cell_grid.block() == 1,
            self.cell_grid.labelled,
            self.history,
        );
        if let Some(view) = self.cell_grid.view_at(history.pos(state)) {
            (view.role, view.label) = (Role::Route, labelled.then(|| label(state)));
        }
        let lineage =
            std::iter::successors(labelled.then_some(state), |&state| history.parent(state));
        let turns: Vec<(StateId, Hue)> = lineage
            .filter_map(|state| Some((state, turn(state, history.parent(state)?)?)))
            .collect();
        let hue = |mover: StateId| {
            turns
                .iter()
                .find(|&&(turn, _)| turn <= mover)
                .map_or(Hue::Plain, |&(_, hue)| hue)
        };
        history.walk_back(state, |pos, direction, mover| {
            let Some(view) = self.cell_grid.view_at(pos) else {
                return;
            };
            let again = exact && matches!(view.role, Role::Route | Role::Retraced);
            view.role = if again { Role::Retraced } else { Role::Route };
            if labelled {
                view.leaves[direction as usize].get_or_insert_with(|| hue(mover));
                if !again && history.pos(mover) == pos {
                    view.label = Some(label(mover));
                }
            }
        });
    }

    fn states(
        &mut self,
        states: Range<StateId>,
        most: usize,
        shown: impl Fn(StateId) -> bool,
        role: impl Fn(StateId) -> Role,
    ) {
        let stride = states.len().div_ceil(most.max(1)).max(1);
        for state in states.step_by(stride).filter(|&state| shown(state)) {
            if let Some(view) = self.cell_grid.view_at(self.history.pos(state))
                && view.role != Role::Reentered
            {
                view.role = role(state);
            }
        }
    }
}
