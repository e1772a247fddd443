//! The tags that occur in a search, each as a layer of the map.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::grid::{Pos, Region, Size};
use crate::history::{Entries, EntryId, FirstVisits, History, Snapshot};
use crate::scene::{Emblem, Hue, Layer, LayerStatus};
use crate::search::Tag;

const NEVER: EntryId = EntryId::MAX;
/// The most blocks along a side of a layer's sketch.
const SKETCH_SIDE: usize = 32;
/// A generous figure for a layer's place in the list and in the hash map.
const BYTES_PER_LAYER: usize = 48;
/// A stack can hold most of a search. Of a deeper one than this, the layers show no counts.
const DEEPEST_COUNTED: u32 = 1 << 14;
/// Up to this many layers, one whose item's colour is taken gets a spare colour.
const FEW: usize = 4;

/// The first entry with its tag.
#[derive(Clone, Copy)]
pub struct Opening {
    pub tag: Tag,
    pub entry: EntryId,
    /// The colour of its wave.
    pub hue: Hue,
    /// Its parent's tag, and the item that it picked up.
    entrance: Option<(Tag, Emblem)>,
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
    /// The colours that no item on the map has, and no wave yet.
    spare_hues: Vec<Hue>,
    is_crowded: bool,
}

impl TagLayers {
    pub fn new(size: Size, spare_hues: Vec<Hue>) -> Self {
        let side = size
            .rows
            .max(size.cols)
            .div_ceil(SKETCH_SIDE)
            .next_power_of_two();
        Self {
            openings: Vec::new(),
            places: FxHashMap::default(),
            sketches: Vec::new(),
            sketch_size: size.in_blocks(side),
            shift: side.ilog2(),
            detail: None,
            entries_seen: 0,
            spare_hues,
            is_crowded: false,
        }
    }

    /// Takes in the entries that have been pushed since the last call. `item` tells what one of
    /// them has picked up.
    pub fn catch_up(&mut self, history: &History, item: impl Fn(EntryId) -> Option<Emblem>) {
        let entries = history.entries();
        // Children follow their parents, so entries come in long runs of one tag.
        for run in entries.tags()[self.entries_seen as usize..].chunk_by(|a, b| a == b) {
            let tag = run[0];
            let first = self.entries_seen;
            self.entries_seen += run.len() as EntryId;
            let place = self.place(tag).unwrap_or_else(|| {
                let parent = history.parent(first).map(|parent| entries.tag(parent));
                self.open(tag, first, parent.zip(item(first)))
            });
            let sketch = place * self.sketch_size.cells();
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

    /// Gives a new tag its place, and the colour of the item that led to it.
    fn open(&mut self, tag: Tag, entry: EntryId, entrance: Option<(Tag, Emblem)>) -> usize {
        let place = self.openings.len();
        let mut hue = entrance.map_or(Hue::Base, |(_, item)| item.hue);
        if !self.is_crowded && self.with_hue(hue).is_some() {
            match self.spare_hues.pop().filter(|_| place < FEW) {
                Some(spare) => hue = spare,
                None => self.is_crowded = true,
            }
        }
        self.openings.push(Opening {
            tag,
            entry,
            hue,
            entrance,
        });
        self.places.insert(tag, place);
        self.sketches
            .resize(self.openings.len() * self.sketch_size.cells(), NEVER);
        place
    }

    /// Whether there are so many waves that their colours no longer tell them apart.
    pub fn is_crowded(&self) -> bool {
        self.is_crowded
    }

    pub fn count(&self) -> usize {
        self.openings.len()
    }

    pub fn hue(&self, tag: Tag) -> Hue {
        self.place(tag)
            .map_or(Hue::Base, |place| self.openings[place].hue)
    }

    /// How many layers open before it.
    pub fn place(&self, tag: Tag) -> Option<usize> {
        self.places.get(&tag).copied()
    }

    pub fn set_hue(&mut self, tag: Tag, hue: Hue) {
        self.openings[self.places[&tag]].hue = hue;
    }

    /// The first layer whose wave has that colour.
    pub fn with_hue(&self, hue: Hue) -> Option<Tag> {
        let opening = self.openings.iter().find(|opening| opening.hue == hue)?;
        Some(opening.tag)
    }

    /// The side of a block of the sketches, in cells.
    pub fn sketch_block(&self) -> usize {
        1 << self.shift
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

    /// Gives the earliest entry with that tag in a region that is made of whole blocks.
    pub fn sketch(&self, tag: Tag) -> impl Fn(Region) -> Option<EntryId> {
        let place = self.place(tag);
        move |region| {
            let sketch = &self.sketches[place? * self.sketch_size.cells()..];
            let blocks = region.blocks_touched(self.shift).positions();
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

    /// A few layers are all listed, in the order in which they open. Of a crowd, only those so far
    /// are: the `followed` one, then those with entries waiting, then the rest.
    pub fn list(&self, snapshot: &Snapshot<'_>, followed: Option<Tag>) -> Vec<Layer> {
        let opened = self.opened_by(0..snapshot.end()).len();
        let listed = if self.is_crowded {
            opened
        } else {
            self.count()
        };
        let counts = self.count_waiting(snapshot, opened);
        let status = |place: usize| match counts.as_ref().filter(|_| !snapshot.is_final)?.get(place)
        {
            None => Some(LayerStatus::NotYet),
            Some(0) => Some(LayerStatus::Idle),
            Some(&states) => Some(LayerStatus::Waiting(states)),
        };
        let layer = |(place, opening): (usize, &Opening)| Layer {
            id: opening.tag,
            status: status(place),
            entrance: opening.entrance,
        };
        let layers = self.openings[..listed].iter().enumerate().map(layer);
        if !self.is_crowded {
            return layers.collect();
        }
        let is_first = |layer: &Layer| {
            followed == Some(layer.id) || matches!(layer.status, Some(LayerStatus::Waiting(_)))
        };
        let (mut first, rest): (Vec<_>, Vec<_>) = layers.partition(is_first);
        if let Some(place) = first.iter().position(|layer| followed == Some(layer.id)) {
            first[..=place].rotate_right(1);
        }
        first.extend(rest);
        first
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
