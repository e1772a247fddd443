//! Every entry that a search has pushed, in that order, and the visits that they make to each cell.

use std::ops::Range;

use super::first_visits::FirstVisits;
use super::ids::EntryId;
use super::revisits::Revisits;
use super::tags::Tags;
use crate::grid::{BitGrid, Pos, Size};
use crate::search::{RawState, Tag};
use crate::storage::{BitList, CountList, PlaceList};

pub struct Entries {
    places: PlaceList,
    tags: Tags,
    /// How many pops came before each entry. Whatever the order of the pops, this never falls, so
    /// the entries that one pop pushed are found by bisection.
    pops_before: CountList,
    /// The entries that have no parent. Mostly they all come first.
    starts: Vec<Range<EntryId>>,
    reached: BitGrid,
    first_visits: FirstVisits,
    is_revisit: BitList,
    revisits: Revisits,
}

impl Entries {
    pub(super) fn new(size: Size) -> Self {
        Self {
            places: PlaceList::new(size),
            tags: Tags::default(),
            pops_before: CountList::default(),
            starts: Vec::new(),
            reached: BitGrid::empty(size),
            first_visits: FirstVisits::new(size),
            is_revisit: BitList::default(),
            revisits: Revisits::new(size),
        }
    }

    /// Each state comes with the number of pops before it. A short loop for each list is much
    /// faster than one loop for all.
    #[inline]
    pub(super) fn extend(&mut self, pushes: impl Iterator<Item = (u32, RawState)> + Clone) {
        let first = self.len();
        let cells = pushes.clone().map(|(_, state)| state.pos);
        self.places.extend(cells.clone());
        self.tags.extend(pushes.clone().map(|(_, state)| state.tag));
        self.pops_before.extend(pushes.map(|(pops, _)| pops));
        self.is_revisit
            .extend(cells.clone().map(|pos| self.reached.test_and_set(pos)));
        for (entry, pos) in (first..).zip(cells) {
            if self.is_revisit.get(entry) {
                self.revisits.push(pos, entry);
            } else {
                self.first_visits.insert(pos, entry);
            }
        }
    }

    /// The next entry has no parent.
    pub(super) fn expect_start(&mut self) {
        let next = self.len();
        match self.starts.last_mut() {
            Some(starts) if starts.end == next => starts.end += 1,
            _ => self.starts.push(next..next + 1),
        }
    }

    pub fn size(&self) -> Size {
        self.reached.size()
    }

    pub fn len(&self) -> EntryId {
        self.places.len()
    }

    #[inline]
    pub fn pos(&self, entry: EntryId) -> Pos {
        self.places.get(entry)
    }

    #[inline]
    pub fn tag(&self, entry: EntryId) -> Tag {
        self.tags.get(entry)
    }

    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn state(&self, entry: EntryId) -> RawState {
        RawState {
            pos: self.pos(entry),
            tag: self.tag(entry),
        }
    }

    pub fn is_start(&self, entry: EntryId) -> bool {
        self.latest_start(entry) == Some(entry)
    }

    /// The entry itself, if it is a start, or else the last one before it.
    pub(super) fn latest_start(&self, entry: EntryId) -> Option<EntryId> {
        let begun = self.starts.partition_point(|starts| starts.start <= entry);
        Some(entry.min(self.starts[..begun].last()?.end - 1))
    }

    /// Whether an earlier entry lies on the same cell.
    pub fn is_revisit(&self, entry: EntryId) -> bool {
        self.is_revisit.get(entry)
    }

    pub fn first_revisit_among(&self, entries: Range<EntryId>) -> Option<EntryId> {
        self.is_revisit.first_in(entries)
    }

    pub fn count_revisits_among(&self, entries: Range<EntryId>) -> u32 {
        self.is_revisit.count_in(entries)
    }

    pub(super) fn pops_before(&self, entry: EntryId) -> u32 {
        self.pops_before.get(entry)
    }

    /// How many entries there are once that many pops have pushed theirs.
    pub(super) fn count_after(&self, pops: u32) -> EntryId {
        self.pops_before.count_below(pops + 1)
    }

    /// The cells on which any entry lies.
    pub fn reached(&self) -> &BitGrid {
        &self.reached
    }

    /// The first entry on each cell, and in each block of cells.
    pub fn first_visits(&self) -> &FirstVisits {
        &self.first_visits
    }

    /// The entries on a cell before entry `end`, newest first.
    pub fn visits(&self, pos: Pos, end: EntryId) -> impl Iterator<Item = EntryId> {
        let first = self.first_visits.at(pos).filter(|&first| first < end);
        self.revisits.before(pos, end).chain(first)
    }

    /// How many those are.
    pub fn count_visits(&self, pos: Pos, end: EntryId) -> usize {
        let has_first = self.first_visits.at(pos).is_some_and(|first| first < end);
        self.count_revisits(pos, end) + usize::from(has_first)
    }

    /// The same without the first.
    pub fn count_revisits(&self, pos: Pos, end: EntryId) -> usize {
        self.revisits.before(pos, end).len()
    }

    pub(super) fn bytes(&self) -> usize {
        let of_entries = self.places.bytes() + self.tags.bytes() + self.pops_before.bytes();
        let of_cells = self.reached.bytes() + self.first_visits.bytes();
        of_entries + of_cells + self.is_revisit.bytes() + self.revisits.bytes()
    }
}
