//! An algorithm, and the settings with which it is run.

use crate::grid::Order;
use crate::messages::Message;
use crate::scene::{Flaw, RunInfo, StepUnit};

/// What every algorithm has, whatever its puzzle.
#[derive(Debug)]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: Message,
    pub step_unit: StepUnit,
    /// What is wrong with it, if it is a classic mistake.
    pub flaw: Option<Flaw>,
    /// For an algorithm that is no mistake, why its answer may still not be the judge's.
    pub caveat: Option<Message>,
}

impl Algorithm {
    pub const fn right(name: &'static str, step_unit: StepUnit, summary: Message) -> Self {
        Self {
            name,
            summary,
            step_unit,
            flaw: None,
            caveat: None,
        }
    }

    pub const fn wrong(
        name: &'static str,
        step_unit: StepUnit,
        summary: Message,
        flaw: Flaw,
    ) -> Self {
        Self {
            name,
            summary,
            step_unit,
            flaw: Some(flaw),
            caveat: None,
        }
    }

    pub const fn inexact(
        name: &'static str,
        step_unit: StepUnit,
        summary: Message,
        caveat: Message,
    ) -> Self {
        Self {
            name,
            summary,
            step_unit,
            flaw: None,
            caveat: Some(caveat),
        }
    }

    /// How a run of it introduces itself.
    pub fn info(&self) -> RunInfo {
        RunInfo {
            name: self.name.to_owned(),
            step_unit: self.step_unit,
            flaw: self.flaw.clone(),
            caveat: self.caveat.clone(),
        }
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Algorithm {}

/// A row of a puzzle's table of algorithms: what it is called, and how that puzzle runs it.
pub struct Solver<Method> {
    pub algorithm: Algorithm,
    pub method: Method,
}

impl<Method: Copy> Solver<Method> {
    pub fn algorithms(table: &'static [Self]) -> Vec<&'static Algorithm> {
        table.iter().map(|solver| &solver.algorithm).collect()
    }

    /// How to run `algorithm`, which comes from the same table.
    pub fn method_of(table: &[Self], algorithm: &Algorithm) -> Method {
        let row = table.iter().find(|solver| solver.algorithm == *algorithm);
        row.unwrap_or(&table[0]).method
    }
}

/// An algorithm, and how to run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunConfig {
    pub algorithm: &'static Algorithm,
    pub order: Order,
    /// In bytes.
    pub memory: usize,
}
