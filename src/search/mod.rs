//! What the two search puzzles share: a lazy iterator of frontiers, and its memory limit.
//!
//! A puzzle supplies an [`Expand`] rule that turns one level of states into the next.
//! [`Search`] does the rest: it owns the buffers, stops in time and stays stopped.

mod lattice;

use std::iter::FusedIterator;
use std::sync::Arc;

pub(crate) use lattice::{Lattice, Marks};

use crate::grid::Pos;
use crate::messages::{Message, search as words};

pub(crate) const MIB: usize = 1 << 20;
pub(crate) const DEFAULT_MEMORY: usize = 1024 * MIB;

/// A search needed more memory than it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct OutOfMemory {
    pub(crate) limit: usize,
}

impl OutOfMemory {
    pub(crate) fn message(self) -> Message {
        words::out_of_memory(self.limit / MIB)
    }
}

/// The memory that a rule may use for its tables.
#[derive(Clone, Copy)]
pub struct Allowance {
    limit: usize,
    spoken_for: usize,
}

impl Allowance {
    pub fn check(self, bytes: usize) -> Result<(), OutOfMemory> {
        match self.spoken_for.saturating_add(bytes) <= self.limit {
            true => Ok(()),
            false => Err(OutOfMemory { limit: self.limit }),
        }
    }
}

/// A state as it waits in the queue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node<C> {
    /// Its place in the [`Lattice`].
    pub cell: u32,
    /// The state that pushed it, counted over the whole search.
    pub parent: u32,
    /// What it holds or has spent.
    pub carry: C,
}

/// The states that a puzzle's frontiers yield, and their compact form in the queue.
pub trait State: Sized + 'static {
    type Carry: Copy + Default + Send + Sync;
    /// What it takes, besides a carry, to spell a state out.
    type Context: Copy + Send + Sync;

    fn unpack(pos: Pos, carry: Self::Carry, context: Self::Context) -> Self;

    /// The one number that tells two visits to a cell apart.
    fn tag(carry: Self::Carry) -> u32;
}

/// The rule of one algorithm.
pub trait Expand<C>: Send + Sync {
    /// Pushes step 0.
    fn seed(&mut self, out: &mut Vec<Node<C>>);

    /// Pushes the step after `level`, whose first state is number `first` of the search.
    fn expand(
        &mut self,
        level: &[Node<C>],
        first: u32,
        out: &mut Vec<Node<C>>,
        memory: Allowance,
    ) -> Result<(), OutOfMemory>;

    /// Whether the step pushed last holds a goal, which makes it the last.
    fn found_goal(&self) -> bool {
        false
    }

    /// The answer of a search that has ended with step `last_step`.
    fn answer(&self, last_step: u64) -> Option<u64>;

    /// The size of its tables.
    fn bytes(&self) -> usize;
}

/// The states of one step, in the order found. It is a shared handle, cheap to clone.
#[derive(Clone)]
pub struct Frontier<S: State> {
    nodes: Arc<Vec<Node<S::Carry>>>,
    lattice: Lattice,
    context: S::Context,
}

impl<S: State> Frontier<S> {
    /// How many states it holds.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Always false: a search yields no empty step.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Its states, in the order found.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = S> {
        self.nodes
            .iter()
            .map(|node| S::unpack(self.lattice.pos(node.cell), node.carry, self.context))
    }

    pub(crate) fn nodes(&self) -> &[Node<S::Carry>] {
        &self.nodes
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Fresh,
    Running,
    Ended(Result<(), OutOfMemory>),
}

/// A search that has not run yet: each call of `next` works out one more step.
///
/// It also ends when it would outgrow its memory limit, 1024 MiB unless
/// [`Search::with_memory_limit`] says otherwise; `answer` then gives the error.
pub struct Search<S: State> {
    rule: Box<dyn Expand<S::Carry>>,
    lattice: Lattice,
    context: S::Context,
    current: Arc<Vec<Node<S::Carry>>>,
    /// The step before `current`. Its buffer is used again once the consumer has dropped it.
    spare: Arc<Vec<Node<S::Carry>>>,
    stage: Stage,
    step: u64,
    states_before: u64,
    limit: usize,
}

impl<S: State> Search<S> {
    pub(crate) fn new(
        rule: impl Expand<S::Carry> + 'static,
        lattice: Lattice,
        context: S::Context,
    ) -> Self {
        Self {
            rule: Box::new(rule),
            lattice,
            context,
            current: Arc::default(),
            spare: Arc::default(),
            stage: Stage::Fresh,
            step: 0,
            states_before: 0,
            limit: DEFAULT_MEMORY,
        }
    }

    /// Sets the most bytes that the search's tables and queue may take.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.limit = bytes;
        self
    }

    /// Runs what is left of the search.
    pub(crate) fn finish(&mut self) -> Result<Option<u64>, OutOfMemory> {
        loop {
            if let Stage::Ended(result) = self.stage {
                return result.map(|()| self.rule.answer(self.step));
            }
            self.next();
        }
    }

    /// The next step, when `elsewhere` bytes of the limit are taken by whoever records it.
    pub(crate) fn next_beside(&mut self, elsewhere: usize) -> Option<Frontier<S>> {
        if matches!(self.stage, Stage::Ended(_)) {
            return None;
        }
        // Room for this level, for the four children each state may have, and for the spare.
        let queue = 6 * size_of_val(self.current.as_slice());
        let memory = Allowance {
            limit: self.limit,
            spoken_for: elsewhere + queue,
        };
        if Arc::get_mut(&mut self.spare).is_none() {
            self.spare = Arc::default();
        }
        let out = Arc::make_mut(&mut self.spare);
        out.clear();
        if matches!(self.stage, Stage::Fresh) {
            self.rule.seed(out);
        } else {
            // Parents are only read back by a timeline, which stops long before 2^32 states.
            let first = self.states_before as u32;
            let result = memory
                .check(self.rule.bytes())
                .and_then(|()| self.rule.expand(&self.current, first, out, memory));
            if result.is_err() || out.is_empty() {
                self.stage = Stage::Ended(result);
                return None;
            }
            self.step += 1;
        }
        self.states_before += self.current.len() as u64;
        std::mem::swap(&mut self.current, &mut self.spare);
        self.stage = if self.rule.found_goal() {
            Stage::Ended(Ok(()))
        } else {
            Stage::Running
        };
        Some(Frontier {
            nodes: Arc::clone(&self.current),
            lattice: self.lattice,
            context: self.context,
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.rule.bytes()
            + size_of_val(self.current.as_slice())
            + size_of_val(self.spare.as_slice())
    }
}

impl<S: State> Iterator for Search<S> {
    type Item = Frontier<S>;

    fn next(&mut self) -> Option<Frontier<S>> {
        self.next_beside(0)
    }
}

impl<S: State> FusedIterator for Search<S> {}
