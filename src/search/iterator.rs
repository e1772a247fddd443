//! A search as a lazy iterator. It owns the buffers, stops in time and stays stopped.

use std::iter::FusedIterator;
use std::sync::Arc;
use std::{fmt, mem};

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
    /// Only that many of the latest step's states are to be expanded, and then it ends.
    Closing(usize),
    Ended(Result<(), OutOfMemory>),
}

/// What a little more work on a search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advance {
    PartOfAStep,
    NewStep,
    Ended,
}

/// The step that is being worked out.
#[derive(Default)]
struct NextStep {
    nodes: Vec<Node>,
    report: StepReport,
    /// How many states of the latest step have been expanded for it.
    expanded: usize,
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
    next: NextStep,
    /// The most states that a step has had. The two buffers take turns, so both grow to that.
    widest: usize,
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
            next: NextStep::default(),
            widest: 0,
        }
    }

    /// Works out the next step within the search's own limit, and tells whether there is one.
    pub(crate) fn advance(&mut self) -> bool {
        self.advance_within(Allowance::of(self.limit))
    }

    pub(crate) fn advance_within(&mut self, memory: Allowance) -> bool {
        loop {
            match self.advance_by(usize::MAX, memory) {
                Advance::PartOfAStep => {}
                outcome => return outcome == Advance::NewStep,
            }
        }
    }

    /// Expands at most that many states, so that even a step of millions keeps no key waiting.
    pub(crate) fn advance_by(&mut self, most: usize, memory: Allowance) -> Advance {
        let count = match self.status {
            Status::Fresh => {
                self.stepper
                    .start(&mut self.next.nodes, &mut self.next.report);
                return self.end_step();
            }
            Status::Running => self.current.len(),
            Status::Closing(count) => count,
            Status::Ended(_) => return Advance::Ended,
        };
        match self.expand(most.min(count - self.next.expanded), memory) {
            Ok(()) if self.next.expanded == count || self.next.report.has_restarted => {
                self.end_step()
            }
            Ok(()) => Advance::PartOfAStep,
            Err(error) => {
                self.status = Status::Ended(Err(error));
                Advance::Ended
            }
        }
    }

    /// A queue ends with the level that holds a goal. Taking one state at a time, it would first
    /// expand the states ahead of that goal: this makes their children one more step.
    pub(crate) fn go_on_ahead_of_goal(&mut self) {
        self.status = Status::Closing(self.report.goal.unwrap_or(0));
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
        let widest = self.widest.max(self.next.nodes.len());
        self.stepper.bytes() + (self.widest + widest) * size_of::<Node>()
    }

    /// Adds the children of at most `count` more states to the next step.
    fn expand(&mut self, count: usize, memory: Allowance) -> Result<(), OutOfMemory> {
        let first_number = self.first_number();
        let NextStep {
            nodes,
            report,
            expanded,
        } = &mut self.next;
        let part = Previous {
            nodes: &self.current[*expanded..][..count],
            first: first_number.wrapping_add(*expanded as u32),
        };
        // Room for both steps, for the four children each state may have, and for a frontier's copy.
        let memory =
            memory.less((self.current.len() + nodes.len() + 5 * count) * size_of::<Node>());
        memory.check(self.stepper.bytes())?;
        *expanded += self.stepper.expand(part, nodes, report, memory)?;
        Ok(())
    }

    fn end_step(&mut self) -> Advance {
        let next = &mut self.next;
        self.stepper.end_step(&next.nodes, &mut next.report);
        if next.nodes.is_empty() {
            self.status = Status::Ended(Ok(()));
            return Advance::Ended;
        }
        self.states_before += self.current.len() as u64;
        self.widest = self.widest.max(next.nodes.len());
        mem::swap(&mut self.current, &mut next.nodes);
        self.report = mem::take(&mut next.report);
        next.nodes.clear();
        next.expanded = 0;
        let is_last = self.report.goal.is_some() || matches!(self.status, Status::Closing(_));
        self.status = if is_last {
            Status::Ended(Ok(()))
        } else {
            Status::Running
        };
        Advance::NewStep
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
