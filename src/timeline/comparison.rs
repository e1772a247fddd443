//! Two searches side by side: which cells differ at each step, and where the two first part.

use super::{History, Replay, StateId, Story};
use crate::grid::Pos;
use crate::messages::Message;
use crate::scene::{
    CellGrid, Comparison, Divergence, Picture, Recording, RecordingStatus, Run, RunProgress,
};
use crate::text::count;

/// Zoomed out, at most this many differing cells are looked at for a frame.
const MOST_MARKED: usize = 1 << 15;

/// A state that only one side has.
#[derive(Clone, Copy)]
struct Lone {
    side: usize,
    state: StateId,
    step: u64,
}

pub struct SearchComparison<T: Story> {
    sides: [Replay<T>; 2],
    /// Whether step k means the same on both sides. If not, only the ends are compared.
    in_step: bool,
    /// For each step compared so far, how many cells one side has reached and the other not.
    differing: Vec<u32>,
    /// Those cells, each with the step from which it differs.
    leads: Vec<(u32, [u16; 2])>,
    first_cell: Option<Lone>,
    first_state: Option<Lone>,
}

impl<T: Story> SearchComparison<T> {
    pub fn new(sides: [Replay<T>; 2]) -> Self {
        let in_step = sides[0].info().step_unit == sides[1].info().step_unit;
        let mut comparison = Self {
            sides,
            in_step,
            differing: Vec::new(),
            leads: Vec::new(),
            first_cell: None,
            first_state: None,
        };
        comparison.compare_step();
        comparison
    }

    fn history(&self, side: usize) -> &History {
        self.sides[side].history()
    }

    fn recorded_by_both(&self) -> RunProgress {
        self.sides[0]
            .progress()
            .shared_with(self.sides[1].progress())
    }

    /// The state that first enters `pos`, if it does by `step`.
    fn arrival(&self, side: usize, pos: Pos, step: u64) -> Option<StateId> {
        let history = self.history(side);
        history
            .first_visits()
            .at(pos)
            .filter(|&first| first < history.level(step).end)
    }

    fn differs(&self, pos: Pos, step: u64) -> bool {
        self.arrival(0, pos, step).is_some() != self.arrival(1, pos, step).is_some()
    }

    /// Compares the next step, and tells how many states that took.
    fn compare_step(&mut self) -> usize {
        let step = self.differing.len() as u64;
        let mut differing = self.differing.last().copied().unwrap_or(0);
        for side in 0..2 {
            let other_level = self.history(1 - side).level(step);
            for state in self.history(side).level(step) {
                let pos = self.history(side).pos(state);
                if self.history(side).first_visits().at(pos) != Some(state) {
                    continue;
                }
                match self.arrival(1 - side, pos, step) {
                    Some(first) if other_level.contains(&first) => {}
                    Some(_) => differing -= 1,
                    None => {
                        differing += 1;
                        self.first_cell.get_or_insert(Lone { side, state, step });
                        // Out of step, a lead says nothing unless the other side never arrives.
                        if self.in_step || self.history(1 - side).first_visits().at(pos).is_none() {
                            self.leads
                                .push((step as u32, [pos.row as u16, pos.col as u16]));
                        }
                    }
                }
            }
        }
        self.differing.push(differing);
        if self.in_step && self.first_cell.is_none() && self.first_state.is_none() {
            self.first_state = self.lone_state(step);
        }
        1 + self.history(0).level(step).len() + self.history(1).level(step).len()
    }

    fn identity(&self, side: usize, state: StateId) -> (Pos, [u64; 2]) {
        (
            self.history(side).pos(state),
            self.sides[side].story().identity(self.history(side), state),
        )
    }

    fn lone_state(&self, step: u64) -> Option<Lone> {
        let identities = |side: usize| {
            self.history(side)
                .level(step)
                .map(move |state| self.identity(side, state))
        };
        if identities(0).eq(identities(1)) {
            return None;
        }
        (0..2).find_map(|side| {
            let others: std::collections::HashSet<_> = identities(1 - side).collect();
            let state = self
                .history(side)
                .level(step)
                .find(|&state| !others.contains(&self.identity(side, state)))?;
            Some(Lone { side, state, step })
        })
    }

    /// The earliest state on the route to `lone` that the other side never had by then.
    fn root_cause(&self, lone: Lone) -> StateId {
        let (history, other) = (self.history(lone.side), self.history(1 - lone.side));
        let end = other.level(lone.step).end;
        let missing = |&state: &StateId| {
            other
                .visits(history.pos(state), end)
                .all(|visit| self.identity(1 - lone.side, visit) != self.identity(lone.side, state))
        };
        let route = std::iter::successors(Some(lone.state), |&state| history.parent(state));
        route.take_while(missing).last().unwrap_or(lone.state)
    }

