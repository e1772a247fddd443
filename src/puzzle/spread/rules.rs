//! The rules, stated once. A state's tag is the number of the ripe cell that its wave comes from.

use std::sync::Arc;

use super::tray::Tray;
use crate::grid::{BitGrid, Grid, Pos};
use crate::search::{Aim, Move, RawState, Rules, Sealed, SearchState, Summary, Tag};

const NO_SOURCE: Tag = Tag::MAX;

/// A cell that is ripe, and what has ripened it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// The cell, ripe on day 0, whose wave has got here first.
    pub source: Pos,
}

impl Sealed for State {}

impl SearchState for State {
    type Answer = Option<u64>;

    fn pos(&self) -> Pos {
        self.pos
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Right,
    OneSource,
    SourceBySource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotUnripe {
    FromTheStart,
    /// The flood of that source has had its turn, and has taken the cell.
    Flooded(Tag),
}

#[derive(Clone)]
pub struct SpreadRules {
    pub tray: Tray,
    pub variant: Variant,
    /// For floods that take turns, the source whose flood takes each cell. With that known they can
    /// run side by side, so that step k is day k here too.
    owners: Option<Arc<Grid<Tag>>>,
}

impl SpreadRules {
    pub fn new(tray: &Tray, variant: Variant) -> Self {
        Self {
            tray: tray.clone(),
            variant,
            owners: (variant == Variant::SourceBySource).then(|| Arc::new(owners(tray))),
        }
    }

    pub fn start_count(&self) -> usize {
        match self.variant {
            Variant::OneSource => self.tray.sources.len().min(1),
            Variant::Right | Variant::SourceBySource => self.tray.sources.len(),
        }
    }

    /// How many cells stay unripe once a search has reached that many.
    pub fn still_unripe(&self, reached: u64) -> u64 {
        (self.tray.unripe + self.start_count() as u64).saturating_sub(reached)
    }
}

fn owners(tray: &Tray) -> Grid<Tag> {
    let size = tray.size();
    let mut owners = Grid::filled(size, NO_SOURCE);
    let mut to_visit = Vec::new();
    for (number, source) in (0..).zip(tray.ripe.positions()) {
        to_visit.push(source);
        while let Some(pos) = to_visit.pop() {
            for next in size.neighbours(pos) {
                if owners[next] == NO_SOURCE && !tray.ripe.get(next) && !tray.empty.get(next) {
                    owners[next] = number;
                    to_visit.push(next);
                }
            }
        }
    }
    owners
}

impl Rules for SpreadRules {
    type State = State;
    type Refusal = NotUnripe;

    const AIM: Aim = Aim::EveryCell;

    fn walls(&self) -> &BitGrid {
        &self.tray.empty
    }

    fn starts(&self) -> Vec<RawState> {
        let sources = (0..)
            .zip(self.tray.ripe.positions())
            .take(self.start_count());
        sources.map(|(tag, pos)| RawState { pos, tag }).collect()
    }

    fn try_move(&self, attempt: Move) -> Result<Tag, NotUnripe> {
        let source = attempt.from.tag;
        match &self.owners {
            // To the right search a ripe cell is simply one that it has seen.
            _ if self.variant == Variant::Right => Ok(source),
            _ if self.tray.ripe.get(attempt.to) => Err(NotUnripe::FromTheStart),
            Some(owners) if owners[attempt.to] != source => {
                Err(NotUnripe::Flooded(owners[attempt.to]))
            }
            _ => Ok(source),
        }
    }

    fn spell_out(&self, state: RawState) -> State {
        State {
            pos: state.pos,
            source: self.tray.source(state.tag),
        }
    }

    fn class(&self, _source: Tag) -> u32 {
        0
    }

    fn is_as_good(&self, _source: Tag, _other: Tag) -> bool {
        true
    }

    /// A flood that may take one unripe cell may take all that it leads to.
    fn special_cells(&self) -> Option<&BitGrid> {
        Some(&self.tray.ripe)
    }

    fn answer(&self, summary: Summary) -> Option<u64> {
        (self.still_unripe(summary.distinct_states) == 0).then_some(summary.farthest)
    }
}
