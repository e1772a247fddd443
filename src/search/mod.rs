//! The search engine: a puzzle's [`Rules`] and a [`Strategy`] make a lazy [`Search`].
//!
//! A puzzle states its rules once, and knows nothing of queues. A strategy is written once, and
//! knows nothing of keys or budgets. Inside the engine a state is a cell and one number, its
//! [`Tag`]; only a [`Frontier`] spells it out as the puzzle's own type.

mod bit_set;
mod bit_tables;
mod frontier;
mod iterator;
mod memory;
mod mover;
mod one_by_one;
mod open_entries;
mod padded;
mod queue;
mod route;
mod rules;
mod state;
mod step;
mod strategy;
mod visited;
mod walls_only;
mod zero_one;

pub use frontier::Frontier;
pub use iterator::Search;
pub use memory::OutOfMemory;
pub use state::SearchState;

pub(crate) use iterator::Advance;
pub(crate) use memory::{Allowance, DEFAULT_MEMORY, MIB};
pub(crate) use one_by_one::OneByOne;
pub(crate) use open_entries::Priority;
pub(crate) use route::moves_back;
pub(crate) use rules::{Aim, Move, RawState, Rules, Summary, Tag};
pub(crate) use state::Sealed;
pub(crate) use step::{MOST_GROWTH_AT_ONCE, Node};
pub(crate) use strategy::{OpenSet, Strategy};
pub(crate) use walls_only::WallsOnly;
