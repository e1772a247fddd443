//! The tags that occur in a search, each as a layer of the map.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::grid::{Pos, Region, Size};
use crate::history::{Entries, EntryId, FirstVisits, Snapshot};
use crate::scene::{Layer, THUMBNAIL_SIDE};
use crate::search::Tag;

const NEVER: EntryId = EntryId::MAX;
/// A generous figure for a layer's place in the list and in the hash map.
const BYTES_PER_LAYER: usize = 32;
/// A stack can hold most of a search. Of a deeper one than this, the layers show no counts.
const DEEPEST_COUNTED: u32 = 1 << 14;

/// The first entry with its tag.
#[derive(Clone, Copy)]
pub struct Opening {
    pub tag: Tag,
    pub entry: EntryId,
}

/// The layer on the main map, at full detail.
struct Detail {
    tag: Tag,
    first_visits: FirstVisits,
}

pub struct TagLayers {
    /// In the order in which they occur.
    openings: Vec<Opening>,
    /// Each tag's place in `openings`.
    places: FxHashMap<Tag, usize>,
    /// For each layer, a coarse grid of the earliest entry in each block: enough for a small map,
    /// and of a fixed size however large the map is.
    sketches: Vec<EntryId>,
    sketch_size: Size,
    /// A block's side is `1 << shift` cells.
    shift: u32,
    detail: Option<Detail>,
    entries_seen: EntryId,
}

impl TagLayers {
    pub fn new(size: Size) -> Self {
        let side = size
            .rows
            .max(size.cols)
            .div_ceil(THUMBNAIL_SIDE)
            .next_power_of_two();
        Self {
            openings: Vec::new(),
            places: FxHashMap::default(),
            sketches: Vec::new(),
            sketch_size: size.in_blocks(side),
            shift: side.ilog2(),
            detail: None,
            entries_seen: 0,
        }
    }

    /// Takes in the entries that have been pushed since the last call.
    pub fn catch_up(&mut self, entries: &Entries) {
        // Children follow their parents, so entries come in long runs of one tag.
        for run in entries.tags()[self.entries_seen as usize..].chunk_by(|a, b| a == b) {
            let tag = run[0];
            let first = self.entries_seen;
            self.entries_seen += run.len() as EntryId;
            let sketch = self.open(tag, first) * self.sketch_size.cells();
            let mut detail = self.detail.as_mut().filter(|detail| detail.tag == tag);
            for entry in first..self.entries_seen {
                let pos = entries.pos(entry);
                let block = Pos::new(pos.row >> self.shift, pos.col >> self.shift);
                let earliest = &mut self.sketches[sketch + self.sketch_size.index(block)];
                if *earliest == NEVER {
                    *earliest = entry;
                }
                if let Some(detail) = &mut detail {
                    detail.first_visits.insert(pos, entry);
                }
            }
        }
    }

    /// The tag's place, which it gets now if it has none.
    fn open(&mut self, tag: Tag, entry: EntryId) -> usize {
        *self.places.entry(tag).or_insert_with(|| {
            self.openings.push(Opening { tag, entry });
            self.sketches
                .resize(self.openings.len() * self.sketch_size.cells(), NEVER);
            self.openings.len() - 1
        })
    }

    /// One pass over the entries, so that every later frame of this layer is cheap.
    pub fn prepare(&mut self, entries: &Entries, tag: Option<Tag>) {
        if self.detail.as_ref().map(|detail| detail.tag) == tag {
            return;
        }
        self.detail = tag.map(|tag| {
            let mut first_visits = FirstVisits::new(entries.size());
            let first = self
                .places
                .get(&tag)
                .map_or(entries.len(), |&place| self.openings[place].entry);
            for (entry, &other) in (first..).zip(&entries.tags()[first as usize..]) {
                if other == tag {
                    first_visits.insert(entries.pos(entry), entry);
                }
            }
            Detail { tag, first_visits }
        });
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.places.contains_key(&tag)
    }

    /// The first entry with that tag on each cell, if that layer has been prepared.
    pub fn detail(&self, tag: Tag) -> Option<&FirstVisits> {
        let detail = self.detail.as_ref().filter(|detail| detail.tag == tag)?;
        Some(&detail.first_visits)
    }

    /// Gives the earliest entry with that tag in a region, rounded to the blocks of a small map.
    pub fn sketch(&self, tag: Tag) -> impl Fn(Region) -> Option<EntryId> {
        let place = self.places.get(&tag).copied();
        move |region| {
            let sketch = &self.sketches[place? * self.sketch_size.cells()..];
            let blocks = region.in_blocks(self.shift).positions();
            blocks
                .map(|block| sketch[self.sketch_size.index(block)])
                .min()
        }
    }

    /// The layers whose first entry is among these.
    pub fn opened_by(&self, entries: Range<EntryId>) -> &[Opening] {
        let before = |end| self.openings.partition_point(|opening| opening.entry < end);
        &self.openings[before(entries.start)..before(entries.end)]
    }

    /// The layers reached so far, those with entries waiting first.
    pub fn list(&self, snapshot: &Snapshot<'_>) -> Vec<Layer> {
        let openings = self.opened_by(0..snapshot.end());
        let counts = self.count_waiting(snapshot, openings.len());
        let layer = |(place, opening): (usize, &Opening)| Layer {
            id: opening.tag,
            waiting: counts.as_ref().map(|counts| counts[place]),
        };
        let layers = openings.iter().enumerate().map(layer);
        let (mut active, idle): (Vec<_>, Vec<_>) =
            layers.partition(|layer| layer.waiting > Some(0));
        active.extend(idle);
        active
    }

    fn count_waiting(&self, snapshot: &Snapshot<'_>, layers: usize) -> Option<Vec<u32>> {
        let entries = snapshot.history.entries();
        let gathered: Vec<Tag>;
        let tags = match snapshot.waiting_range() {
            Some(range) => &entries.tags()[range.start as usize..range.end as usize],
            None if snapshot.waiting_count() <= DEEPEST_COUNTED => {
                gathered = snapshot.waiting().map(|entry| entries.tag(entry)).collect();
                &gathered
            }
            None => return None,
        };
        let mut counts = vec![0; layers];
        for run in tags.chunk_by(|a, b| a == b) {
            counts[self.places[&run[0]]] += run.len() as u32;
        }
        Some(counts)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.sketches.as_slice()) + BYTES_PER_LAYER * self.openings.len()
    }
}
