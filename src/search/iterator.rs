//! A search as a lazy iterator. It owns the buffers, stops in time and stays stopped.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::frontier::Frontier;
use super::memory::{Allowance, DEFAULT_MEMORY, OutOfMemory};
use super::padded::PaddedIndex;
use super::rules::{RawState, Rules};
use super::state::{FromJudge, SearchState};
use super::step::{Node, Previous, StepReport, Stepper};
use super::strategy::{Plan, RulesAndStrategy, Strategy};
use crate::grid::Order;

#[derive(Clone, Copy, Debug)]
enum Status {
    Fresh,
    Running,
    Ended(Result<(), OutOfMemory>),
}

/// A search that has not run yet: each call of `next` works out one more step.
///
/// It also ends when it would outgrow its memory limit, 1024 MiB unless
/// [`Search::with_memory_limit`] says otherwise; `answer` then gives the error.
pub struct Search<S> {
    pub(super) plan: Arc<dyn Plan<S>>,
    pub(super) limit: usize,
    index: PaddedIndex,
    stepper: Box<dyn Stepper>,
    status: Status,
    /// The latest step.
    current: Vec<Node>,
    report: StepReport,
    /// The states of the steps before it.
    states_before: u64,
    /// The buffer of the step before it, to be used again.
    spare: Vec<Node>,
}

impl<S: SearchState> Search<S> {
    /// Sets the most bytes that the search's tables and queue may take.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.limit = bytes;
        self
    }

    /// Runs what is left of the search, and gives the judge's answer. That is the moves of the best
    /// route (one more for BOJ 2178, 2206 and 14442, which count cells), its cost on a
    /// [`terrain`](crate::terrain), the days of a [`spread`](crate::spread), or `None` for -1; for
    /// [`budget`](crate::budget), the number of cells reached.
    ///
    /// # Errors
    /// If the search outgrew its memory limit.
    pub fn answer(mut self) -> Result<S::Answer, OutOfMemory> {
        self.finish().map(S::Answer::from_judge)
    }

    pub(crate) fn new<R: Rules<State = S>>(rules: R, strategy: Strategy, order: Order) -> Self {
        let index = PaddedIndex::new(rules.walls().size());
        Self::of_plan(
            Arc::new(RulesAndStrategy {
                rules,
                strategy,
                order,
            }),
            index,
        )
    }

    /// The same search, at its beginning.
    pub(super) fn afresh(&self) -> Self {
        Self::of_plan(Arc::clone(&self.plan), self.index)
    }

    fn of_plan(plan: Arc<dyn Plan<S>>, index: PaddedIndex) -> Self {
        Self {
            stepper: plan.begin(),
            plan,
            limit: DEFAULT_MEMORY,
            index,
            status: Status::Fresh,
            current: Vec::new(),
            report: StepReport::default(),
            states_before: 0,
            spare: Vec::new(),
        }
    }

    /// Works out the next step within the search's own limit, and tells whether there is one.
    pub(crate) fn advance(&mut self) -> bool {
        self.advance_within(Allowance::of(self.limit))
    }

    pub(crate) fn advance_within(&mut self, memory: Allowance) -> bool {
        self.spare.clear();
        let outcome = match self.status {
            Status::Fresh => Ok(self.stepper.first_step(&mut self.spare)),
            Status::Running => self.expand(self.current.len(), memory),
            Status::Ended(_) => return false,
        };
        match outcome {
            Ok(report) if !self.spare.is_empty() => {
                self.take_step(report);
                self.status = match report.goal {
                    Some(_) => Status::Ended(Ok(())),
                    None => Status::Running,
                };
                true
            }
            _ => {
                self.status = Status::Ended(outcome.map(drop));
                false
            }
        }
    }

    /// A queue ends with the level that holds a goal. Taking one state at a time, it would first
    /// expand the states ahead of that goal: this makes their children the latest step.
    pub(crate) fn expand_ahead_of_goal(&mut self, memory: Allowance) -> Result<(), OutOfMemory> {
        self.spare.clear();
        self.expand(self.report.goal.unwrap_or(0), memory)?;
        self.take_step(StepReport::default());
        Ok(())
    }

    /// Runs what is left of the search.
    pub(crate) fn finish(&mut self) -> Result<Option<u64>, OutOfMemory> {
        loop {
            if let Status::Ended(result) = self.status {
                return result.map(|()| self.stepper.answer());
            }
            self.advance();
        }
    }

    /// The latest step.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.current
    }

    pub(crate) fn report(&self) -> StepReport {
        self.report
    }

    /// The number of the latest step's first state, counted over all steps.
    pub(crate) fn first_number(&self) -> u32 {
        self.states_before as u32
    }

    pub(crate) fn state(&self, node: Node) -> RawState {
        RawState {
            pos: self.index.pos(node.cell),
            tag: node.tag,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.stepper.bytes() + (self.current.len() + self.spare.len()) * size_of::<Node>()
    }

    /// Puts the children of the latest step's first `count` states in `spare`.
    fn expand(&mut self, count: usize, memory: Allowance) -> Result<StepReport, OutOfMemory> {
        let previous = Previous {
            nodes: &self.current[..count],
            first: self.first_number(),
        };
        // Room for this step, for the four children each state may have, and for a frontier's copy.
        let memory = memory.less(6 * size_of_val(previous.nodes));
        memory.check(self.stepper.bytes())?;
        self.stepper.next_step(previous, &mut self.spare, memory)
    }

    fn take_step(&mut self, report: StepReport) {
        self.states_before += self.current.len() as u64;
        std::mem::swap(&mut self.current, &mut self.spare);
        self.report = report;
    }
}

impl<S: SearchState> Iterator for Search<S> {
    type Item = Frontier<S>;

    fn next(&mut self) -> Option<Frontier<S>> {
        self.advance().then(|| Frontier {
            nodes: self.current.as_slice().into(),
            index: self.index,
            plan: Arc::clone(&self.plan),
        })
    }
}

impl<S: SearchState> FusedIterator for Search<S> {}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("status", &self.status)
            .field("states", &(self.states_before + self.current.len() as u64))
            .field("memory_limit", &self.limit)
            .finish_non_exhaustive()
    }
}
