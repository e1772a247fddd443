//! A map on its way into the viewer, and how that is to begin.

use super::target::Target;
use crate::grid::Pos;
use crate::map::{Map, RunFlags};

/// Its map may still lack something that the user must supply.
#[derive(Clone, Debug)]
pub struct Opening {
    pub map: Map,
    pub run_flags: RunFlags,
    pub start: Start,
}

/// How a viewer begins.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub at: Target,
    pub is_playing: bool,
}

impl Default for Start {
    fn default() -> Self {
        Self {
            at: Target::Step(0),
            is_playing: false,
        }
    }
}

/// What a viewer looks at besides its step, as the command line names it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub layer: Option<String>,
    pub cursor: Option<Pos>,
    /// Fine steps are on, and that many of them are done beyond the step.
    pub fine: Option<u64>,
    pub predicts: bool,
    pub hides_panes: bool,
}
