//! The rows of a search puzzle's table of algorithms.

use super::algorithm::{Algorithm, Solver};
use crate::messages::{Message, search as words};
use crate::scene::{Flaw, StepUnit};
use crate::search::{Priority, Strategy};

/// An algorithm of a search puzzle: a strategy, and a variant of the rules.
#[derive(Clone, Copy, Debug)]
pub struct Method<Variant> {
    pub strategy: Strategy,
    pub variant: Variant,
}

/// A row of a search puzzle's table of algorithms.
pub type SearchSolver<Variant> = Solver<Method<Variant>>;

impl<Variant> SearchSolver<Variant> {
    pub const fn right(
        name: &'static str,
        summary: Message,
        strategy: Strategy,
        variant: Variant,
    ) -> Self {
        Self {
            algorithm: Algorithm::right(name, step_unit(strategy), summary),
            method: Method { strategy, variant },
        }
    }

    pub const fn wrong(
        name: &'static str,
        summary: Message,
        flaw: Flaw,
        strategy: Strategy,
        variant: Variant,
    ) -> Self {
        Self {
            algorithm: Algorithm::wrong(name, step_unit(strategy), summary, flaw),
            method: Method { strategy, variant },
        }
    }

    pub const fn dfs(variant: Variant) -> Self {
        Self::inexact(
            "dfs",
            words::DFS,
            words::DFS_CAVEAT,
            Strategy::Stack,
            variant,
        )
    }

    pub const fn greedy(variant: Variant) -> Self {
        let strategy = Strategy::Heap(Priority::Estimate);
        Self::inexact(
            "greedy",
            words::GREEDY,
            words::GREEDY_CAVEAT,
            strategy,
            variant,
        )
    }

    pub const fn dijkstra(variant: Variant) -> Self {
        let strategy = Strategy::Heap(Priority::Cost);
        Self::right("dijkstra", words::DIJKSTRA, strategy, variant)
    }

    pub const fn astar(variant: Variant) -> Self {
        let strategy = Strategy::Heap(Priority::CostPlusEstimate);
        Self::right("astar", words::ASTAR, strategy, variant)
    }

    const fn inexact(
        name: &'static str,
        summary: Message,
        caveat: Message,
        strategy: Strategy,
        variant: Variant,
    ) -> Self {
        Self {
            algorithm: Algorithm::inexact(name, step_unit(strategy), summary, caveat),
            method: Method { strategy, variant },
        }
    }
}

const fn step_unit(strategy: Strategy) -> StepUnit {
    match strategy {
        Strategy::ZeroOne => StepUnit::SidewaysMove,
        Strategy::Stack | Strategy::Heap(_) => StepUnit::Expansion,
        _ => StepUnit::Move,
    }
}
