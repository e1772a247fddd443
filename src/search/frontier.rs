//! The states of one step, as the library hands them out.

use std::fmt;
use std::sync::Arc;

use super::padded::PaddedIndex;
use super::rules::RawState;
use super::state::SearchState;
use super::step::Node;
use super::strategy::Plan;

/// The states of one step, in the order found. It is a shared handle, cheap to clone.
#[derive(Clone)]
pub struct Frontier<S> {
    pub(super) nodes: Arc<[Node]>,
    pub(super) index: PaddedIndex,
    pub(super) plan: Arc<dyn Plan<S>>,
}

impl<S: SearchState> Frontier<S> {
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
        self.nodes.iter().map(|node| {
            self.plan.spell_out(RawState {
                pos: self.index.pos(node.cell),
                tag: node.tag,
            })
        })
    }
}

impl<S: SearchState> fmt::Debug for Frontier<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