    fn describe(&self, side: usize, state: StateId) -> String {
        let history = self.history(side);
        format!(
            "{} with {}",
            history.pos(state),
            self.sides[side].story().holds(history, state)
        )
    }

    fn names(&self, side: usize) -> [&str; 2] {
        [side, 1 - side].map(|side| self.sides[side].info().name.as_str())
    }

    fn parting_by_cell(&self, lone: Lone) -> Divergence {
        let [leader, other] = self.names(lone.side);
        let pos = self.history(lone.side).pos(lone.state);
        let when = match self.history(1 - lone.side).first_visits().at(pos) {
            Some(first) => format!(
                "only at step {}",
                self.history(1 - lone.side).step_of(first)
            ),
            None if self.sides[1 - lone.side].progress().status == RecordingStatus::Done => {
                "never".to_owned()
            }
            None => "not yet".to_owned(),
        };
        let mut story = format!("First difference: {leader} reaches {pos}; {other} {when}.");
        let cause = self.root_cause(lone);
        if cause != lone.state && cause != 0 {
            let step = self.history(lone.side).step_of(cause);
            story += &format!(
                " The way there passes {} at step {step}, which {other} does not.",
                self.describe(lone.side, cause)
            );
        }
        Divergence::At {
            step: lone.step,
            pos: Some(pos),
            explanation: Message::verbatim(story),
        }
    }

    fn parting_by_state(&self, lone: Lone) -> Divergence {
        let [leader, other] = self.names(lone.side);
        let state = self.describe(lone.side, lone.state);
        let story = format!(
            "First difference: {leader} pushes {state}, and {other} does not. The cells reached never differ."
        );
        Divergence::At {
            step: lone.step,
            pos: Some(self.history(lone.side).pos(lone.state)),
            explanation: Message::verbatim(story),
        }
    }

    fn parting_at_the_end(&self, step: u64) -> Divergence {
        let outcome = match self.differing[step as usize] {
            0 => "both reach the same cells".to_owned(),
            n => format!("they differ in {}", count(n, "cell")),
        };
        let pos = self
            .leads
            .iter()
            .map(|&(_, place)| unpacked(place))
            .find(|&pos| self.differs(pos, step));
        Divergence::At {
            step,
            pos,
            explanation: Message::verbatim(format!("In the end, {outcome}.")),
        }
    }
}

fn unpacked([row, col]: [u16; 2]) -> Pos {
    Pos::new(row.into(), col.into())
}

impl<T: Story> Comparison for SearchComparison<T> {
    fn sides(&self) -> [&dyn Run; 2] {
        [&self.sides[0], &self.sides[1]]
    }

    fn record(&mut self, work: usize) {
        self.sides.iter_mut().for_each(|side| side.record(work / 2));
        let mut done = 0;
        while done < 2 * work && self.differing.len() as u64 <= self.recorded_by_both().recorded {
            done += self.compare_step();
        }
    }

    fn progress(&self) -> RunProgress {
        let progress = self.recorded_by_both();
        match self.differing.len() as u64 - 1 {
            compared if compared < progress.recorded => RunProgress {
                status: RecordingStatus::Recording,
                recorded: compared,
                last: None,
                ..progress
            },
            _ => progress,
        }
    }

    fn prepare(&mut self, layers: [Option<u32>; 2]) {
        self.sides
            .iter_mut()
            .zip(layers)
            .for_each(|(side, layer)| side.prepare(layer));
    }

    fn differing(&self, step: u64) -> Option<u64> {
        (self.in_step || self.progress().last == Some(step))
            .then(|| self.differing[step as usize].into())
    }

    fn mark(&self, step: u64, cell_grid: &mut CellGrid) {
        if self.differing(step).unwrap_or(0) == 0 {
            return;
        }
        let ends = [0, 1].map(|side| self.history(side).level(step).end);
        cell_grid.for_each(|region, view| {
            let reached = |side: usize| {
                self.history(side)
                    .first_visits()
                    .within(region)
                    .is_some_and(|first| first < ends[side])
            };
            view.differs = reached(0) != reached(1);
        });
        if cell_grid.block() > 1 {
            let leads = &self.leads[..self
                .leads
                .partition_point(|&(from, _)| u64::from(from) <= step)];
            for &(_, place) in leads
                .iter()
                .step_by(leads.len().div_ceil(MOST_MARKED).max(1))
            {
                if let Some(view) = cell_grid.view_at(unpacked(place)) {
                    view.differs = view.differs || self.differs(unpacked(place), step);
                }
            }
        }
    }

    fn divergence(&self) -> Divergence {
        match (self.first_cell, self.first_state, self.progress().last) {
            (Some(lone), ..) if self.in_step => self.parting_by_cell(lone),
            (.., None) => Divergence::Unknown,
            (.., Some(last)) if !self.in_step => self.parting_at_the_end(last),
            (_, Some(lone), _) => self.parting_by_state(lone),
            _ => Divergence::Never { later: None },
        }
    }
}
