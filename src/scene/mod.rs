//! The seam between puzzles and everything that shows them.
//!
//! A [`Run`] says what a moment looks like in roles, marks and sentences. Drawing, playback
//! and export see only this module, and never ask which puzzle they hold.

mod algorithm;
mod cell_grid;
mod cell_view;
mod panes;

pub use algorithm::{Algorithm, StepUnit};
pub use cell_grid::CellGrid;
pub use cell_view::{CellView, Hue, Label, LegendEntry, Mark, Role};
pub use panes::{Code, CodeLine, Layer, Layering, Note, Queue, Tone};

use crate::grid::{Pos, Size};
use crate::search::OutOfMemory;

/// The most seconds, and the largest budget.
pub const MAX_NUMBER: u64 = 1_000_000_000_000_000_000;

/// A place on the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub step: u64,
    /// With fine steps on, how many parts of the way to the next step are done.
    pub part: Option<u64>,
}

impl Moment {
    pub const fn at(step: u64) -> Self {
        Self { step, part: None }
    }

    pub fn parts_done(self) -> u64 {
        self.part.unwrap_or(0)
    }
}

/// What the user has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub layer: Option<u32>,
    pub cursor: Option<Pos>,
    /// Which visit to the cursor's cell is inspected, counted back from the newest.
    pub visit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingStatus {
    Recording,
    Done,
    Stopped(OutOfMemory),
}

/// How much of a run there is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunProgress {
    pub status: RecordingStatus,
    /// The last step that can be shown now. A simulation's lies beyond `last`.
    pub recorded: u64,
    /// The step that holds the answer, once that is known.
    pub last: Option<u64>,
    /// The number of steps after which the pictures come round again.
    pub period: Option<u64>,
    /// The states recorded.
    pub states: u64,
}

impl RunProgress {
    /// The step at which playing ends, as far as is known.
    pub fn end(self) -> u64 {
        self.last.unwrap_or(self.recorded)
    }
}

/// A step worth stopping at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub step: u64,
    pub symbol: char,
    pub hue: Hue,
}

/// One algorithm on one map. Every moment asked for must be within [`RunProgress::recorded`].
pub trait Run {
    fn size(&self) -> Size;
    fn algorithm(&self) -> &'static Algorithm;

    /// Records on for about `work` states.
    fn record(&mut self, work: usize);
    fn progress(&self) -> RunProgress;
    /// Readies a layer to be painted at full detail.
    fn prepare(&mut self, _layer: Option<u32>) {}

    /// How many fine steps lead from `step` to the next: at least 1.
    fn parts(&self, step: u64) -> u64;
    /// The fine position in a word or two.
    fn part_name(&self, at: Moment) -> String;

    fn paint(&self, at: Moment, selection: Selection, cell_grid: &mut CellGrid);
    fn legend(&self, at: Moment, selection: Selection) -> Vec<LegendEntry>;
    /// Where the action is.
    fn focus(&self, at: Moment) -> Option<Pos>;
    fn narrate(&self, at: Moment) -> String;
    /// The answer, when `at` is the step that holds it.
    fn answer(&self, at: Moment) -> Option<String>;
    /// The work done up to `at`, such as `41 entries`.
    fn work(&self, at: Moment) -> Option<String>;

    /// The first event at or after `step`.
    fn milestone_from(&self, step: u64) -> Option<Milestone>;
    /// The last event before `step`.
    fn milestone_before(&self, step: u64) -> Option<Milestone>;

    fn layering(&self) -> Option<Layering> {
        None
    }
    /// The layers so far, those with states waiting first.
    fn layers(&self, _at: Moment) -> Vec<Layer> {
        Vec::new()
    }
    fn layer_name(&self, _layer: u32) -> Vec<(Hue, String)> {
        Vec::new()
    }
    /// Paints a layer no larger than [`THUMBNAIL_SIDE`]; it need not be prepared.
    fn paint_thumbnail(&self, _at: Moment, _layer: u32, _canvas: &mut CellGrid) {}

    /// What there is to know about the cursor's cell, with at most `rows` visits listed.
    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> Vec<Note>;
    /// How many visits [`Selection::visit`] can choose among.
    fn visits(&self, _at: Moment, _lens: Selection) -> usize {
        0
    }
    /// The first `rows` of what waits.
    fn queue(&self, at: Moment, rows: usize) -> Queue;
    fn code(&self, at: Moment) -> Code;
}

/// The most spots along a side of a layer's small map.
pub const THUMBNAIL_SIDE: usize = 32;

/// Where two runs first part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence {
    /// Not in what has been recorded so far.
    Unknown,
    /// Not up to the last step; a simulation may part `later`.
    Never { later: Option<u64> },
    At {
        step: u64,
        pos: Option<Pos>,
        story: String,
    },
}

/// Two algorithms on one map and one timeline.
pub trait Comparison {
    fn sides(&self) -> [&dyn Run; 2];
    fn record(&mut self, work: usize);
    fn progress(&self) -> RunProgress;
    fn prepare(&mut self, layers: [Option<u32>; 2]);
    /// How many cells differ at `step`; `None` where the two steps cannot be compared.
    fn differing(&self, step: u64) -> Option<u64>;
    /// Flags the spots that hold a cell that differs.
    fn mark(&self, step: u64, cell_grid: &mut CellGrid);
    fn divergence(&self) -> Divergence;
}

impl RunProgress {
    /// The extent of two runs on one timeline: the shorter rests on its last step.
    pub fn shared_with(self, other: Self) -> Self {
        let status = match (self.status, other.status) {
            (RecordingStatus::Recording, _) | (_, RecordingStatus::Recording) => {
                RecordingStatus::Recording
            }
            (RecordingStatus::Done, status) | (status, _) => status,
        };
        let unfinished = [self, other]
            .into_iter()
            .filter(|side| side.status != RecordingStatus::Done);
        Self {
            status,
            recorded: unfinished
                .map(|side| side.recorded)
                .min()
                .unwrap_or(self.recorded.max(other.recorded)),
            last: self.last.zip(other.last).map(|(a, b)| a.max(b)),
            period: self.period.or(other.period),
            states: self.states + other.states,
        }
    }
}

/// The moment that `run` shows when the shared timeline is at `at`.
pub fn resting(run: &dyn Run, at: Moment) -> Moment {
    let recorded = run.progress().recorded;
    match at.part {
        _ if at.step >= recorded => Moment {
            step: recorded,
            part: at.part.map(|_| 0),
        },
        Some(part) if part >= run.parts(at.step) => Moment {
            step: at.step + 1,
            part: Some(0),
        },
        _ => at,
    }
}
