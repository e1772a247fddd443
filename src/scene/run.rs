//! One algorithm on one map, as three jobs: recording it, painting it and explaining it.
//!
//! Every moment asked for must be within [`RunProgress::recorded`].

use std::ops::RangeInclusive;

use super::cell_grid::CellGrid;
use super::cell_view::Hue;
use super::info::RunInfo;
use super::layers::{LayerId, Layers};
use super::panes::{CodeLine, Cycle, NoteList, Output, Pane, Sentence, WaitingList};
use super::program::{Finding, SourceView};
use super::progress::{Moment, Readiness, RunProgress};
use super::quiz::Quiz;
use super::sign::Sign;
use crate::grid::{Pos, Size};
use crate::messages::Message;

/// What the user has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub layer: Option<LayerId>,
    pub cursor: Option<Pos>,
    /// Which visit to the cursor's cell is inspected, counted back from the newest.
    pub visit: usize,
}

/// A step worth stopping at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub step: u64,
    pub symbol: char,
    pub hue: Hue,
}

/// The steps of a run, worked out a slice at a time.
pub trait Recording {
    fn info(&self) -> &RunInfo;
    /// Records on for about `work` states.
    fn record(&mut self, work: usize);
    fn progress(&self) -> RunProgress;
    /// How many fine steps lead from `step` to the next: at least 1.
    fn parts(&self, step: u64) -> u64;
    /// The first milestone at or after `step`.
    fn milestone_from(&self, step: u64) -> Option<Milestone>;
    /// The last milestone before `step`.
    fn milestone_before(&self, step: u64) -> Option<Milestone>;
    /// The fine moments at which those steps visit a cell, in any order. Of very many, it may give
    /// only the earliest and the latest few.
    fn visits_to(&self, pos: Pos, steps: RangeInclusive<u64>) -> Vec<Moment>;
}

/// What a moment looks like.
pub trait Picture {
    fn size(&self) -> Size;
    fn paint(&self, at: Moment, selection: Selection, cell_grid: &mut CellGrid);
    /// The legend's words for something that has been drawn.
    fn meaning(&self, at: Moment, selection: Selection, sign: Sign) -> Message;
    /// Where the action is.
    fn focus(&self, _at: Moment) -> Option<Pos> {
        None
    }
    fn layers(&self) -> Option<&dyn Layers> {
        None
    }
    /// Paints one step of the cycle, for a small map.
    fn paint_in_cycle(&self, step: u64, cell_grid: &mut CellGrid) {
        self.paint(Moment::at(step), Selection::default(), cell_grid);
    }
    /// Does about `work` states' worth of what that picture needs beyond the recording. Until it
    /// is ready, it is painted in part.
    fn prepare(&mut self, _at: Moment, _selection: Selection, _work: usize) -> Readiness {
        Readiness::Ready
    }
    /// While the future is hidden, no picture or word of a moment may draw on a later one.
    fn hide_future(&mut self, _is_hidden: bool) {}
}

/// What there is to say about a moment.
pub trait Explanation {
    /// At least one sentence, and the most telling first: the rest may not fit.
    fn narrate(&self, at: Moment, selection: Selection) -> Vec<Sentence>;
    /// The fine position in a word or two.
    fn part_name(&self, at: Moment) -> Message;
    /// The answer, when `at` is the step that holds it.
    fn answer(&self, at: Moment) -> Option<Message>;
    /// The work done up to `at`, such as `41 entries`.
    fn work(&self, _at: Moment) -> Option<Message> {
        None
    }
    /// What there is to know about the cursor's cell, with at most `rows` visits listed.
    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> NoteList;
    /// How many visits [`Selection::visit`] can choose among.
    fn visits(&self, _at: Moment, _selection: Selection) -> usize {
        0
    }
    /// The pseudocode of a built-in algorithm.
    fn code(&self, _at: Moment) -> Vec<CodeLine> {
        Vec::new()
    }
    /// What a user's program has in its place.
    fn source(&self, _at: Moment) -> Option<SourceView<'_>> {
        None
    }
    /// What the audit of a user's program has found.
    fn finding(&self) -> Option<&Finding> {
        None
    }
    /// A built-in algorithm has one.
    fn quiz(&self) -> Option<&dyn Quiz> {
        None
    }

    /// The panes that it has at every step, the most wanted first. Each of the methods below
    /// fills one, so a run that lacks a pane needs no method for it.
    fn panes(&self, has_fine_steps: bool) -> Vec<Pane>;
    /// The first `rows` of what waits.
    fn waiting(&self, _at: Moment, _rows: usize) -> WaitingList {
        WaitingList::default()
    }
    fn moves(&self, _at: Moment) -> NoteList {
        NoteList::default()
    }
    /// It comes before the other panes, at a moment that shows a route of several legs.
    fn legs(&self, _at: Moment) -> Option<NoteList> {
        None
    }
    fn cycle(&self, _at: Moment) -> Cycle {
        Cycle::default()
    }
    fn output(&self, _at: Moment, _room: Size) -> Output {
        Output::default()
    }
}

pub trait Run: Recording + Picture + Explanation {
    /// The moment that this run shows when a timeline that it shares is at `at`.
    fn resting_at(&self, at: Moment) -> Moment {
        let recorded = self.progress().recorded;
        match at.part {
            _ if at.step >= recorded => Moment {
                step: recorded,
                part: at.part.map(|_| 0),
            },
            Some(part) if part >= self.parts(at.step) => Moment {
                step: at.step + 1,
                part: Some(0),
            },
            _ => at,
        }
    }
}

impl<T: Recording + Picture + Explanation> Run for T {}
