//! Every entry that a search has pushed, in that order, and the visits that they make to each cell.

use super::first_visits::FirstVisits;
use super::revisits::Revisits;
use crate::grid::{Pos, Size};
use crate::search::{RawState, Tag};

/// An entry's place in the order pushed. One state may have several entries.
pub type EntryId = u32;

/// Where an entry comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Start,
    /// The entry that was popped last has pushed it.
    LatestPop,
}

/// In `origins`, the bit that marks a start.
const IS_START: u32 = 1 << 31;

pub struct Entries {
    size: Size,
    /// Row in the high half, column in the low.
    places: Vec<u32>,
    tags: Vec<Tag>,
    /// How many pops came before each entry. Whatever the order of the pops, this never falls, so
    /// the entries that one pop pushed are found by bisection.
    origins: Vec<u32>,
    first_visits: FirstVisits,
    revisits: Revisits,
    /// Each entry that set a bit which no tag had before, with the bits of all tags up to it.
    pooled: Vec<(EntryId, Tag)>,
    all_bits: Tag,
}

impl Entries {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            places: Vec::new(),
            tags: Vec::new(),
            origins: Vec::new(),
            first_visits: FirstVisits::new(size),
            revisits: Revisits::new(size.cells()),
            pooled: Vec::new(),
            all_bits: 0,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, state: RawState, origin: Origin, pops_before: u32) {
        let entry = self.len();
        self.places
            .push((state.pos.row << 16 | state.pos.col) as u32);
        self.tags.push(state.tag);
        self.origins.push(match origin {
            Origin::Start => pops_before | IS_START,
            Origin::LatestPop => pops_before,
        });
        let cell = self.size.index(state.pos);
        if self.first_visits.has(cell) {
            self.revisits.push(cell, entry);
        } else {
            self.first_visits.insert(state.pos, entry);
        }
        if state.tag & !self.all_bits != 0 {
            self.all_bits |= state.tag;
            self.pooled.push((entry, self.all_bits));
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn len(&self) -> EntryId {
        self.places.len() as EntryId
    }

    pub fn pos(&self, entry: EntryId) -> Pos {
        let place = self.places[entry as usize] as usize;
        Pos::new(place >> 16, place & 0xffff)
    }

    pub fn tag(&self, entry: EntryId) -> Tag {
        self.tags[entry as usize]
    }

    /// Every entry's tag.
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    pub fn state(&self, entry: EntryId) -> RawState {
        RawState {
            pos: self.pos(entry),
            tag: self.tag(entry),
        }
    }

    pub fn is_start(&self, entry: EntryId) -> bool {
        self.origins[entry as usize] & IS_START != 0
    }

    /// Whether an earlier entry lies on the same cell.
    pub fn is_revisit(&self, entry: EntryId) -> bool {
        self.first_visits.at(self.pos(entry)) != Some(entry)
    }

    pub(super) fn pops_before(&self, entry: EntryId) -> u32 {
        self.origins[entry as usize] & !IS_START
    }

    /// How many entries there are once that many pops have pushed theirs.
    pub(super) fn count_after(&self, pops: u32) -> EntryId {
        self.origins
            .partition_point(|&origin| origin & !IS_START <= pops) as EntryId
    }

    /// The first entry on each cell, and in each block of cells.
    pub fn first_visits(&self) -> &FirstVisits {
        &self.first_visits
    }

    /// The entries on a cell before entry `end`, newest first.
    pub fn visits(&self, pos: Pos, end: EntryId) -> impl Iterator<Item = EntryId> {
        let first = self.first_visits.at(pos).filter(|&first| first < end);
        first.into_iter().flat_map(move |first| {
            self.revisits
                .before(self.size.index(pos), end)
                .chain([first])
        })
    }

    /// The bits of the tags of all entries before `end`, together.
    pub fn pooled(&self, end: EntryId) -> Tag {
        let latest = self.pooled.iter().rfind(|&&(entry, _)| entry < end);
        latest.map_or(0, |&(_, bits)| bits)
    }

    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(self.places.as_slice()) + self.first_visits.bytes() + self.revisits.bytes()
    }
}
