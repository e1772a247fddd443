//! The rules, stated once. A state's tag is the number of the ripe cell that its wave comes from.

use std::sync::Arc;

use super::owners::Owners;
use super::tray::Tray;
use crate::grid::{BitGrid, Pos};
use crate::search::{Aim, Move, RawState, Rules, Sealed, SearchState, Summary, Tag};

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
    /// For floods that take turns.
    owners: Option<Arc<Owners>>,
}

impl SpreadRules {
    pub fn new(tray: &Tray, variant: Variant) -> Self {
        Self {
            tray: tray.clone(),
            variant,
            owners: (variant == Variant::SourceBySource).then(|| Arc::new(Owners::of(tray))),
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

impl Rules for SpreadRules {
    type State = State;
    type Refusal = NotUnripe;

    const AIM: Aim = Aim::EveryCell;

    fn walls(&self) -> &BitGrid {
        &self.tray.empty
    }

    fn starts(&self) -> impl Iterator<Item = RawState> {
        let sources = (0..)
            .zip(self.tray.ripe.positions())
            .take(self.start_count());
        sources.map(|(tag, pos)| RawState { pos, tag })
    }

    fn try_move(&self, attempt: Move) -> Result<Tag, NotUnripe> {
        let source = attempt.from.tag;
        match &self.owners {
            // To the right search a ripe cell is simply one that it has seen.
            _ if self.variant == Variant::Right => Ok(source),
            _ if self.tray.ripe.get(attempt.to) => Err(NotUnripe::FromTheStart),
            Some(owners) if owners.at(attempt.to) != source => {
                Err(NotUnripe::Flooded(owners.at(attempt.to)))
            }
            _ => Ok(source),
        }
    }

    fn get_ready(&self, work: usize) -> bool {
        self.owners
            .as_ref()
            .is_none_or(|owners| owners.work_out(work))
    }

    fn bytes(&self) -> usize {
        self.owners
            .as_ref()
            .map_or(0, |_| self.tray.size().cells() * size_of::<Tag>())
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
