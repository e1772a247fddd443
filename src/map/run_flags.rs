//! The algorithms that flags ask for, before the puzzle is known.

use std::path::Path;

use super::loaded::Map;
use crate::grid::Order;
use crate::messages::{Message, files as words};
use crate::program::is_program;
use crate::puzzle::{Algorithm, PuzzleSpec, RunConfig, UnknownName};
use crate::search::DEFAULT_MEMORY;

#[derive(Clone, Debug)]
pub struct RunFlags {
    pub algorithm: Option<String>,
    pub rival: Option<String>,
    pub order: Option<Order>,
    /// In bytes.
    pub memory: usize,
}

/// Why the flags do not fit a puzzle.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum RunFlagError {
    NoOrder(&'static PuzzleSpec),
    Unknown(UnknownName),
}

impl RunFlagError {
    pub fn message(&self) -> Message {
        match self {
            Self::NoOrder(spec) => words::order_misfits_puzzle(spec.name),
            Self::Unknown(name) => name.message(),
        }
    }
}

impl Default for RunFlags {
    fn default() -> Self {
        Self {
            algorithm: None,
            rival: None,
            order: None,
            memory: DEFAULT_MEMORY,
        }
    }
}

impl RunFlags {
    /// The flags that would ask for these algorithms.
    pub fn of(config: RunConfig, rival: Option<&Algorithm>, spec: &'static PuzzleSpec) -> Self {
        Self {
            algorithm: Some(config.algorithm.name.to_owned()),
            rival: rival.map(|rival| rival.name.to_owned()),
            order: spec.order.and(Some(config.order)),
            memory: config.memory,
        }
    }

    /// The user's own programs that stand for the algorithm, and for its rival.
    pub fn programs(&self) -> [Option<&Path>; 2] {
        [&self.algorithm, &self.rival].map(|name| {
            name.as_deref()
                .map(Path::new)
                .filter(|path| is_program(path))
        })
    }

    /// `default` is the algorithm to run if the flags name none that is built in.
    pub fn config(
        &self,
        spec: &'static PuzzleSpec,
        default: &'static Algorithm,
    ) -> Result<RunConfig, RunFlagError> {
        if self.order.is_some() && spec.order.is_none() {
            return Err(RunFlagError::NoOrder(spec));
        }
        let algorithm = match &self.algorithm {
            Some(_) if self.programs()[0].is_some() => default,
            Some(name) => spec.algorithm(name).map_err(RunFlagError::Unknown)?,
            None => default,
        };
        let usual = spec.config(algorithm);
        Ok(RunConfig {
            order: self.order.unwrap_or(usual.order),
            memory: self.memory,
            ..usual
        })
    }

    /// A built-in map that exposes a mistake opens beside it, unless flags choose otherwise.
    pub fn rival(&self, map: &Map) -> Result<Option<&'static Algorithm>, RunFlagError> {
        if self.programs()[1].is_some() {
            return Ok(None);
        }
        let suggested = map.origin.suggested_rival();
        let suggested = suggested.filter(|_| self.algorithm.is_none());
        let Some(name) = self.rival.as_deref().or(suggested) else {
            return Ok(None);
        };
        let rival = map.spec().algorithm(name).map_err(RunFlagError::Unknown)?;
        Ok(Some(rival))
    }
}
